# Two sets of quotas are full. Grid Engine names only the first, and raising that alone would not start the job.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.limit
# Says: slots=2 in rule fair/1
# Says: slots=2 in rule total/1
# Says: with job 1, until

stage() {
    add_quota 'users {*} to slots=2'
    on head 'printf "%s\n" "{" "name total" "enabled TRUE" "limit to slots=2" "}" >/tmp/total; qconf -Arqs /tmp/total'
    as bob 'qsub -t 1-2 -l h_rt=999 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 2))'
    as bob 'qsub -b y -o /dev/null -j y true'
}
