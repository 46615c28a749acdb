# Each of a job's 2 slots asks for 6 GiB of scratch space, and the quota allows 10 GiB.
# Scheduler: gridengine
# Ask: why 1
# Rule: why.limit
# Says: asks for 12.0 GiB of “scratch”
# Says: scratch=10G in rule fair/1

stage() {
    on head '(qconf -sc; echo scratch scratch MEMORY "<=" YES YES 0 0) >/tmp/complexes; qconf -Mc /tmp/complexes
             qconf -mattr exechost complex_values scratch=99G global'
    add_environment smp '$pe_slots'
    add_quota 'users {*} to scratch=10G'
    as bob 'qsub -pe smp 2 -l scratch=6G -b y -o /dev/null -j y true'
}
