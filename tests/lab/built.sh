# For incidents on schedulers that Debian does not package. The lab starts them from where they are installed:
# OpenPBS in /opt/pbs, Torque in /opt/torque and Open Cluster Scheduler in /opt/ocs.

# use_installed SERVER [FOLDER] puts the server's folder, and another, first on every login's PATH.
use_installed() {
    local host folders=("${1%/*}" "${@:2}")
    [[ -x $1 ]] || skip "$1 is missing. Install that scheduler first."
    PATH=$(printf %s: "${folders[@]}")$PATH
    for host in head "${execution_hosts[@]}"; do
        on "$host" "ln -s ${folders[*]/%//*} /usr/local/bin
                    echo 'alice ALL=(root) NOPASSWD: ALL' >/etc/sudoers.d/lab"
    done
}

# The lab's hosts share their home folders, so a job's output needs no scp.
mom_configuration() {
    # shellcheck disable=SC2016
    printf '%s\n' "\$usecp *:$lab/home $lab/home" '$min_check_poll 1' '$max_check_poll 2'
}

start_pbs() {
    local host is_head
    use_installed /opt/pbs/sbin/pbs_server /opt/pbs/bin
    for host in head "${execution_hosts[@]}"; do
        is_head=$([[ $host == head ]] && echo 1 || echo 0)
        # All labs share /var/tmp, where PBS would keep its sockets and its jobs' folders.
        printf '%s\n' PBS_EXEC=/opt/pbs PBS_HOME=/var/spool/pbs PBS_SERVER=head PBS_TMPDIR=/tmp \
            PBS_START_{SERVER,SCHED,COMM}="$is_head" PBS_START_MOM=$((1 - is_head)) >"$lab/containers/$host/etc/pbs.conf"
        on "$host" /opt/pbs/libexec/pbs_postinstall 2>&1
    done
    grep '^postgres:' /etc/passwd >>"$lab/containers/head/etc/passwd"
    echo 'postgres:*:19000::::::' >>"$lab/containers/head/etc/shadow"
    on head 'install -d -o postgres /run/postgresql; /opt/pbs/libexec/pbs_init.d start' </dev/null 2>&1
    for host in "${execution_hosts[@]}"; do
        { echo "\$clienthost head" && mom_configuration; } >"$lab/containers/$host/var/spool/pbs/mom_priv/config"
        start_daemon "$host" pbs_mom
        on head "qmgr -c 'create node $host resources_available.ncpus=4,resources_available.mem=16gb'"
    done
    on head "qmgr -c 'set server job_history_enable=True,scheduler_iteration=2,managers=alice@*'"
    await "[ \$(pbsnodes -a | grep -c 'state = free') = ${#execution_hosts[@]} ]"
}

start_torque() {
    local host
    use_installed /opt/torque/sbin/pbs_server /opt/torque/bin
    for host in head "${execution_hosts[@]}"; do
        on "$host" 'install -d /var/spool/torque && cd /var/spool/torque
                    mkdir -p aux {job,mom,sched,server}_logs mom_priv/jobs
                    mkdir -p -m 750 server_priv{,/{accounting,acl_{groups,hosts,svr,users},arrays,credentials,disallowed_types,hostlist,jobs,queues}}
                    mkdir -m 1777 checkpoint spool undelivered
                    echo head >server_name; echo PATH=/usr/local/bin:/usr/bin:/bin >pbs_environment'
    done
    on head "install -d -m 750 /var/spool/torque/sched_priv{,/accounting} && cd /var/spool/torque/sched_priv
             printf '%s\n' 'by_queue: True ALL' 'strict_fifo: false ALL' 'sort_by: no_sort ALL' >sched_config
             touch holidays resource_group dedicated_time"
    start_daemon head trqauthd
    on head 'pbs_server -f -t create' </dev/null
    await 'qstat -B'
    on head "qmgr -c 'create queue batch queue_type=execution,enabled=True,started=True'
             qmgr -c 'set server default_queue=batch,scheduling=True,scheduler_iteration=2,keep_completed=300'
             qmgr -c 'set server query_other_jobs=True,managers+=alice@head,node_check_rate=20'"
    # A pbs_mom accepts only those sisters that the server had when it started.
    for host in "${execution_hosts[@]}"; do on head "qmgr -c 'create node $host np=4'"; done
    for host in "${execution_hosts[@]}"; do
        { printf '%s\n' "\$pbsserver head" "\$status_update_time 2" && mom_configuration | head -n 1; } \
            >"$lab/containers/$host/var/spool/torque/mom_priv/config"
        start_daemon "$host" pbs_mom
    done
    start_daemon head pbs_sched
    await "[ \$(pbsnodes -a | grep -c '^ *state = free') = ${#execution_hosts[@]} ]"
}

# It gets the same cell, queue and load sensor as Debian's Grid Engine.
start_ocs() {
    local tools=/opt/ocs/utilbin/lx-amd64 host
    use_installed /opt/ocs/bin/lx-amd64/sge_qmaster
    write_cell /opt/ocs
    sed -i -E -e 's/^(spooling_method) .*/\1 classic/; s/^(spooling_lib) .*/\1 libspoolc/; /^jvm_threads/d' \
        -e "s#^(spooling_params) .*#\1 $sge/default/common;$sge/qmaster#; s#^(binary_path) .*#\1 $sge/bin#" \
        "$sge/default/common/bootstrap"
    printf '%s\n' 'communication_params none' 'reader_threads 2' >>"$sge/default/common/bootstrap"
    sed -i '/^libjvm_path\|^additional_jvm_args/d' "$sge/configuration"
    rm "$sge/default/common/accounting"
    on_host head $tools/spoolinit classic libspoolc "$sge/default/common;$sge/qmaster" init
    spool_defaults $tools /opt/ocs/util/resources
    start_cell
}
