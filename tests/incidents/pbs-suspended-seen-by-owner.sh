# An administrator has suspended a job to work on its node. PBS hides from the owner how it was done.
# Scheduler: pbs
# Login: bob
# Ask: why 0
# Rule: why.suspended
# Says: qsig -s admin-resume 0

stage() {
    as bob 'qsub -- /bin/sleep 999'
    await 'qstat -f 0 | grep "substate = 42"'
    on head 'qsig -s admin-suspend 0'
}
