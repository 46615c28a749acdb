# A long job waits on an empty cluster, before a maintenance.
# Scheduler: pbs
# Ask: why 1
# Rule: why.reservation
# Says: firmware

stage() {
    as alice 'pbs_rsub -N firmware -R "$(date -d "2 hours" +%Y%m%d%H%M)" -D 3600 --hosts z1 z2 z3'
    as bob 'qsub -l walltime=24:00:00 -- /bin/true'
    await 'qstat -f 1 | grep "Not Running"'
}
