# A reservation holds two cores and most memory of a node, and its one job uses little of that.
# Scheduler: pbs
# Ask: why 2
# Rule: why.reservation
# Says: 14.0 GiB of memory

stage() {
    as alice 'pbs_rsub -I 30 -R "$(date -d "8 seconds" +%Y%m%d%H%M.%S)" -D 3600 -l select=1:ncpus=2:mem=14gb:host=z1'
    as alice 'qsub -q R0 -l select=1:ncpus=1:mem=1gb -- /bin/sleep 999'
    await 'qstat -f 1 | grep "job_state = R"'
    as bob 'qsub -l select=1:ncpus=1:mem=8gb:host=z1 -- /bin/true'
    await 'qstat -f 2 | grep "Not Running"'
}
