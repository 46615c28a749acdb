# A job waits although its node is idle.
# Cause: a reservation holds half of that node's cores. A smaller job still runs there.
# Scheduler: slurm
# Ask: why 2
# Rule: why.resources
# Says: z1: 3 cores free, after reservations
# Says: holds 4 cores on z1

stage() {
    on head 'scontrol create reservation reservationname=course nodes=z1 corecnt=4 users=bob start=now duration=600'
    as alice "sbatch -w z1 -n 1 -t 10 --wrap 'sleep 600'"
    await 'squeue -h -t running | grep .'
    as alice "sbatch -w z1 -N 1 -n 4 -t 10 --wrap 'sleep 600'"
    await 'squeue -h -j 2 -o %r | grep -v None'
}
