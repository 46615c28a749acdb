# pbs_mom was killed on one node.
# Scheduler: pbs
# Ask: diagnose
# Rule: node.out-of-service
# Says: z2. pbs_mom is not running there

stage() {
    stop_daemon z2 pbs_mom KILL
    await 'pbsnodes z2 | grep "state = .*down"'
}
