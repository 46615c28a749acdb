# A job of two components waits for a busy cluster. Neither component is in the other's way.
# Scheduler: slurm
# Ask: why 2
# Rule: why.resources
# Never: is behind

stage() {
    as bob "sbatch -N 3 --exclusive -t 60 --wrap 'sleep 600'"
    await 'squeue -h -t running | grep .'
    as alice "sbatch -t 10 -n 1 : -t 10 -n 2 --wrap 'sleep 600'"
}
