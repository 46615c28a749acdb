# A job names a node that somebody has taken offline.
# Scheduler: torque
# Ask: why 0
# Rule: why.nodes-unavailable
# Says: z2: Offline, because: bad DIMM

stage() {
    on head 'pbsnodes -o -N "bad DIMM" z2'
    as bob 'echo true | qsub -l nodes=z2'
}
