# A host dies under a running job, and is taken out of its host group.
# Scheduler: gridengine
# Ask: why 1
# Rule: jobs.orphaned
# Says: orphaned on z3
# Says: qdel -f 1
# Says: qmod -f -rj 1
# Says: Neither command stops the job's processes

stage() {
    on head 'qconf -sconf | sed "1d; s/^max_unheard .*/max_unheard 00:00:05/" >/tmp/global; qconf -Mconf /tmp/global'
    as alice 'qsub -q all.q@z3 -b y sleep 600'
    await "qstat -u '*' | grep ' r '"
    stop_daemon z3 sge_execd KILL
    on head 'qconf -dattr hostgroup hostlist z3 @allhosts'
    patience=200 await "qstat -f -qs u | grep z3"
}
