# One node has an old copy of slurm.conf.
# Scheduler: slurm
# Ask: diagnose
# Rule: config.node-differs
# Says: Only the node's copy has: KillWait=99

stage() {
    on z2 'cp -a /etc/slurm /tmp; umount /etc/slurm; cp -a /tmp/slurm/. /etc/slurm; echo KillWait=99 >>/etc/slurm/slurm.conf'
    stop_daemon z2 slurmd
    start_daemon z2 slurmd
    await "grep 'different slurm.conf' /var/log/slurm/slurmctld.log"
}
