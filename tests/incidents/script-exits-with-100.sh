# A job goes into error after it has run.
# Cause: its script ends with status 100, by which Grid Engine is asked to do that.
# Scheduler: gridengine
# Ask: why 1
# Rule: why.other
# Says: exit status 100

stage() {
    as alice "echo 'exit 100' | qsub -S /bin/sh"
    await "qstat -u '*' | grep Eqw"
}
