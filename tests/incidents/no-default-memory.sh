# Memory is handed out and has no default, so each task of an array takes a whole node's.
# Scheduler: slurm
# Ask: diagnose
# Rule: cluster.default-memory
# Says: 21 cores left idle
# Says: On z[1-3], the running job has no memory request
# Says: DefMemPerCPU=2000
# Never: bisect

configure() {
    set_slurm SelectTypeParameters=CR_Core_Memory
}

stage() {
    as alice 'sbatch -Q -a 0-20 -o /dev/null --wrap "sleep 600"'
    await '[ "$(squeue -h -t running | wc -l)" = 3 ] && squeue -h -t pending -o %r | grep Resources'
}
