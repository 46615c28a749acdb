# A job asks for a pattern of host names whose one host is full, while other hosts are idle.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.resources
# Says: z1: all.q has 0 of its slots=4 free

stage() {
    as bob 'qsub -t 1-4 -q all.q@z1 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 4))'
    as alice 'qsub -l "h=z1*" -b y -o /dev/null -j y true'
}
