# The cluster is empty. The quota of a list that the owner is in is too small for the job.
# Scheduler: gridengine
# Ask: why 1
# Rule: why.limit
# Says: slots=3 in rule fair/2
# Says: allows only 3 slots

stage() {
    on head 'qconf -au bob,alice staff; qconf -au guest visitors'
    add_quota 'users @visitors,dr_*secret,*johnson,!eve to slots=1' 'users {@staff} to slots=3'
    add_environment smp '$pe_slots'
    as bob 'qsub -pe smp 4 -b y -o /dev/null -j y true'
}
