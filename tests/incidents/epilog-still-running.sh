# A job has just ended, and the site's epilog, which always takes a while, is still running. Nothing is wrong.
# Scheduler: slurm
# Ask: why 1
# Rule: why.running
# Never: Fault
# Never: Warning
# Never: State=DOWN

configure() {
    printf '#!/bin/sh\nsleep 100\n' | install /dev/stdin "$lab/etc/slurm/epilog"
    set_slurm Epilog=/etc/slurm/epilog
}

stage() {
    as alice 'sbatch -t 10 --wrap true'
    await 'squeue -h -t completing | grep .'
}
