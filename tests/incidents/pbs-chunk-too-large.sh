# A job asks for 8 cores in one chunk, where two chunks of 4 would run.
# Scheduler: pbs
# Ask: why 0
# Rule: why.never-fits
# Says: 8 cores on 1 node
# Says: 4 cores in all

stage() {
    as bob 'qsub -l select=1:ncpus=8 -- /bin/true'
    await 'qstat -f 0 | grep Insufficient'
}
