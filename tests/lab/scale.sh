# A large cluster for benchmarks. Only the controller knows the added nodes, which are down.

scale_slurm() {
    local added=$(($1 - 32)) conf=$lab/etc/slurm/slurm.conf array
    stop_controller
    rm -rf "${lab:?}"/slurm/state/*
    sed -i '/^Accounting\|^MaxJobCount\|^MaxArraySize\|^MessageTimeout\|^NodeName=b\|^PartitionName=big/d' "$conf"
    cat >>"$conf" <<END
MaxJobCount=$(($1 * 20))
MaxArraySize=$(($1 + 1))
MessageTimeout=60
NodeName=b[1-$added] NodeHostname=head Port=[20001-$((20000 + added))] State=DOWN
PartitionName=big Nodes=b[1-$added]
END
    start_controller
    for number in {0..9}; do
        array=$(on_host head sbatch --parsable -H -J "sweep$number" -o /dev/null -a "0-$(($1 - 1))" --wrap true)
        # A change to all but one task makes a record of each.
        on_host head scontrol update "jobid=${array}_[0-$(($1 - 2))]" comment=x
    done
}

# It has settled when it has used next to no processor time for a second, which cannot be before its lists are filled.
time_sview() {
    # shellcheck disable=SC2016
    on_host head env HOME="$lab/home/root" xvfb-run -a bash -c '
        sview 2>/dev/null &
        before=-10
        while sleep 1; used=$(awk "{ print \$14 + \$15 }" /proc/$!/stat); ((SECONDS < 120 && (used < 100 || used > before + 5))); do
            before=$used
        done
        kill -9 $!
        echo "$SECONDS"'
}
