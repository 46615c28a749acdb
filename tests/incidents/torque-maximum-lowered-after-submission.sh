# The queue's maximum time was lowered below that of a waiting job. Torque checks it only at submission.
# Scheduler: torque
# Ask: why 1
# Rule: why.limit
# Says: max_user_run=1
# Never: over a limit

stage() {
    on head "qmgr -c 'set queue batch max_user_run=1'"
    for _ in 1 2; do as bob 'echo sleep 999 | qsub -l walltime=1:00:00'; done
    await "qstat -f 1 | grep -q 'Not Running'"
    on head "qmgr -c 'set queue batch resources_max.walltime=00:30:00'"
}
