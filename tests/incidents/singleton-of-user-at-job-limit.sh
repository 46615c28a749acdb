# A job waits for its namesake. Its owner is at a limit too, but a higher limit would not let it start.
# Scheduler: slurm
# Ask: why 2
# Rule: why.dependency
# Says: depends on job 1
# Never: MaxJobs

stage() {
    on head 'sacctmgr -i modify user bob set MaxJobs=1'
    as bob "sbatch -o /dev/null --wrap 'sleep 999'"
    as bob "sbatch -o /dev/null -d singleton --wrap 'sleep 999'"
    await 'squeue -h -o %r | grep -q Dependency && squeue -h -t running | grep -q .'
}
