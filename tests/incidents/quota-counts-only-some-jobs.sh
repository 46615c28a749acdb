# Only job 3 uses the quota on scratch space. Job 1 asks for none, and an earlier rule covers job 2.
# Scheduler: gridengine
# Ask: why 4
# Rule: why.limit
# Says: scratch=4.000G in rule fair/2
# Says: allows 4.0 GiB of “scratch”
# Says: with job 3,
# Never: The setting is slots

stage() {
    on head '(qconf -sc; echo scratch scratch MEMORY "<=" YES YES 0 0) >/tmp/complexes; qconf -Mc /tmp/complexes
             qconf -mattr exechost complex_values scratch=99G global'
    add_quota 'users {*} hosts z3 to slots=1' 'users {*} to scratch=4G'
    as bob 'qsub -l h=z1 -b y -o /dev/null -j y sleep 999; qsub -l h=z3,scratch=3G -b y -o /dev/null -j y sleep 999
            qsub -l h=z2,scratch=3G -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 3))'
    as bob 'qsub -l h=z1,scratch=2G -b y -o /dev/null -j y true'
}
