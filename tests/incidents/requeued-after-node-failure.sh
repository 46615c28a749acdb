# A node is set down under a job, which is requeued.
# Scheduler: slurm
# Ask: why 1
# Rule: why.begin-time
# Says: was put back in the queue. A node failed while the job ran
# Says: set z1 to DOWN, with the reason: memory errors

stage() {
    as alice 'sbatch --wrap "sleep 600"'
    await "ls $lab/home/alice/slurm-1.out"
    on head 'scontrol update NodeName=z1 State=DOWN Reason="memory errors"'
    await 'sacct -anXD -o state | grep NODE_FAIL && sacctmgr -n show event | grep z1 && squeue -h -t pending | grep BeginTime'
}
