# Grid Engine keeps a free slot for job 27, which has -R y. The 25 jobs above it all differ, and reserve nothing.
# Scheduler: gridengine
# Ask: why 28
# Rule: why.jobs-ahead
# Says: is behind 1 job: 27.
# Never: Not checked

stage() {
    on head 'qconf -ssconf | sed "s/^max_reservation .*/max_reservation 8/" >/tmp/scheduler; qconf -Msconf /tmp/scheduler'
    add_environment mpi '$fill_up'
    as bob 'qsub -t 1-11 -l h_rt=900 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u "*" -s r | grep -c " r ") == 11))'
    as bob 'for n in $(seq 25); do qsub -pe mpi 12 -l h_rt=$((900 + n)) -b y -o /dev/null -j y true; done
            qsub -R y -pe mpi 12 -l h_rt=900 -b y -o /dev/null -j y true'
    as alice 'qsub -p -500 -l h_rt=9000 -b y -o /dev/null -j y true'
    await 'qstat -u alice | grep -E "^ *28 0\.[0-9]*[1-9].* qw "'
}
