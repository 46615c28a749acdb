# A job vanishes without having run, because the job that it depends on has failed.
# Scheduler: torque
# Ask: why 1
# Rule: ended.cancelled
# Says: as result of dependency on job 0

stage() {
    as bob 'echo "sleep 3; exit 1" | qsub; echo true | qsub -W depend=afterok:0'
    await 'grep -q ";A;1" /var/spool/torque/server_priv/accounting/*'
}
