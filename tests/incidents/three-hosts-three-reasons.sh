# One host is in suspend alarm, one is disabled, and another queue's job has used up the slots of the third.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.resources
# Says: z1: A: suspend alarm
# Says: z2: d: disabled
# Says: z3: the host's own slot limit
# Says: holds 1 core with job 1
# Never: gives no reason

stage() {
    on head 'qconf -sq all.q | sed "s/^qname.*/qname side.q/; s/^hostlist.*/hostlist z3/" >/tmp/queue; qconf -Aq /tmp/queue
             qconf -mattr exechost complex_values slots=1 z3'
    as bob 'qsub -q side.q -b y -o /dev/null -j y sleep 600'
    await 'qstat -u bob -s r | grep z3'
    on head 'qmod -d all.q@z2; qconf -mattr queue suspend_thresholds num_proc=1 all.q@z1'
    await 'qstat -f | grep "z1.* A"'
    as alice 'qsub -q all.q -b y -o /dev/null -j y sleep 600'
}
