# Somebody has paused the scheduling, and a job that fits waits behind one that needs an offline node.
# Scheduler: torque
# Ask: why 1
# Rule: torque.scheduling-off
# Never: is behind

stage() {
    on head "qmgr -c 'set server scheduling=False'; pbsnodes -o z3"
    as bob 'echo true | qsub -l nodes=z3; echo true | qsub'
}
