# The site of repairs.sh with four nodes, of which two have GPUs, and an accounting that samples each second.
# Scheduler: slurm
# Hosts: 4

# shellcheck source=/dev/null
source "${BASH_SOURCE%/*}/repairs.sh"

configure() {
    configure_repairs
    sed -i '/^NodeName=/d' "$slurm_conf"
    set_slurm GresTypes=gpu AccountingStorageTRES=gres/gpu JobAcctGatherFrequency=task=1
    sed -i '/^Include/i NodeName=z[1-2] CPUs=8 RealMemory=16000\nNodeName=z[3-4] CPUs=8 RealMemory=16000 Gres=gpu:a100:4' "$slurm_conf"
    echo 'NodeName=z[3-4] Name=gpu Type=a100 File=/dev/tty[10-13]' >"$lab/etc/slurm/gres.conf"
}
