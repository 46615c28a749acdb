# sge_execd was killed on one host.
# Scheduler: ocs
# Ask: diagnose
# Rule: node.out-of-service
# Says: z2. sge_execd is not running there

stage() {
    set_gridengine max_unheard 00:00:05
    stop_daemon z2 sge_execd KILL
    await "qstat -f | grep 'all.q@z2.*u'"
}
