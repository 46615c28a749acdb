# A node's daemon has died under a job.
# Scheduler: torque
# Ask: why 0
# Rule: jobs.orphaned
# Says: qdel -p 0

stage() {
    as bob 'echo sleep 999 | qsub -l nodes=z2'
    await 'qstat -f 0 | grep -q session_id'
    stop_daemon z2 pbs_mom KILL
    patience=200 await 'pbsnodes -l | grep -q "z2.*down"'
}
