# For HealthBenchmark.
# Scheduler: slurm
# Hosts: 200

source "${BASH_SOURCE[0]%/*}/healthy-nodes.sh"
