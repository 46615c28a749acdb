# A user may have one node and two CPUs. A third job would share that node, so only the CPUs hold it back.
# Scheduler: slurm
# Ask: why 3
# Rule: why.limit
# Says: GrpTRES=cpu=2
# Never: node=

stage() {
    on head 'sacctmgr -i modify user bob set GrpTRES=node=1,cpu=2'
    for _ in 1 2 3; do as bob "sbatch -o /dev/null --wrap 'sleep 999'"; done
    await 'squeue -h -o %r | grep -q GrpCpu'
}
