# A quota keeps ordinary jobs off two hosts, and the third is full. The job does not ask for too much.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.resources
# Says: z1: all.q has 0 of its slots=4 free
# Never: asks for more than

stage() {
    on head 'printf "%s\n" "{" "name special" "enabled TRUE" "limit hosts z2,z3 to slots=0" "}" >/tmp/quota
             qconf -Arqs /tmp/quota'
    as bob 'qsub -t 1-4 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 4))'
    as alice 'qsub -b y -o /dev/null -j y true'
}
