# PBS keeps a free core for its top job 1, of another queue. Job 2 is older than job 3, but nothing is kept free for it.
# Scheduler: pbs
# Login: bob
# Ask: why 3
# Rule: why.jobs-ahead
# Says: is behind 1 job: 1.

stage() {
    on head 'qmgr -c "create queue wide queue_type=execution,enabled=true,started=true"
             cd /var/spool/pbs/sched_priv; sed -i -E "s/^(strict_ordering:) false/\1 true/; s/^(by_queue:) True/\1 False/" sched_config
             kill -HUP "$(cat sched.lock)"'
    as bob 'qsub -l select=11:ncpus=1,walltime=900 -- /bin/sleep 999'
    await 'qstat -f 0 | grep "job_state = R"'
    as bob 'qsub -q wide -l select=12:ncpus=1,walltime=900 -- /bin/true; qsub -l select=12:ncpus=1,walltime=900 -- /bin/true
            qsub -l walltime=9000 -- /bin/true'
    await 'qstat -f -w 3 | grep "top job"'
}
