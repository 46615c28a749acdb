# A job needs ten nodes at once. Its group has three, adds one every ten minutes, and retires idle ones within the hour.
# Scheduler: slurm
# First: autoscale setup --aws-region eu-west-1 --aws-endpoint http://127.0.0.1:5000
# Ask: diagnose
# Rule: autoscale.grows-too-slowly
# Says: grows so slowly that it will never have the 10 nodes
# Says: adds 1 node every 10 min
# Says: autoscale set --desired 10
# Never: retire them
# Never: would fit

configure() {
    echo 'NodeName=slot[1-10] CPUs=8 RealMemory=16000 State=FUTURE' >>"$slurm_conf"
}

stage() {
    start_group 15
    on_aws autoscaling put-scaling-policy --auto-scaling-group-name g --policy-name grow \
        --adjustment-type ChangeInCapacity --scaling-adjustment 1 --cooldown 600
    on head 'mkdir -p /var/log/clusterware
             echo "$(date "+%b %e %T") [autoscaler:scale-in] Found empty nodes: z1 z2 z3" >/var/log/clusterware/autoscaler.log'
    as alice 'sbatch -Q -N 10 -o /dev/null --wrap "sleep 600"'
    await 'squeue -h -t pending -o %r | grep -v None'
}
