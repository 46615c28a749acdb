# An ordinary account asks about another user's job, on which it may not run “qalter -w”.
# Scheduler: gridengine
# Login: alice
# Ask: why 2
# Rule: why.resources
# Says: Quotas and access lists were not checked
# Never: denied

stage() {
    as bob 'qsub -t 1-12 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 12))'
    as bob 'qsub -b y -o /dev/null -j y true'
}
