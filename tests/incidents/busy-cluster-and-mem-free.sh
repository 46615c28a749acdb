# A job that asks for a little free memory waits on a full cluster. “qalter -w v” calls mem_free unknown.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.resources
# Never: Waiting will not help

stage() {
    as bob 'qsub -t 1-12 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 12))'
    as alice 'qsub -l mem_free=10M -b y -o /dev/null -j y true'
}
