# A user has limits on jobs and on memory. Slurm hands out only cores, so it counts no job's memory.
# Scheduler: slurm
# Ask: why 2
# Rule: why.limit
# Says: MaxJobs=1
# Never: of memory

stage() {
    on head 'sacctmgr -i modify user bob set MaxJobs=1 GrpTRES=mem=10G'
    as bob "sbatch -o /dev/null --wrap 'sleep 999'"
    as bob "sbatch -o /dev/null --wrap 'sleep 999'"
    await 'squeue -h -o %r | grep -q MaxJobs'
}
