# Similar nodes with nothing wrong. All hosts share one kernel, so their GPUs, InfiniBand, memory controllers and
# kernel logs are prepared. Their mounts, daemons, users and clocks are real.
# Scheduler: slurm
# Hosts: 12

equip() {
    install "${self%/*}/standins/nvidia-smi" "$lab/containers/$1/usr/local/bin"
    on "$1" 'printf "#!/bin/sh\ncat /var/log/kernel\n" | install /dev/stdin /usr/local/bin/dmesg
             echo "[    1.000000] EDAC MC0: Giving out device to module amd64_edac" >/var/log/kernel
             touch /etc/gpu-faults
             mount -t tmpfs none /sys/class
             mount -t tmpfs none /sys/devices/system
             port=/sys/class/infiniband/mlx5_0/ports/1
             mkdir -p $port/counters /sys/devices/system/edac/mc/mc0 /mnt/scratch
             echo 20.39.1002 >/sys/class/infiniband/mlx5_0/fw_ver
             echo "4: ACTIVE" >$port/state
             echo "5: LinkUp" >$port/phys_state
             echo "200 Gb/sec (4X HDR)" >$port/rate
             echo 0 | tee $port/counters/{link_downed,symbol_error} /sys/devices/system/edac/mc/mc0/{ue,ce}_count >/dev/null
             echo "none /mnt/scratch tmpfs size=1m,nr_inodes=100 0 0" >/etc/fstab
             mount /mnt/scratch'
}

configure() {
    set_slurm GresTypes=gpu "NodeName=z[1-${#execution_hosts[@]}] CPUs=8 RealMemory=16000 Gres=gpu:2"
    echo 'Name=gpu File=/dev/tty[10-11]' >"$lab/etc/slurm/gres.conf"
}

stage_healthy_nodes() {
    local host
    for host in "${execution_hosts[@]}"; do equip "$host"; done
    as alice "sbatch -w ${execution_hosts[-1]} -t 600 --wrap 'sleep 36000'"
    await 'squeue -h -t running | grep .'
}

stage() {
    stage_healthy_nodes
}
