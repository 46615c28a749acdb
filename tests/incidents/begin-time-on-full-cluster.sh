# The job may not start before next year. Today's other jobs have nothing to do with that.
# Scheduler: gridengine
# Ask: why 3
# Rule: why.begin-time
# Never: is behind
# Never: too busy

stage() {
    as bob 'qsub -t 1-12 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 12))'
    as bob 'qsub -b y -o /dev/null -j y true; qsub -a $(date -d "1 year" +%Y%m%d%H%M) -b y -o /dev/null -j y true'
}
