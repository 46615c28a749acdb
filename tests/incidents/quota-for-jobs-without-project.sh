# The quota for jobs without a project is full. qquota does not list such a rule.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.limit
# Says: allows 3 slots at once. In use: 3 slots.
# Says: with job 1,
# Never: by itself

stage() {
    add_quota 'projects !* to slots=3'
    as alice 'qsub -t 1-3 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u alice -s r | grep -c " r ") == 3))'
    as bob 'qsub -b y -o /dev/null -j y true'
}
