# The cluster is full. Job 2 competes. The 25 other jobs that rank higher all differ, and none can ever start.
# Scheduler: gridengine
# Ask: why 28
# Rule: why.jobs-ahead
# Says: is behind 1 job: 2. 6 more jobs rank higher
# Says: Not checked: whether 6 of the jobs

stage() {
    as bob 'qsub -t 1-12 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 12))'
    as bob 'qsub -b y -o /dev/null -j y true; for n in $(seq 25); do qsub -l arch=sparc$n -b y -o /dev/null -j y true; done'
    as alice 'qsub -p -500 -b y -o /dev/null -j y true'
    await 'qstat -u alice | grep -E "^ *28 0\.[0-9]*[1-9].* qw "'
}
