# A formula puts large jobs first, so the older job 1 is not ahead of job 2.
# Scheduler: pbs
# Ask: why 2
# Rule: why.resources
# Says: job_sort_formula=ncpus
# Never: is behind

stage() {
    on head 'qmgr -c "set server job_sort_formula=ncpus"'
    as bob 'qsub -l select=3:ncpus=4 -- /bin/sleep 999'
    await 'qstat -f 0 | grep "job_state = R"'
    as bob 'qsub -- /bin/true; qsub -l select=1:ncpus=4 -- /bin/true'
    await 'qstat -f 2 | grep "Not Running"'
}
