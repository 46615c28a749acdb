# A job asks for 3 slots, and its owner's quota allows 2. One host is full, which has nothing to do with it.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.limit
# Says: allows only 2 slots at once for each user
# Never: too busy

stage() {
    add_environment mpi '$round_robin'
    add_quota 'users alice to slots=9' 'users {*} to slots=2'
    as alice 'qsub -t 1-4 -l h=z1 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u alice -s r | grep -c " r ") == 4))'
    as bob 'qsub -pe mpi 3 -b y -o /dev/null -j y true'
}
