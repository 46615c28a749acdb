# The server was shut down, and never started again.
# Scheduler: pbs
# Ask: diagnose
# Rule: cluster.scheduler-down
# Says: pbs_server is not running there. It was asked to end

stage() {
    on head 'qterm -t quick'
    await '! pgrep pbs_server'
}
