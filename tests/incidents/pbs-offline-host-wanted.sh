# PBS says only “Insufficient amount of resource: host”.
# Scheduler: pbs
# Ask: why 0
# Rule: why.nodes-unavailable
# Says: z2: Offline, because: bad DIMM

stage() {
    on head 'pbsnodes -o -C "bad DIMM" z2'
    as bob 'qsub -l select=1:host=z2 -- /bin/true'
    await 'qstat -f 0 | grep "Not Running"'
}
