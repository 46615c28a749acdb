# The jobs that rank higher name other hosts, in several ways. An ordinary account asks.
# Scheduler: gridengine
# Ask: why 5
# Rule: why.resources
# Login: bob
# Says: is behind 1 job: 4.

stage() {
    on head 'printf "%s\n" "group_name @pair" "hostlist z1 z2" >/tmp/group; qconf -Ahgrp /tmp/group'
    as guest 'qsub -t 1-12 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u "*" -s r | grep -c " r ") == 12))'
    as alice 'qsub -q all.q@@pair -b y -o /dev/null -j y true
              qsub -l "h=z1|z2" -b y -o /dev/null -j y true; qsub -l "h=z*" -b y -o /dev/null -j y true'
    as bob 'qsub -p -500 -q all.q@z3 -b y -o /dev/null -j y true'
}
