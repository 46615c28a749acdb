# Each host's complex_values allow two slots, and all hosts are in use. A job asks for three on one host.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.never-fits

stage() {
    add_environment smp '$pe_slots'
    on head 'for host in z1 z2 z3; do qconf -mattr exechost complex_values slots=2 $host; done'
    as bob 'qsub -t 1-6 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 6))'
    as bob 'qsub -pe smp 3 -b y true'
}
