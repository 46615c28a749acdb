# Of the jobs ahead, only those that could take the node that the job names compete with it.
# Scheduler: torque
# Ask: why 4
# Rule: why.resources
# Says: is behind 1 job: 3.

stage() {
    as bob 'echo sleep 999 | qsub -l nodes=3:ppn=4
            for nodes in z1 z1+z2 z3; do echo true | qsub -l nodes=$nodes; done'
    as alice 'echo true | qsub -l nodes=z3'
    await 'qstat -f 4 | grep -q "Not Running"'
}
