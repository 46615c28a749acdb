# A user may run two jobs, and runs one. Both parts of a heterogeneous job count, and must start together.
# Scheduler: slurm
# Ask: why 2
# Rule: why.limit
# Says: The job needs: 2 jobs

stage() {
    on head 'sacctmgr -i modify user bob set MaxJobs=2'
    as bob "sbatch -o /dev/null --wrap 'sleep 999'"
    as bob "sbatch -o /dev/null --wrap 'sleep 999' -n 1 : -n 1"
    await 'squeue -h -o %r | grep -q MaxJobs'
}
