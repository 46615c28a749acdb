# Somebody stopped a node's slurmd, and its log has been rotated away since.
# Scheduler: slurm
# Ask: diagnose
# Rule: node.out-of-service
# Says: It was asked to end
# Never: skipped

configure() {
    set_slurm SlurmdTimeout=10
}

stage() {
    stop_daemon z3 slurmd
    on z3 'mv /var/log/slurm/slurmd.log /var/log/slurm/slurmd.log.1'
    await '[ "$(sinfo -h -t down -o %N)" = z3 ]'
}
