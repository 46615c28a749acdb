# A job's dependency was met when it was submitted, and Torque still lists it. The job waits for the server's limit.
# Scheduler: torque
# Ask: why 1
# Rule: why.limit
# Says: max_user_run=1 of the server
# Never: depends on

stage() {
    on head "qmgr -c 'set server max_user_run=1'"
    as bob 'echo sleep 999 | qsub'
    await "qstat -f 0 | grep -q 'job_state = R'"
    as bob 'echo sleep 999 | qsub -W depend=after:0.head'
    await "qstat -f 1 | grep -q 'Not Running'"
}
