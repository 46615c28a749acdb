# One node has lost its name service.
# Scheduler: pbs
# Ask: why 0
# Rule: why.launch-failed
# Says: does not know the job's owner

stage() {
    on z3 'sed -i /^bob:/d /etc/passwd'
    as bob 'qsub -l select=1:host=z3 -- /bin/true'
    patience=200 await 'qstat -f 0 | grep "too many failed"'
}
