# The only free slot is on z3, and is kept for job 4. Job 3 has a reservation too, but only for z1.
# Scheduler: gridengine
# Ask: why 5
# Rule: why.jobs-ahead
# Says: is behind 1 job: 4.

stage() {
    on head 'qconf -ssconf | sed "s/^max_reservation .*/max_reservation 8/" >/tmp/scheduler; qconf -Msconf /tmp/scheduler'
    add_environment smp '$pe_slots'
    as bob 'qsub -t 1-8 -l "h=z1|z2,h_rt=900" -b y -o /dev/null -j y sleep 999; qsub -t 1-3 -l h=z3,h_rt=900 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 11))'
    as bob 'for host in z1 z3; do qsub -R y -pe smp 4 -l h=$host,h_rt=900 -b y -o /dev/null -j y true; done'
    as alice 'qsub -p -500 -l h_rt=9000 -b y -o /dev/null -j y true'
    await 'qstat -u alice | grep -E "^ *5 0\.[0-9]*[1-9].* qw "'
}
