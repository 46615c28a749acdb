# A job is put back in the queue, and deleted there. The accounting has no record of its end.
# Scheduler: torque
# Ask: why 0
# Rule: ended.cancelled
# Says: left it without running again

stage() {
    as bob 'echo sleep 999 | qsub'
    await 'qstat -f 0 | grep "job_state = R"'
    on head "qmgr -c 'set server scheduling=false'; qrerun 0"
    await 'qstat -f 0 | grep "job_state = Q"'
    on head 'qdel 0'
}
