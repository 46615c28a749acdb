# The lab's network, and the private view of /etc that its processes get.

make_hosts() {
    ip netns add "$namespace" || skip "this machine does not allow network namespaces."
    # With loopback alone, Slurm cannot resolve any address.
    ip -n "$namespace" link set lo up
    ip -n "$namespace" link add bridge0 type bridge
    ip -n "$namespace" address add "$subnet.1/24" dev bridge0
    ip -n "$namespace" link set bridge0 up

    mkdir -p "$lab"/etc/{pam.d,slurm,sudoers.d} "$lab/home/root"
    printf '127.0.0.1 localhost\n%s.1 head\n' "$subnet" >"$lab/etc/hosts"
    make_users
}

# root logs in with a key. alice has a password and sudo; bob has neither sudo nor plain password logins.
make_users() {
    local hash uid=61000 user
    mkdir -m 700 "$lab/client"
    openssl rand -hex 16 >"$lab/client/password"
    hash=$(openssl passwd -6 -stdin <"$lab/client/password")

    echo "root:x:0:0::$lab/home/root:/bin/bash" >"$lab/etc/passwd"
    grep -E '^(sshd|nobody|munge|slurm):' /etc/passwd >>"$lab/etc/passwd"
    cp /etc/group "$lab/etc/group"
    install -m 600 /dev/stdin "$lab/etc/shadow" <<<'root:*:19000::::::'
    for user in alice bob; do
        uid=$((uid + 1))
        echo "$user:x:$uid:100::$lab/home/$user:/bin/bash" >>"$lab/etc/passwd"
        echo "$user:$hash:19000::::::" >>"$lab/etc/shadow"
        install -d -o "$uid" -g 100 "$lab/home/$user"
    done
    install -m 440 /dev/stdin "$lab/etc/sudoers.d/lab" <<<'alice ALL=(root) NOPASSWD: /usr/bin/scontrol'
    printf '%s required pam_unix.so\n' auth account session >"$lab/etc/pam.d/other"
}

# on_host HOST COMMAND...
on_host() {
    # shellcheck disable=SC2016
    ip netns exec "$namespace" unshare --uts sh -ec '
        hostname "$1"
        for entry in "$2"/etc/*; do
            if [ -e "/etc/${entry##*/}" ]; then mount --bind "$entry" "/etc/${entry##*/}"; fi
        done
        cd "$2/home/root"
        shift 2
        exec "$@"' sh "$1" "$lab" "${@:2}"
}

# Succeeds once nothing is left to end.
end_processes() {
    local pids
    mapfile -t pids < <(ip netns pids "$namespace")
    ((${#pids[@]} == 0)) || { kill -KILL "${pids[@]}"; return 1; }
}

remove_hosts() {
    [[ -e /run/netns/$namespace ]] || return 0
    wait_until end_processes
    ip netns delete "$namespace"
}
