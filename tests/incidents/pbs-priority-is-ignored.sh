# As it is installed, PBS ignores a job's priority. So job 1 is ahead of job 2, and job 3 is not.
# Scheduler: pbs
# Ask: why 2
# Rule: why.jobs-ahead
# Says: Job 2 is behind 1 job: 1.
# Never: can change the job's priority

stage() {
    as bob 'qsub -l select=3:ncpus=4 -- /bin/sleep 999'
    await 'qstat -f 0 | grep "job_state = R"'
    as bob 'qsub -p -5 -- /bin/true; qsub -- /bin/true; qsub -p 900 -- /bin/true'
    await 'qstat -f 3 | grep "Not Running"'
}
