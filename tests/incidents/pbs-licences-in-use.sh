# Jobs wait for a resource that the whole cluster shares.
# Scheduler: pbs
# Ask: why 1
# Rule: why.licence
# Says: the licence solver: 2 of 2 in use

stage() {
    on head 'qmgr -c "create resource solver type=long,flag=q"; qmgr -c "set server resources_available.solver = 2"
             cd /var/spool/pbs/sched_priv; sed -i "s/^resources: \"/&solver, /" sched_config; kill -HUP "$(cat sched.lock)"'
    as bob 'qsub -l solver=2 -- /bin/sleep 600; qsub -l solver=1 -- /bin/true'
    await 'qstat -f 1 | grep "server resource"'
}
