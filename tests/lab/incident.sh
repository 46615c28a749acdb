# A small cluster that is laid out as a site's would be, for staging one incident. tests/incidents/README.md has the
# functions that an incident may use.

declare -A pid_files=([munged]=/run/munge/munged.pid [slurmctld]=/run/slurm/slurmctld.pid
                      [slurmdbd]=/run/slurm/slurmdbd.pid [slurmd]=/run/slurmd.pid [mariadbd]=/run/mariadbd.pid
                      [sshd]=/run/sshd.pid [sge_qmaster]=$sge/qmaster/qmaster.pid
                      [pbs_mom]=/var/spool/*/mom_priv/mom.lock [pbs_sched]=/var/spool/*/sched_priv/sched.lock
                      [pbs_server]=/var/spool/*/server_priv/server.lock [pbs_comm]=/var/spool/pbs/server_priv/comm.lock)
slurm_conf=$lab/etc/slurm/slurm.conf
database_options=(--no-defaults --datadir=/var/spool/mariadb --user=root --innodb-flush-log-at-trx-commit=0
                  --innodb-log-file-size=16M --debug-no-sync)

# on HOST LINE
on() {
    on_host "$1" bash -ec "$2"
}

# as USER LINE
as() {
    on_host head setpriv --reuid "$1" --regid users --init-groups env -C "$lab/home/$1" HOME="$lab/home/$1" \
        USER="$1" LOGNAME="$1" bash -ec "$2"
}

# await LINE
await() {
    wait_until on head "$1"
}

# set_slurm KEY=VALUE...
set_slurm() {
    local setting
    for setting; do
        sed -i "/^${setting%%=*}=/Id" "$slurm_conf"
        sed -i "1i $setting" "$slurm_conf"
    done
}

# set_gridengine KEY VALUE
set_gridengine() {
    on head "qconf -sconf | sed '1d; s,^$1 .*,$1 $2,' >/tmp/global; qconf -Mconf /tmp/global" >>"$lab/log/gridengine.log" 2>&1
}

# add_environment NAME ALLOCATION-RULE
add_environment() {
    # The attributes differ between versions, so this starts from qconf's own template.
    on head "EDITOR=cat qconf -ap $1 | sed -E 's/^(slots) .*/\1 99/; s/^(allocation_rule) .*/\1 $2/' >/tmp/environment
             qconf -Ap /tmp/environment; qconf -aattr queue pe_list $1 all.q" >>"$lab/log/gridengine.log" 2>&1
}

# add_quota RULE...
add_quota() {
    on head "{ printf '%s\n' '{' 'name fair' 'enabled TRUE'; printf 'limit %s\n' ${*@Q}; echo '}'; } >/tmp/quota
             qconf -Arqs /tmp/quota" >>"$lab/log/gridengine.log" 2>&1
}

# start_daemon HOST NAME
start_daemon() {
    local command
    case $2 in
    munged) command=(setpriv --reuid munge --regid munge --clear-groups munged) ;;
    mariadbd)
        # Without passwords, because nothing outside the namespace can reach the port.
        command=(setsid --fork mariadbd "${database_options[@]}" --skip-grant-tables --bind-address=127.0.0.1
                 --socket=/run/mariadbd.sock --pid-file="${pid_files[mariadbd]}" --log-error=/var/log/mariadb.log) ;;
    sshd) command=(/usr/sbin/sshd -f "$lab/ssh/sshd_config" -E /var/log/sshd.log) ;;
    sge_*) command=(env SGE_ROOT="$sge" SGE_CELL=default "$2") ;;
    *) command=("$2") ;;
    esac
    on_host "$1" env -i PATH="$PATH" "${command[@]}" </dev/null >>"$lab/log/daemons.log" 2>&1
}

# stop_daemon HOST NAME [SIGNAL]
stop_daemon() {
    on "$1" "pid=\$(cat ${pid_files[$2]:-$sge/execd/$1/execd.pid})
             kill -${3:-TERM} \$pid
             while [ -e /proc/\$pid/exe ]; do sleep 0.1; done"
}

write_site_slurm_conf() {
    echo 'CgroupPlugin=cgroup/v1' >"$lab/etc/slurm/cgroup.conf"
    cat >"$slurm_conf" <<END
ClusterName=site
SlurmctldHost=head
SlurmUser=slurm
StateSaveLocation=/var/spool/slurmctld
SlurmctldPidFile=/run/slurm/slurmctld.pid
SlurmctldLogFile=/var/log/slurm/slurmctld.log
SlurmdSpoolDir=/var/spool/slurmd
SlurmdPidFile=/run/slurmd.pid
SlurmdLogFile=/var/log/slurm/slurmd.log
SlurmdParameters=config_overrides
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/linux
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_Core
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=2
MessageTimeout=5
ReturnToService=1
AccountingStorageType=accounting_storage/slurmdbd
AccountingStorageHost=head
AccountingStorageEnforce=limits,qos
PriorityType=priority/multifactor
PriorityWeightFairshare=10000
NodeName=z[1-${#execution_hosts[@]}] CPUs=8 RealMemory=16000
PartitionName=batch Nodes=ALL Default=YES MaxTime=14-0
END
    if [[ $slurm_root ]]; then use_newer_slurm; fi
    install -m 600 -o slurm /dev/stdin "$lab/etc/slurm/slurmdbd.conf" <<END
DbdHost=head
SlurmUser=slurm
PidFile=${pid_files[slurmdbd]}
LogFile=/var/log/slurm/slurmdbd.log
StorageType=accounting_storage/mysql
StorageHost=127.0.0.1
StorageUser=root
${slurm_root:+PluginDir=$slurm_libraries/slurm-wlm}
END
}

prepare_site_slurm() {
    local host
    head -c 128 /dev/urandom >"$lab/client/munge.key"
    for host in head "${execution_hosts[@]}"; do
        on "$host" "install -m 600 -o munge $lab/client/munge.key /etc/munge/munge.key
                    install -d -o munge /run/munge /var/log/munge /var/lib/munge"
    done
    on head 'install -d -o slurm /run/slurm /var/log/slurm /var/spool/slurmctld'
}

start_site_accounting() {
    on_host head mariadb-install-db "${database_options[@]}" --skip-test-db >"$lab/log/mariadb.log" 2>&1
    start_daemon head mariadbd
    await 'mariadb-admin --no-defaults --socket=/run/mariadbd.sock ping'
    create_database /run/mariadbd.sock
    start_daemon head slurmdbd
    await 'sacctmgr --immediate add cluster site'
    on head 'sacctmgr --immediate add account research; sacctmgr --immediate add user alice,bob,guest account=research' \
        >/dev/null
}

start_site_slurm() {
    local host
    for host in head "${execution_hosts[@]}"; do start_daemon "$host" munged; done
    if grep -q '^AccountingStorageType=.*slurmdbd' "$slurm_conf"; then start_site_accounting; fi
    start_daemon head slurmctld
    for host in "${execution_hosts[@]}"; do start_daemon "$host" slurmd; done
    await "scontrol ping && ! sinfo -h -n z[1-${#execution_hosts[@]}] -o %t | grep unk"
}

configure() { :; }

# start_incident FILE
start_incident() {
    local scheduler
    scheduler=$(sed -n 's/^# Scheduler: //p' "$1")
    # shellcheck source=/dev/null
    source "$1"
    if [[ $scheduler == slurm ]]; then write_site_slurm_conf; fi
    start_containers
    start_ssh
    start_container_ssh
    case $scheduler in
    slurm)
        prepare_site_slurm
        configure
        start_site_slurm
        ;;
    gridengine) start_gridengine ;;
    *) "start_$scheduler" >>"$lab/log/$scheduler.log" ;;
    esac
    stage
}
