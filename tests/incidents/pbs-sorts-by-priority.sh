# With job_sort_key, job 3 is ahead of job 2, and job 1 is not. The account reads sched_config through sudo.
# Scheduler: pbs
# Login: alice
# Options: --sudo
# Ask: why 2
# Rule: why.jobs-ahead
# Says: is behind 1 job: 3.

stage() {
    on head 'cd /var/spool/pbs/sched_priv; echo "job_sort_key: \"job_priority HIGH\" ALL" >>sched_config
             kill -HUP "$(cat sched.lock)"'
    as bob 'qsub -l select=3:ncpus=4 -- /bin/sleep 999'
    await 'qstat -f 0 | grep "job_state = R"'
    as bob 'qsub -p -5 -- /bin/true; qsub -- /bin/true; qsub -p 900 -- /bin/true'
    await 'qstat -f 3 | grep "Not Running"'
}
