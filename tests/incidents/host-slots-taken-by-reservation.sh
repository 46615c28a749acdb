# Each host's complex_values allow three slots, and a reservation has two of them for an hour. A job asks for three on one host.
# Scheduler: gridengine
# Ask: why 1
# Rule: why.reservation
# Never: Waiting will not help

stage() {
    add_environment smp '$pe_slots'
    on head 'for host in z1 z2 z3; do
                 qconf -mattr exechost complex_values slots=3 $host; qrsub -d 3600 -pe smp 2 -q all.q@$host
             done'
    await '(($(qrstat -u "*" | grep -c " r ") == 3))'
    as bob 'qsub -pe smp 3 -b y true'
}
