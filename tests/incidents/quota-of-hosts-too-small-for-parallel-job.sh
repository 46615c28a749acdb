# The cluster is empty, and Grid Engine says only that the parallel environment offers 6 slots. A quota is the cause.
# Scheduler: gridengine
# Ask: why 1
# Rule: why.limit
# Says: allows only 6 slots
# Says: slots=2 in rule fair/2

stage() {
    add_quota 'users {alice,guest} to slots=1' 'users {*,!guest} hosts {*} to slots=2'
    add_environment mpi '$round_robin'
    as bob 'qsub -pe mpi 7 -b y -o /dev/null -j y true'
}
