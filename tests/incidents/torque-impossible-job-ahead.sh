# The cluster is full, and the job ahead waits for an offline node. That job delays nobody.
# Scheduler: torque
# Ask: why 2
# Rule: why.resources
# Never: is behind

stage() {
    as bob 'echo sleep 999 | qsub -l nodes=z1:ppn=4+z2:ppn=4'
    on head 'pbsnodes -o z3'
    as bob 'echo true | qsub -l nodes=z3'
    as alice 'echo true | qsub'
    await 'qstat -f 2 | grep -q "Not Running"'
}
