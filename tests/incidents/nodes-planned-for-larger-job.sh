# Two healthy nodes run nothing and show as planned, while small jobs wait. Setting them to idle changes nothing.
# Cause: Backfill keeps them for job 2, which needs all three nodes once job 1 ends. The small jobs' time limits are too long to fit before that.
# Scheduler: slurm
# Ask: diagnose
# Rule: cluster.kept-for-job
# Says: idle for job 2

configure() {
    set_slurm SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=2,bf_interval=2
}

stage() {
    as alice 'sbatch --exclusive -w z1 -t 8:00:00 --wrap "sleep 3000"'
    await 'squeue -h -j 1 -t running | grep .'
    as alice 'sbatch --exclusive -N 3 -t 1-0 --wrap "sleep 3000"
              for _ in 1 2 3; do sbatch -t 1-0 --wrap "sleep 3000"; done'
    await '[ "$(scontrol show node z[2-3] | grep -c IDLE+PLANNED)" = 2 ]'
    on head 'scontrol update NodeName=z[2-3] State=IDLE'
    await '[ "$(scontrol show node z[2-3] | grep -c IDLE+PLANNED)" = 2 ] && [ "$(squeue -h -t pending | wc -l)" = 4 ]'
}
