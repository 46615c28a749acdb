# A job has left the queue without running, on a server that keeps no history.
# Scheduler: pbs
# Ask: why 1
# Rule: ended.cancelled
# Says: as result of dependency on job 0

stage() {
    on head 'qmgr -c "set server job_history_enable = False"'
    as bob 'qsub -h -- /bin/false; qsub -W depend=afterok:0 -- /bin/true; qrls 0'
    await '! qstat 1'
}
