# A task of an array waits for a whole node, because neither it nor the cluster names an amount of memory.
# Scheduler: slurm
# Ask: why 1
# Rule: why.default-memory
# Says: 21 cores left idle
# Says: On z[1-3], the running job has no memory request
# Says: DefMemPerCPU=2000
# Never: seem to suit

configure() {
    set_slurm SelectTypeParameters=CR_Core_Memory
}

stage() {
    as alice 'sbatch -Q -a 0-20 -o /dev/null --wrap "sleep 600"'
    await '[ "$(squeue -h -t running | wc -l)" = 3 ] && squeue -h -t pending -o %r | grep Resources'
}
