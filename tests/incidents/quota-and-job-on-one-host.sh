# A user has 2 slots of a quota left, and asks for 3 on one host. Grid Engine says that the environment offers 0 slots.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.limit
# Says: allows 5 slots
# Says: In use: 3 slots

stage() {
    add_quota 'users {*} to slots=5'
    add_environment smp '$pe_slots'
    as bob 'qsub -t 1-3 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u "*" -s r | grep -c " r ") == 3))'
    as bob 'qsub -pe smp 3 -b y -o /dev/null -j y true'
}
