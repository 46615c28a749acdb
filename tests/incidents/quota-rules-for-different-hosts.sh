# Two rules of a quota cover different hosts. Only the rule of the host that the job names is to blame.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.limit
# Says: slots=1 in rule fair/2
# Never: fair/1

stage() {
    on head 'printf "%s\n" "group_name @pair" "hostlist z1 z2" >/tmp/group; qconf -Ahgrp /tmp/group'
    add_quota 'users {*} hosts {@pair} to slots=2' 'users {*} hosts z3 to slots=1'
    add_environment smp '$pe_slots'
    as bob 'qsub -l h=z1 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u "*" -s r | grep -c " r ") == 1))'
    as bob 'qsub -q all.q@z3 -pe smp 3 -b y -o /dev/null -j y true'
}
