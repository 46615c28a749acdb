# A slot is free, but Grid Engine keeps it for a parallel job that was submitted with -R y. Its twin was not.
# Scheduler: gridengine
# Ask: why 3
# Rule: why.jobs-ahead
# Says: is behind 1 job: 2.
# Says: There is room

stage() {
    on head 'qconf -ssconf | sed "s/^max_reservation .*/max_reservation 8/" >/tmp/scheduler; qconf -Msconf /tmp/scheduler'
    add_environment mpi '$fill_up'
    as bob 'qsub -t 1-11 -l h_rt=900 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u "*" -s r | grep -c " r ") == 11))'
    as bob 'qsub -R y -pe mpi 12 -l h_rt=900 -b y -o /dev/null -j y true'
    as alice 'qsub -p -500 -l h_rt=9000 -b y -o /dev/null -j y true'
    as bob 'qsub -pe mpi 12 -l h_rt=900 -b y -o /dev/null -j y true'
    await 'qstat -u bob | grep -E "^ *4 0\.[0-9]*[1-9].* qw "'
}
