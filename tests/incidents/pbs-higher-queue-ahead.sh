# The cluster is full. Job 3 came last, but its queue has a higher priority. Job 1 came first, in a queue with a lower one.
# Scheduler: pbs
# Ask: why 2
# Rule: why.jobs-ahead
# Says: is behind 1 job: 3.
# Says: Priority=100
# Never: can change the job

stage() {
    on head 'qmgr -c "create queue urgent queue_type=execution,enabled=true,started=true,priority=100"
             qmgr -c "create queue spare queue_type=execution,enabled=true,started=true,priority=-5"'
    as bob 'qsub -l select=3:ncpus=4 -- /bin/sleep 999'
    await 'qstat -f 0 | grep "job_state = R"'
    as bob 'qsub -q spare -- /bin/true; qsub -- /bin/true; qsub -q urgent -- /bin/true'
    await 'qstat -f 3 | grep "Not Running"'
}
