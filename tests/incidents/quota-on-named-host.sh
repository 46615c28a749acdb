# A user has used up a quota on the host that the job names, and less of it on another host.
# Scheduler: gridengine
# Ask: why 3
# Rule: why.limit
# Says: on z1 allows 3 slots
# Says: In use: 3 slots

stage() {
    on head 'printf "%s\n" "{" "name fair" "enabled TRUE" "limit users {*} hosts {*} to slots=3" "}" >/tmp/quota
             qconf -Arqs /tmp/quota'
    as bob 'qsub -t 1-3 -l h=z1 -b y -o /dev/null -j y sleep 999; qsub -l h=z2 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 4))'
    as bob 'qsub -l h=z1 -b y -o /dev/null -j y true'
}
