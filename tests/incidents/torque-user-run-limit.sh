# A user runs as many jobs as the queue allows, which is no fault.
# Scheduler: torque
# Ask: why 2
# Rule: why.limit
# Says: max_user_run=2
# Never: ask for less

stage() {
    on head "qmgr -c 'set queue batch max_user_run=2'"
    as bob 'for n in 1 2 3; do echo sleep 999 | qsub; done'
    await 'qstat -f 2 | grep -q "Not Running"'
}
