# Job 2 has room, but may not pass job 1 of another queue, however short it is. The account cannot read sched_config.
# Scheduler: pbs
# Login: bob
# Ask: why 2
# Rule: why.jobs-ahead
# Says: is behind 1 job: 1.
# Never: shorter time limit

stage() {
    on head 'qmgr -c "create queue wide queue_type=execution,enabled=true,started=true,priority=100"
             qmgr -c "set server backfill_depth=0"
             cd /var/spool/pbs/sched_priv; sed -i -E "s/^(strict_ordering:) false/\1 true/" sched_config
             kill -HUP "$(cat sched.lock)"'
    as bob 'qsub -l select=2:ncpus=4 -- /bin/sleep 999'
    await 'qstat -f 0 | grep "job_state = R"'
    as bob 'qsub -q wide -l select=3:ncpus=4 -- /bin/true; qsub -l walltime=1 -- /bin/true'
    await 'qstat -f -w 2 | grep "sorted order"'
}
