# Two users fill every node with jobs of seven days. A third, who has run nothing, waits.
# Scheduler: slurm
# Ask: why 4
# Rule: why.resources
# Says: holds 16 cores with jobs 1, 2, until
# Says: holds 8 cores with job 3, until
# Says: no limit per user exists
# Says: fair share only decide the order of waiting jobs
# Says: MaxTRESPerUser=cpu=8

stage() {
    for user in alice alice bob; do as $user 'sbatch -Q -N 1 -n 8 -t 7-0 -o /dev/null --wrap "sleep 600"'; done
    await '[ "$(squeue -h -t running | wc -l)" = 3 ]'
    as guest 'sbatch -Q -t 60 -o /dev/null --wrap "sleep 600"'
    await 'squeue -h -t pending -o %r | grep Resources'
}
