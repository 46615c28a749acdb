# The only free host has a strict quota. The job can run on the other hosts once they are free.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.resources
# Says: z3: rule fair/1 of the resource quotas allows too little there
# Never: Waiting will not help

stage() {
    on head 'printf "%s\n" "group_name @pair" "hostlist z1 z2" >/tmp/group; qconf -Ahgrp /tmp/group'
    add_quota 'users {*} hosts z3 to slots=1'
    add_environment smp '$pe_slots'
    as alice 'qsub -t 1-8 -q all.q@@pair -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u "*" -s r | grep -c " r ") == 8))'
    as bob 'qsub -pe smp 3 -b y -o /dev/null -j y true'
}
