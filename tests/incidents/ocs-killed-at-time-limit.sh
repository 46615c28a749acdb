# A job runs out of time.
# Scheduler: ocs
# Ask: why 1
# Rule: ended.time-limit
# Says: time limit of 3 s

stage() {
    as bob 'qsub -b y -l h_rt=3 /bin/sleep 600'
    await 'qacct -j 1 | grep exit_status && ! qstat -j 1'
}
