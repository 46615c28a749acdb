# A quota limits slots and scratch space on each host. Only the space is used up.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.limit
# Says: scratch=4.000G in rule
# Never: slots=

stage() {
    on head '(qconf -sc; echo scratch scratch MEMORY "<=" YES YES 0 0) >/tmp/complexes; qconf -Mc /tmp/complexes
             for host in z1 z2 z3; do qconf -mattr exechost complex_values scratch=99G $host; done
             printf "%s\n" "{" "name fair" "enabled TRUE" "limit users {*} hosts {*} to slots=100,scratch=4G" "}" >/tmp/quota
             qconf -Arqs /tmp/quota'
    as bob 'qsub -t 1-3 -l scratch=3G -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 3))'
    as bob 'qsub -l scratch=2G -b y -o /dev/null -j y true'
}
