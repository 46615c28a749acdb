# Jobs stay queued on an empty cluster, with no comment.
# Scheduler: pbs
# Ask: diagnose
# Rule: pbs.scheduler-stopped
# Says: pbs_sched is not running there

stage() {
    stop_daemon head pbs_sched KILL
    as alice 'qsub -- /bin/sleep 600'
    await 'qmgr -c "list sched" | grep "state = down"'
}
