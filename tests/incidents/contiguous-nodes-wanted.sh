# A job of two nodes waits although two are idle.
# Cause: it asks for contiguous nodes, and the one between them is busy.
# Scheduler: slurm
# Ask: why 2
# Rule: why.resources
# Says: consecutive nodes

stage() {
    as bob "sbatch -w z2 --exclusive -t 60 --wrap 'sleep 600'"
    await 'squeue -h -t running | grep .'
    as alice "sbatch -N 2 --contiguous -t 10 --wrap 'sleep 600'"
    await 'squeue -h -j 2 -o %r | grep -v None'
}
