# A job runs out of time.
# Scheduler: torque
# Ask: why 0
# Rule: ended.time-limit
# Says: time limit of 2 s

stage() {
    as bob 'echo sleep 600 | qsub -l walltime=2'
    patience=150 await 'qstat -f 0 | grep "job_state = C"'
}
