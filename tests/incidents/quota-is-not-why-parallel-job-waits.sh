# A parallel job waits because the hosts are busy. The strict quota is that of other users.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.resources
# Never: quota

stage() {
    on head 'qconf -au bob,alice staff'
    add_quota 'users {@staff} to slots=50' 'users {*} to slots=2'
    add_environment smp '$pe_slots'
    as alice 'qsub -t 1-10 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u "*" -s r | grep -c " r ") == 10))'
    as bob 'qsub -pe smp 3 -b y -o /dev/null -j y true'
}
