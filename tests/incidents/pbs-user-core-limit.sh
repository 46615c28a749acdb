# A job waits beside idle nodes. An ordinary user asks, and another user has a higher limit.
# Scheduler: pbs
# Ask: why 1
# Rule: why.limit
# Says: allows 4 CPUs at once for each user
# Says: max_run_res.ncpus:u:PBS_GENERIC=4
# Login: bob

stage() {
    on head "qmgr -c 'set queue workq max_run_res.ncpus = \"[u:PBS_GENERIC=4],[u:alice=12]\"'"
    as bob 'qsub -l select=1:ncpus=3 -- /bin/sleep 600; qsub -l select=1:ncpus=2 -- /bin/sleep 600'
    await 'qstat -f 1 | grep "Not Running"'
}
