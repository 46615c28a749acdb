# The cluster is full. Three jobs rank higher and ask for the same, but job 3 may not start before next year.
# Scheduler: gridengine
# Ask: why 5
# Rule: why.jobs-ahead
# Says: is behind 2 jobs: 2,4.

stage() {
    as bob 'qsub -t 1-12 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 12))'
    as bob 'qsub -b y -o /dev/null -j y true; qsub -a $(date -d "1 year" +%Y%m%d%H%M) -b y -o /dev/null -j y true
            qsub -b y -o /dev/null -j y true'
    as alice 'qsub -p -500 -b y -o /dev/null -j y true'
    await 'qstat -u alice | grep -E "^ *5 0\.[0-9]*[1-9].* qw "'
}
