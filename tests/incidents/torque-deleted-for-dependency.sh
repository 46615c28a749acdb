# A job vanishes without having run, because the job that it depends on has failed.
# Scheduler: torque
# Ask: why 1
# Never: no record of its end

stage() {
    as bob 'echo "sleep 3; exit 1" | qsub; echo true | qsub -W depend=afterok:0'
    await 'qstat -f 1 | grep -q "job_state = C"'
}
