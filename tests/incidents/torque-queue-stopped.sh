# A queue accepts jobs, and starts none.
# Scheduler: torque
# Ask: diagnose
# Rule: queue.stopped
# Says: batch starts no jobs

stage() {
    on head 'qstop batch'
    as bob 'echo true | qsub'
}
