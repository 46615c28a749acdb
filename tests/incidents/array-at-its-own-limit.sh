# An array runs only two tasks at a time, as its owner asked with -tc. Ten slots are free.
# Scheduler: gridengine
# Ask: why 1.3
# Rule: why.limit
# Says: The setting is -tc 2.
# Never: is behind

stage() {
    as bob 'qsub -t 1-50 -tc 2 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 2))'
}
