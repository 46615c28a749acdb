# A job that names no time is killed. Its owner, who cannot read the accounting, asks.
# Scheduler: pbs
# Ask: why 0
# Rule: ended.time-limit
# Says: time limit of 3 s
# Login: bob

stage() {
    on head 'qmgr -c "set queue workq resources_default.walltime = 3"'
    as bob 'qsub -- /bin/sleep 600'
    await 'qstat -xf 0 | grep "job_state = F"'
}
