# The cluster is full. Of the jobs that rank higher, a quota holds twelve, one can never fit, and only job 16 competes.
# Scheduler: gridengine
# Ask: why 17
# Rule: why.jobs-ahead
# Says: is behind 1 job: 16.
# Never: Not checked

stage() {
    add_quota 'users {bob} to slots=8'
    as bob 'qsub -t 1-8 -b y -o /dev/null -j y sleep 999'
    as guest 'qsub -t 1-4 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u "*" -s r | grep -c " r ") == 12))'
    as bob 'for n in $(seq 12); do qsub -N part$n -b y -o /dev/null -j y true; done'
    as guest 'qsub -l arch=sparc -b y -o /dev/null -j y true; qsub -b y -o /dev/null -j y true'
    as alice 'qsub -p -500 -b y -o /dev/null -j y true'
}
