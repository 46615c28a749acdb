# Every node is down, and nothing is wrong on any of them.
# Scheduler: pbs
# Ask: diagnose
# Rule: node.out-of-service
# Says: z[1-3]
# Says: pbs_comm is not running there
# Never: pbs_mom is not running

stage() {
    stop_daemon head pbs_comm KILL
    patience=120 await '! pbsnodes -a | grep "state = free"'
}
