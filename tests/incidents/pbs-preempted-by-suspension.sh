# A job of an express queue has taken the cores of another.
# Scheduler: pbs
# Ask: why 0
# Rule: why.suspended
# Says: The scheduler preempted it

stage() {
    on head "qmgr -c 'create queue express queue_type=e,priority=200,started=true,enabled=true'"
    as bob 'qsub -l select=1:ncpus=4:host=z1 -- /bin/sleep 999'
    await 'qstat -f 0 | grep "substate = 42"'
    as alice 'qsub -q express -l select=1:ncpus=4:host=z1 -- /bin/sleep 999'
    await 'qstat -f 0 | grep "job_state = S"'
}
