# A job is deleted before it has run, and the job that depends on it stays held.
# Scheduler: pbs
# Ask: why 1
# Rule: why.dependency
# Says: can never start

stage() {
    as bob 'qsub -h -- /bin/true; qsub -W depend=afterok:0 -- /bin/true; qdel 0'
}
