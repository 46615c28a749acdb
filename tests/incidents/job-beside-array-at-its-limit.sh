# Two jobs of one user are ahead, and ask for the same. The first is an array at its own limit, so only the second competes.
# Scheduler: gridengine
# Ask: why 4
# Rule: why.resources
# Says: is behind 1 job: 3.

stage() {
    local job='-l h=z1 -b y -o /dev/null -j y sleep 999'
    as bob "qsub -t 1-50 -tc 2 $job; qsub -t 1-2 $job"
    await '(($(qstat -u bob -s r | grep -c " r ") == 4))'
    as bob "qsub $job"
    as alice "qsub $job"
    await '! qstat -u alice | grep -q 0.00000'
}
