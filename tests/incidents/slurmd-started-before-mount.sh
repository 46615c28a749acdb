# A node that has just booted never enters service and goes down. It answers ssh, and its files look like the others'.
# Cause: At boot the share with slurm.conf was not yet mounted, so slurmd's start was skipped and never tried again. Starting it now works.
# Scheduler: slurm
# Ask: diagnose
# Rule: node.out-of-service
# Says: its start was skipped or failed before it could log

configure() {
    set_slurm SlurmdTimeout=10
}

stage() {
    stop_daemon z3 slurmd
    # The boot. The test stands for the unit's ConditionPathExists.
    on z3 "rm /var/log/slurm/slurmd.log
           umount /etc/slurm
           rm -f /etc/slurm/*.conf
           if [ -e /etc/slurm/slurm.conf ]; then slurmd; fi
           mount --bind $lab/etc/slurm /etc/slurm"
    await '[ "$(sinfo -h -t down -o %N)" = z3 ]'
}
