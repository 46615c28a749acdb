# sge_qmaster on the head node, and an sge_execd on each of z1 to z3, with the queue all.q and the group @small (z1, z2).
# A sensor reports the number in gridengine/load as the load of one processor, so that the machine's does not matter.

sge=$lab/gridengine

# write_cell INSTALLATION
write_cell() {
    mkdir -p "$sge"/{default/common,spooldb,qmaster,execd}
    ln -s "$1"/{bin,lib,util,utilbin} "$sge"
    echo head >"$sge/default/common/act_qmaster"
    # sge_qmaster would make it only when the first job ends, and until then a diagnosis is incomplete.
    touch "$sge/default/common/accounting"
    sed -e 's/^admin_user .*/admin_user none/' -e "s#/var/spool/gridengine#$sge#" \
        /usr/share/gridengine/default-bootstrap >"$sge/default/common/bootstrap"
    sed -e "s#/var/spool/gridengine#$sge#" -e "s#^load_sensor .*#load_sensor $sge/sensor#" -E \
        -e 's/^(min_[ug]id) .*/\1 0/; s/^(load_report_time) .*/\1 00:00:01/; s#^(mailer) .*#\1 /bin/true#' \
        -e 's/flush_time=00:00:15/& accounting_flush_time=00:00:00/' \
        /usr/share/gridengine/default-configuration >"$sge/configuration"

    # Debian's wrapper runs this script twice for each command, and the original starts the C preprocessor.
    printf '#!/bin/sh\necho %s\n' "$(/usr/share/gridengine/util/arch)" | install /dev/stdin "$lab/arch"

    echo 0.1 >"$sge/load"
    install /dev/stdin "$sge/sensor" <<END
#!/bin/sh
host=\$(hostname)
while read -r request && [ "\$request" != quit ]; do
    read -r load <$sge/load
    printf 'begin\n%s:num_proc:1\n%s:load_avg:%s\nend\n' "\$host" "\$host" "\$load"
done
END
}

# spool_defaults TOOLS RESOURCES
spool_defaults() {
    on_host head "$1/spooldefaults" configuration "$sge/configuration"
    on_host head "$1/spooldefaults" complexes "$2/centry"
    on_host head "$1/spooldefaults" usersets "$2/usersets"
    on_host head "$1/spooldefaults" managers root
}

configure_sge() {
    cd "$sge" || exit
    on_host head qconf -as head
    for host in "${execution_hosts[@]}"; do on_host head qconf -ah "$host"; done
    printf 'group_name @allhosts\nhostlist @small z3\n' >allhosts
    printf 'group_name @small\nhostlist z1 z2\n' >small
    on_host head qconf -Ahgrp "$sge/small"
    on_host head qconf -Ahgrp "$sge/allhosts"

    on_host head qconf -ssconf | sed -E -e 's/^(schedule_interval) .*/\1 0:0:1/; s/^(schedd_job_info) .*/\1 true/' \
        -e 's/^(job_load_adjustments) .*/\1 NONE/' >scheduler
    on_host head qconf -Msconf "$sge/scheduler"
    on_host head qconf -sq | sed -E -e 's/^(qname) .*/\1 all.q/; s/^(hostlist) .*/\1 @allhosts/; s/^(slots) .*/\1 4/' \
        -e 's#^(shell) .*#\1 /bin/sh#; s/^(pe_list) .*/\1 NONE/' >all.q
    on_host head qconf -Aq "$sge/all.q"
}

all_hosts_report() {
    [[ $(on_host head qstat -f | grep -c '^all.q@.* lx-[a-z0-9]* *$') == "${#execution_hosts[@]}" ]]
}

start_qmaster() {
    on_host head sge_qmaster >>"$lab/log/gridengine.log"
    wait_until on_host head qconf -sh
}

qmaster_gone() {
    [[ -z $(on_host head ss -Htln 'sport = :6444') && ! -e /proc/$(<"$sge/qmaster/qmaster.pid")/exe ]]
}

stop_qmaster() {
    kill "$(<"$sge/qmaster/qmaster.pid")"
    wait_until qmaster_gone
}

start_gridengine() {
    write_cell /var/lib/gridengine
    {
        on_host head /usr/lib/gridengine/spoolinit berkeleydb libspoolb "$sge/spooldb" init
        spool_defaults /usr/lib/gridengine /usr/share/gridengine/util/resources
    } >>"$lab/log/gridengine.log"
    start_cell
}

start_cell() {
    start_qmaster
    (configure_sge) >>"$lab/log/gridengine.log" 2>&1
    for host in "${execution_hosts[@]}"; do on_host "$host" sge_execd; done
    wait_until all_hosts_report
}
