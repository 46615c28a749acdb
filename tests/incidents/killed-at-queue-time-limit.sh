# One host's queue instance has a short h_rt, and a job that asks for no time runs into it.
# Scheduler: gridengine
# Ask: why 1
# Rule: ended.time-limit
# Says: time limit of 3 s. That limit is the h_rt of queue instance all.q@z1

stage() {
    on head 'qconf -mattr queue h_rt 0:0:3 all.q@z1'
    as alice 'qsub -q all.q@z1 -b y sleep 600'
    await "qacct -j 1 && [ -z \"\$(qstat -u '*')\" ]"
}
