# One task of an array has been released by -hold_jid_ad, and waits for a quota. The others still wait for their counterparts.
# Scheduler: gridengine
# Ask: why 2.1
# Rule: why.limit
# Never: depends on

stage() {
    add_quota 'to slots=2'
    as bob 'qsub -t 1-3 -b y -o /dev/null -j y sleep 999; qsub -t 1-3 -hold_jid_ad 1 -b y true'
    await '(($(qstat -u bob -s r | grep -c " r ") == 2))'
    as bob 'qdel 1 -t 1'
    await 'qstat -u bob -s r | grep -q " 3$" && qstat -u bob | grep -q " qw "'
}
