# Each task of an array waits for its counterpart in another, with -hold_jid_ad. Nobody has held the job.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.dependency
# Says: depends on job 1
# Never: must release

stage() {
    as bob 'qsub -t 1-2 -b y -o /dev/null -j y sleep 999; qsub -t 1-2 -hold_jid_ad 1 -b y true'
    await '(($(qstat -u bob -s r | grep -c " r ") == 2))'
}
