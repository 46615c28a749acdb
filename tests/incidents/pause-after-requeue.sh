# A job was requeued a moment ago, and Slurm makes it pause. Its owner set no begin time.
# Scheduler: slurm
# Ask: why 1
# Rule: why.begin-time
# Says: requeued
# Never: --begin

stage() {
    as alice "sbatch -t 10 --wrap 'sleep 600'"
    await 'squeue -h -t running | grep .'
    on head 'scontrol requeue 1'
    await 'squeue -h -j 1 -o %r | grep BeginTime'
}
