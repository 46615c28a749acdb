# The cluster is full, and the job ahead waits for an offline node. That job delays nobody.
# Scheduler: pbs
# Ask: why 2
# Rule: why.resources
# Never: is behind

stage() {
    on head 'pbsnodes -o z3'
    as bob 'qsub -l select=2:ncpus=4 -- /bin/sleep 999; qsub -l select=1:host=z3 -- /bin/true'
    as alice 'qsub -- /bin/true'
    await 'qstat -f 2 | grep "Not Running"'
}
