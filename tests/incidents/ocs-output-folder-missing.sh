# A job is in Eqw.
# Scheduler: ocs
# Ask: why 1
# Rule: why.missing-folder
# Says: is missing

stage() {
    as bob 'qsub -b y -o /srv/results/out /bin/true'
    await 'qstat -u bob | grep Eqw'
}
