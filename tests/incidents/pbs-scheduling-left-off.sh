# Scheduling was paused for maintenance, and forgotten.
# Scheduler: pbs
# Ask: why 0
# Rule: pbs.scheduling-off
# Says: “scheduling” is False

stage() {
    on head 'qmgr -c "set server scheduling = False"'
    as bob 'qsub -- /bin/sleep 600'
}
