# A partition was added to slurm.conf, and MaxArraySize raised, but nobody told the controller.
# Scheduler: slurm
# Ask: diagnose
# Rule: config.drift
# Says: partitions that the controller lacks: long
# Says: The file has MaxArraySize=5000, but the controller uses 1001

stage() {
    printf 'MaxArraySize=5000\nPartitionName=long Nodes=z3\n' >>"$slurm_conf"
}
