# After the cluster was repartitioned and Slurm restarted, a node that had been working is drained.
# Cause: its slurmd has another slurm.conf than the controller, with no CPU count, so it registers 1 CPU where more are expected.
# Scheduler: slurm
# Ask: diagnose
# Rule: node.out-of-service
# Says: describe the node differently
# Never: BIOS

configure() {
    sed -i '/^SlurmdParameters=/d; s/CPUs=8 RealMemory=16000/CPUs=2 RealMemory=1000/' "$slurm_conf"
}

stage() {
    stop_daemon z3 slurmd
    on z3 'cp -a /etc/slurm /tmp/slurm; umount /etc/slurm; cp -a /tmp/slurm/. /etc/slurm; rm -r /tmp/slurm
           sed -i "s/ CPUs=2//" /etc/slurm/slurm.conf'
    stop_daemon head slurmctld
    start_daemon head slurmctld
    start_daemon z3 slurmd
    await '[ "$(sinfo -h -N -t idle -n z[1-2] -o %t | grep -cx idle)" = 2 ]'
    await 'sinfo -h -R -n z3 -o %E | grep -i "low "'
}
