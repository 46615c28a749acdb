# A quota's formula allows 2 slots on each host. A job of 3 slots on one host can never start.
# Scheduler: gridengine
# Ask: why 1
# Rule: why.limit
# Says: slots=$num_proc*0+2
# Says: Waiting will not help
# Never: why.refused

stage() {
    add_quota 'hosts {*} to slots=$num_proc*0+2'
    add_environment smp '$pe_slots'
    as bob 'qsub -pe smp 3 -b y -o /dev/null -j y true'
}
