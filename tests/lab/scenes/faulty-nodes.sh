# The nodes of healthy-nodes.sh, with faults planted on z1 to z9. HealthLabTest lists what must be found.
# Scheduler: slurm
# Hosts: 12

source "${BASH_SOURCE[0]%/*}/healthy-nodes.sh"

# log_in_kernel HOST LINE
log_in_kernel() {
    on "$1" "echo \"[\$(cut -d ' ' -f 1 /proc/uptime)0000] $2\" >>/var/log/kernel"
}

# mount_fuse HOST FOLDER LINE runs the line with the mount's device on descriptor 9.
mount_fuse() {
    on "$1" "mkdir $2
             exec 9<>/dev/fuse
             mount -i -t fuse -o fd=9,rootmode=40000,user_id=0,group_id=0,allow_other server $2
             $3" </dev/null >>"$lab/log/fuse.log" 2>&1
}

plant_storage_faults() {
    on z1 'head -c 1048576 /dev/zero >/mnt/scratch/core'
    on z2 'touch /mnt/scratch/{1..99}; chmod 755 /tmp'
    on z3 'mount -o remount,ro /mnt/scratch'
    on z4 'umount /mnt/scratch'
    install -m 644 "${self%/*}/standins/hung-file-system.py" "$lab"
    mount_fuse z5 /mnt/project "setsid --fork python3 $lab/hung-file-system.py"
    on z5 'setsid --fork ls /mnt/project/data
           until ps -C ls -o wchan= | grep -q "request_wait"; do sleep 0.1; done
           sleep 0.5
           kill -KILL $(pgrep -x ls)' </dev/null >/dev/null 2>&1
    mount_fuse z6 /mnt/archive true
}

plant_system_faults() {
    stop_daemon z1 slurmd
    stop_daemon z2 munged
    stop_daemon z3 munged
    on z3 'head -c 128 /dev/urandom >/etc/munge/munge.key'
    start_daemon z3 munged
    on z4 'install /dev/stdin /usr/local/bin/date' <<'END'
#!/bin/sh
LD_PRELOAD=$(echo /usr/lib/*/faketime/libfaketime.so.1) FAKETIME=-20m exec /usr/bin/date "$@"
END
    on z6 "sed -i '/^alice:/d' /etc/passwd"
    on z7 "sed -i '/ head\$/d' /etc/hosts
           echo 'hosts: files' >>/etc/nsswitch.conf
           sed 's/^MemTotal:.*/MemTotal: 1000000 kB/' /proc/meminfo >/run/meminfo
           mount --bind /run/meminfo /proc/meminfo"
    on z8 'echo "ERROR:  nhc:  Health check failed:  check_ps_service:  Service sssd is not running" >/var/log/nhc.log'
    log_in_kernel z8 'Out of memory: Killed process 4242 (solver) total-vm:1000kB'
    on z9 'ip link set eth0 down'
    on head 'scontrol update nodename=z9 state=down reason="Not responding"'
}

plant_device_faults() {
    log_in_kernel z1 'NVRM: Xid (PCI:0000:43:00): 79, pid=4242, name=solver, GPU has fallen off the bus.'
    log_in_kernel z2 'NVRM: Xid (PCI:0000:43:00): 119, pid=4242, name=solver, Timeout waiting for RPC from GSP!'
    on z3 'echo ecc.errors.uncorrected.volatile.total=2 >/etc/gpu-faults'
    on z4 'echo pcie.link.width.current=4 >/etc/gpu-faults'
    on z5 'echo hangs >/etc/gpu-faults'
    on z6 'echo clocks_throttle_reasons.active=0x0000000000000048 >/etc/gpu-faults'
    on z7 'echo "50 Gb/sec (1X HDR)" >/sys/class/infiniband/mlx5_0/ports/1/rate'
    on z8 'echo 1 >/sys/devices/system/edac/mc/mc0/ue_count'
}

stage() {
    stage_healthy_nodes
    plant_storage_faults
    plant_device_faults
    plant_system_faults
}
