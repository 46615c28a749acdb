#!/bin/sh
# Reads the health of a Linux node, and changes nothing. It prints "+KEY TEXT" for each line of a reading,
# "=KEY STATUS" after each reading, and "=done TIME" last. Status 137 means that the reading hangs.
# The head node may set these before it: credential, munge_socket, user and controller.
# shellcheck disable=SC2016,SC2086

export LC_ALL=C PATH="$PATH:/usr/sbin:/sbin"
limit=8

# A program that waits in the kernel outlives SIGKILL, and keeps its output open. So the reader stops at the status,
# and a command line that still hangs from an earlier sweep is not run again.
ask() {
    if [ -n "$hanging" ] && printf '%s\n' "$hanging" | grep -qxF -- "$* "; then return 137; fi
    answer=$({ timeout -s KILL "$limit" "$@" 2>&1; printf '\n@@ %s\n' $?; } 2>/dev/null | sed '/^@@ [0-9]*$/q')
    printf '%s\n' "${answer%@@ *}"
    return "${answer##*@@ }"
}

# report KEY STATUS. Each line is written by itself, because readings run side by side.
report() {
    key=$1 awk -v status="$2" 'NF && ++lines <= 150 { print "+" ENVIRON["key"], substr($0, 1, 300); fflush() }
                               END { print "=" ENVIRON["key"], status }'
}

# probe KEY FILTER COMMAND...
probe() (
    key=$1 filter=$2
    shift 2
    text=$(ask "$@")
    status=$?
    printf '%s\n' "$text" | $filter | report "$key" $status
)

has() {
    command -v "$1" >/dev/null
}

# devices KEY FOLDER FILE... prints a row of "file=value" for each device that has such files below that folder.
devices() (
    key=$1 folder=$2
    shift 2
    text=$(ask head -v -n 2 -- "$@")
    [ $? = 137 ] && status=137 || status=0
    printf '%s\n' "$text" | awk -v start=$((${#folder} + 2)) '
        /^==> / { last = split(substr($2, start), part, "/"); file = part[last]
                  device = part[1] (part[2] == "ports" ? "/" part[3] : ""); next }
        /^head: / || !NF { next }
        { gsub(/[ \t]+/, "_"); if (!(device in row)) order[++count] = device; row[device] = row[device] " " file "=" $0 }
        END { for (n = 1; n <= count; n++) print order[n] row[order[n]] }' | report "$key" $status
)

read_basics() {
    awk -F ':[ \t]*' '
        FILENAME ~ /meminfo/ && /^(MemTotal|MemAvailable|HardwareCorrupted)/ { print $1 "=" $2 + 0 }
        FILENAME ~ /cpuinfo/ && /^processor/ { cpus++ }
        FILENAME ~ /cpuinfo/ && /^model name/ { model = $2 }
        FILENAME ~ /boot_id/ { print "boot=" $0 }
        FILENAME ~ /uptime/ { print "uptime=" int($0) }
        FILENAME ~ /file-nr/ { print "files=" $0 }
        FILENAME ~ /cgroup/ && /job_[0-9]/ { print "confined=yes" }
        END { print "cpus=" cpus; print "cpu=" model }' \
        /proc/meminfo /proc/cpuinfo /proc/sys/kernel/random/boot_id /proc/uptime /proc/sys/fs/file-nr /proc/self/cgroup
    echo "kernel=$(uname -r)"
    sed -n 's/^PRETTY_NAME="\{0,1\}\([^"]*\).*/system=\1/p' /etc/os-release
    sed 's/^/bios=/' /sys/class/dmi/id/bios_version
    sed 's/^/governor=/' /sys/devices/system/cpu/cpu0/cpufreq/scaling_governor
    awk '/^md/ { array = $1 } /\[[U_]*_[U_]*\]/ { print "degraded=" array, $NF } END { if (array) print "raid=yes" }' /proc/mdstat
    cat /proc/net/tcp /proc/net/tcp6 |
        awk '$4 == "0A" && !seen[port = substr($2, length($2) - 3)]++ && port < "8000" { ports = ports " " port }
             END { print "listening=" ports }'
} 2>/dev/null

# Those that wait for a device or a server. The count of context switches shows whether one has run in between.
waits_of() {
    for pid; do
        awk -v pid="$pid" '/^Name/ { name = $2 } /^State/ { state = $2 } /ctxt_switches/ { switches += $2 }
                           /^(SigPnd|ShdPnd)/ && $2 ~ /[13579bdf]..$/ { killed = 1 }
                           END { if (state == "D") print "blocked", pid, switches, killed + 0, name }' "/proc/$pid/status"
    done 2>/dev/null
}

read_processes() {
    printf '%s\n' "$processes" | awk '
        $7 ~ /^(slurmd|sge_execd|pbs_mom|sssd|nslcd|winbindd|ypbind|automount|chronyd|ntpd|nv-fabricmanage|mmfsd)$/ &&
            $2 !~ /^Z/ && !seen[$7]++ { print "program", $7, $2 }
        $6 >= 1000 && $6 < 65534 && $4 >= 50 && ++busy <= 3 { print "busy", $1, $3, $4, $6, $7 }'
    blocked=$(printf '%s\n' "$processes" | awk '$2 ~ /^D/ && $5 > 0 && ++count <= 20 { print $1 }')
    first=$(waits_of $blocked)
    [ -z "$first" ] || { sleep 1; waits_of $blocked | grep -xF -- "$first"; }
}

# The last few of each form, so that a flood of one line hides no other.
notable_events() {
    grep -aE 'NVRM: Xid|fallen off the bus|SXid.* Fatal|amdgpu.*(ring .* timeout|GPU reset begin|uncorrectable hardware error)|mce: \[Hardware Error\]: (CPU|Machine)|event severity: (recoverable|fatal)|PCIe Bus Error: severity=Uncorr|temperature (is )?above threshold|nfs: server .* (not responding|OK)|Lustre.*(was lost|Connection restored|was evicted)|(I/O|medium) error,? (on )?dev |nvme.*(timeout, reset controller|Disabling device|controller is down)|EXT4-fs error|Remounting filesystem read-only|XFS .*(Corruption|Shutting down)|[Oo]ut of memory: Kill|blocked for more than|soft lockup|NETDEV WATCHDOG|Oops: |kernel BUG at' |
        tac | awk '{ form = $0; sub(/^[^]]*]/, "", form)
                     if (form ~ /Xid|nfs:|Lustre/) sub(/[,;].*/, "", form); else { gsub(/\(.*|[0-9]+/, "", form); form = substr(form, 1, 30) }
                     if (seen[form]++ < 6 && ++kept <= 150) print }' | tac
}

read_kernel_log() {
    if text=$(ask dmesg) ||
        { has journalctl && text=$(ask journalctl -qk -o short-monotonic -n 50000) && [ -n "$text" ]; }; then
        printf '%s\n' "$text" | notable_events | report kernel 0
    else
        report kernel 1
    fi
}

# Of mounts on one folder, the last hides the others. One below an automounter comes and goes, and of each such server
# a few will do. Other tmpfs than the system's belong to a job or a login.
read_mounts() {
    mounts=$(tac /proc/mounts | awk '
        { line[NR] = $0; if ($3 == "autofs") automatic[$2 "/"] }
        END {
            while ((getline <"/etc/fstab") > 0) listed[$2]
            for (n = 1; n <= NR; n++) {
                $0 = line[n]
                if ($3 == "autofs" || covered[$2]++) continue
                kind = ""
                if ($3 ~ /^(ext[234]|xfs|btrfs|zfs)$/ && $1 !~ /^\/dev\/loop/ || $2 == "/") kind = "local"
                if ($3 == "tmpfs" && ($2 in listed || $2 ~ /^\/(tmp|run|dev\/shm|var|var\/(tmp|log|spool))$/)) kind = "local"
                if ($3 ~ /^(nfs4?|lustre|gpfs|beegfs|ceph|cifs|smb3|panfs|wekafs|fuse|fuse\.(glusterfs|ceph.*|daos))$/) kind = "shared"
                for (above in automatic) if (kind && index($2 "/", above) == 1) kind = "automatic"
                server = $1; sub(/:.*/, "", server)
                if (!kind || kind == "automatic" && ++ofServer[server] > 3) continue
                row[++count] = $2 " " $3 " " kind " " ($4 ~ /^ro|emergency_ro/ ? "ro" : "rw")
                device[count] = $1 ~ /^\/dev\// && !($2 in listed) ? $1 : $2
            }
            for (n = count; n > 0 && shown < 60; n--) if (!seen[device[n]]++ && ++shown) print row[n]
        }')
    printf '%s\n' "$mounts" | report mounts 0
    printf '%s\n' "$mounts" | {
        while read -r mount _; do
            probe "space:$mount" cat stat -f -c '%S %b %a %c %d' -- "$(printf %s "$mount" | sed 's/\\040/ /g')" </dev/null &
        done
        wait
    }
}

# Each line that is mounted at boot: its folder, whether it asks for writing, whether it is mounted, and whether it must be.
read_fstab() {
    awk 'FILENAME == "/proc/mounts" { mounted[$2]; next }
         { options = "," $4 "," }
         $1 !~ /^#/ && $2 ~ /^\// && $3 !~ /^(swap|ignore|autofs)$/ && options !~ /,noauto,|automount/ {
             if ($2 != "/") sub(/\/+$/, "", $2)
             print $2, (options ~ /,ro,/ ? "ro" : "rw"), ($2 in mounted ? "yes" : "no"),
                 (options ~ /,nofail,/ && $1 !~ /:/ ? "optional" : "needed") }' \
        /proc/mounts /etc/fstab 2>/dev/null | while read -r folder mode found need; do
        if [ "$found" = no ] && grep -qF " $(ask readlink -m -- "$folder" </dev/null) " /proc/mounts; then found=yes; fi
        echo "$folder $mode $found $need"
    done | report fstab 0
}

count_links() {
    awk '/Link [0-9]+: [0-9.]+ GB/ { active++ } /^GPU/ { gpus++ } END { if (gpus) print active + 0 }'
}

gpu_field() {
    probe "$1" cat nvidia-smi "--query-gpu=pci.bus_id,$2" --format=csv,noheader,nounits
}

# One field that a driver does not know fails the whole query, so those are asked for apart.
read_nvidia() (
    has nvidia-smi || return
    limit=20
    text=$(ask nvidia-smi --format=csv,noheader,nounits \
        --query-gpu=pci.bus_id,driver_version,vbios_version,pcie.link.width.current,pcie.link.width.max,ecc.errors.uncorrected.volatile.total,retired_pages.pending)
    status=$?
    printf '%s\n' "$text" | report nvidia $status
    case $status in 0 | 14) ;; *) return ;; esac
    gpu_field nvidia-throttling clocks_throttle_reasons.active &
    gpu_field nvidia-sram ecc.errors.uncorrected.aggregate.sram &
    gpu_field nvidia-recovery gpu_recovery_action &
    gpu_field nvidia-mig mig.mode.current &
    probe nvidia-rows cat nvidia-smi --query-remapped-rows=gpu_bus_id,remapped_rows.pending,remapped_rows.failure --format=csv,noheader &
    probe nvidia-links count_links nvidia-smi nvlink -s &
    wait
)

read_devices() {
    cd /sys/class || return
    devices infiniband infiniband infiniband/*/fw_ver infiniband/*/ports/*/state infiniband/*/ports/*/phys_state \
        infiniband/*/ports/*/rate infiniband/*/ports/*/counters/link_downed infiniband/*/ports/*/counters/symbol_error \
        infiniband/*/ports/*/counters/local_link_integrity_errors \
        infiniband/*/ports/*/counters/excessive_buffer_overrun_errors &
    set --
    for link in net/*/device; do
        link=${link%/device}
        case $link in net/ib* | net/usb* | net/idrac | net/enx* | net/enp*u[0-9]*) continue ;; esac
        set -- "$@" "$link/operstate" "$link/speed" "$link/duplex" "$link/mtu" "$link/carrier_down_count" \
            "$link/statistics/rx_crc_errors" "$link/bonding_slave/mii_status"
    done
    [ $# = 0 ] || devices ethernet net "$@" &
    cd /sys || return
    devices memory-errors devices/system/edac/mc devices/system/edac/mc/mc*/[uc]e_count &
    devices amd bus/pci/drivers/amdgpu bus/pci/drivers/amdgpu/*:*/vbios_version bus/pci/drivers/amdgpu/*:*/ras/umc_err_count &
    wait
}

# NHC logs a failure, and after a pass only what it does about the node's state.
last_of_nhc() {
    grep -aE 'Health check failed|node-mark-online|completed successfully' | tail -n 1
}

read_services() {
    if [ -n "$credential" ]; then
        probe munge true munge -n ${munge_socket:+"--socket=$munge_socket"} &
        { echo "$credential" | probe munge-key true unmunge ${munge_socket:+"--socket=$munge_socket"}; } &
    fi
    probe lookup true getent passwd clusterdeck-no-such-user &
    [ -z "$user" ] || probe user 'cut -d : -f 3' getent passwd "$user" &
    [ -z "$controller" ] || probe controller true getent ahosts "$controller" &
    probe tmp cat stat -Lc %a /tmp &
    if has chronyc; then probe time-source 'grep ^Leap' chronyc -n tracking & fi
    if [ -n "$(find /var/log/nhc.log -mmin -60 2>/dev/null)" ]; then probe nhc last_of_nhc tail -c 65536 /var/log/nhc.log & fi
    wait
}

main() {
    cd / || return
    hanging=
    processes=$(ask ps -eo pid=,stat=,etimes=,pcpu=,rss=,uid=,comm=)
    processes_status=$?
    hanging=$(printf '%s\n' "$processes" |
        awk '$2 ~ /^D/ && $3 > 5 && $7 ~ /^(stat|head|tail|readlink|getent|nvidia-smi)$/ { print $1 }' |
        while read -r pid; do tr '\0' ' ' <"/proc/$pid/cmdline" && echo; done 2>/dev/null)

    read_basics | report basics 0
    read_processes | report processes $processes_status &
    read_kernel_log &
    read_mounts &
    read_fstab &
    read_nvidia &
    read_devices &
    read_services &
    wait
    echo "=done $(date +%s)"
}

main </dev/null
