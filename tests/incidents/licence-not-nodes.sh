# Twenty jobs share one licence, and their group is at its maximum.
# Scheduler: gridengine
# First: autoscale setup --aws-region eu-west-1 --aws-endpoint http://127.0.0.1:5000
# Ask: diagnose
# Rule: jobs.wait-for-licence
# Says: waits for the licence lic: 1 of 1 in use
# Says: complex_values lic=1
# Says: holds 1 core with job 1
# Says: 19 jobs or tasks wait
# Says: More nodes would not help
# Never: only for nodes
# Never: more nodes are needed

stage() {
    start_group 3
    on head '(qconf -sc; echo lic lic INT "<=" YES YES 0 0) >/tmp/complexes; qconf -Mc /tmp/complexes
             qconf -mattr exechost complex_values lic=1 global'
    as alice 'for job in $(seq 20); do qsub -l lic=1 -b y -o /dev/null -j y sleep 600; done'
    await 'qstat -u alice -s r | grep sleep'
}
