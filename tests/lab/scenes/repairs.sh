# A healthy site of eight nodes, whose slurm.conf has an included file. A reboot restarts only the node's slurmd.
# Scheduler: slurm
# Hosts: 8

configure_repairs() {
    local host
    set_slurm RebootProgram=/srv/restart-node SelectTypeParameters=CR_Core_Memory DefMemPerCPU=1000
    sed -i '/^PartitionName=/d' "$slurm_conf"
    echo 'Include partitions.conf' >>"$slurm_conf"
    cat >"${slurm_conf%/*}/partitions.conf" <<'END'
# Agreed with the users' committee.
PartitionName=DEFAULT MaxTime=14-0
PartitionName=batch Nodes=ALL Default=YES  # for everybody
partitionname=short nodes=z[1-2] \
    maxtime=30
END
    for host in "${execution_hosts[@]}"; do
        on "$host" 'mkdir -p /run/lock'
        # With -b, slurmd reports that the node has just booted. /srv/at-boot can plant a fault.
        on "$host" 'install -D /dev/stdin /srv/restart-node' <<'END'
#!/bin/sh
# A slurmd that has been reconfigured would pass that on in its environment.
# Newer ones kill this script's process group when it ends, so it waits until the rest has a session of its own.
env -i PATH=/usr/sbin:/usr/bin setsid --wait sh -c '{
    pid=$(cat /run/slurmd.pid) && kill "$pid"
    while [ -e "/proc/$pid/exe" ] || [ -e /srv/stays-off ]; do sleep 0.1; done
    echo >>/srv/boots
    [ ! -e /srv/at-boot ] || sh /srv/at-boot
    sleep 3
    slurmd -b
} &' </dev/null >/dev/null 2>&1
END
    done
}

configure() { configure_repairs; }

stage() { :; }
