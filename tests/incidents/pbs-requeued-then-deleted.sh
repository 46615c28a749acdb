# A job is put back in the queue, and deleted there. The accounting has no record of its end.
# Scheduler: pbs
# Ask: why 0
# Rule: ended.cancelled
# Says: left it without running again

stage() {
    as bob 'qsub -- /bin/sleep 999'
    await 'qstat -f 0 | grep "substate = 42"'
    on head "qmgr -c 'set server scheduling=false'; qrerun 0"
    await 'qstat -f 0 | grep "job_state = Q"'
    on head 'qdel 0'
}
