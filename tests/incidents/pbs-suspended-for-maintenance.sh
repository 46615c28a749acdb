# An administrator has suspended a job to work on its node. A plain resume is refused.
# Scheduler: pbs
# Ask: why 0
# Rule: why.suspended
# Says: qsig -s admin-resume 0

stage() {
    as bob 'qsub -- /bin/sleep 999'
    await 'qstat -f 0 | grep "substate = 42"'
    on head 'qsig -s admin-suspend 0'
}
