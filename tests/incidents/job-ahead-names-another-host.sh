# Two jobs wait, each for a full host of its own. Neither is ahead of the other.
# Scheduler: gridengine
# Ask: why 3
# Rule: why.resources
# Never: is behind

stage() {
    as bob 'qsub -t 1-12 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 12))'
    as alice 'qsub -p 0 -l h=z1 -b y -o /dev/null -j y true; qsub -p -100 -l h=z2 -b y -o /dev/null -j y true'
}
