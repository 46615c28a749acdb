# A quota allows 2 slots on each host, and 3 are in use. A parallel job of 5 slots fits once those are free.
# Scheduler: gridengine
# Ask: why 3
# Rule: why.limit
# Says: allows 6 slots
# Says: it leaves the job 3
# Never: Waiting will not help

stage() {
    add_quota 'users {*} hosts {*} to slots=2'
    add_environment mpi '$fill_up'
    as bob 'qsub -t 1-2 -l h=z1 -b y -o /dev/null -j y sleep 999; qsub -l h=z2 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u "*" -s r | grep -c " r ") == 3))'
    as bob 'qsub -pe mpi 5 -b y -o /dev/null -j y true'
}
