# The lab's network, and the private view of /etc, /var/log and the kernel's log that its processes get.

execution_hosts=(z1 z2 z3)

# count_hosts [NUMBER]
count_hosts() {
    mapfile -t execution_hosts < <(seq -f z%g "${1:-3}")
}

# The head node's namespace holds the bridge. Each execution host has a namespace of its own, joined to it.
make_hosts() {
    ip netns add "$namespace" || skip "this machine does not allow network namespaces."
    # With loopback alone, Slurm cannot resolve any address.
    ip -n "$namespace" link set lo up
    ip -n "$namespace" link add bridge0 type bridge
    ip -n "$namespace" address add "$subnet.1/24" dev bridge0
    ip -n "$namespace" link set bridge0 up

    mkdir -p "$lab"/etc/{pam.d,slurm,sudoers.d} "$lab/home/root"
    install -d -g users -m 775 "$lab/syslog"
    printf '127.0.0.1 localhost\n%s.1 head\n' "$subnet" >"$lab/etc/hosts"
    local host number=1
    for host in "${execution_hosts[@]}"; do
        number=$((number + 1))
        ip netns add "$namespace-$host"
        ip -n "$namespace" link add "$host" type veth peer name eth0 netns "$namespace-$host"
        ip -n "$namespace" link set "$host" master bridge0 up
        ip -n "$namespace-$host" address add "$subnet.$number/24" dev eth0
        ip -n "$namespace-$host" link set eth0 up
        ip -n "$namespace-$host" link set lo up
        echo "$subnet.$number $host" >>"$lab/etc/hosts"
    done
    echo "$subnet.$number" oak0{1..8} >>"$lab/etc/hosts"
    make_users
}

# root logs in with a key. alice has a password and sudo; bob has neither sudo nor plain password logins.
# carol needs a key, her password and a one-time code. tcsh, zsh and fish have those shells, and chatter.
# The others belong to the stand-ins.
make_users() {
    local hash uid=61000 user
    mkdir -m 700 "$lab/client"
    openssl rand -hex 16 >"$lab/client/password"
    hash=$(openssl passwd -6 -stdin <"$lab/client/password")

    echo "root:x:0:0::$lab/home/root:/bin/bash" >"$lab/etc/passwd"
    grep -E '^(sshd|nobody|munge|slurm):' /etc/passwd >>"$lab/etc/passwd"
    cp /etc/group "$lab/etc/group"
    install -m 600 /dev/stdin "$lab/etc/shadow" <<<'root:*:19000::::::'
    local -A shells=([wincmd]=$lab/windows/cmd [winps]=$lab/windows/powershell
                     [tcsh]=/usr/bin/tcsh [zsh]=/usr/bin/zsh [fish]=/usr/bin/fish)
    for user in alice bob moab guest wincmd winps carol tcsh zsh fish; do
        uid=$((uid + 1))
        echo "$user:x:$uid:100::$lab/home/$user:${shells[$user]:-/bin/bash}" >>"$lab/etc/passwd"
        echo "$user:$hash:19000::::::" >>"$lab/etc/shadow"
        install -d -o "$uid" -g 100 "$lab/home/$user"
    done
    install -m 440 /dev/stdin "$lab/etc/sudoers.d/lab" <<<'alice ALL=(root) NOPASSWD: /usr/bin/scontrol'
    printf '%s required pam_unix.so\n' auth account session >"$lab/etc/pam.d/other"
    cat >>"$lab/etc/pam.d/other" <<END
auth sufficient pam_succeed_if.so quiet user != carol
auth required pam_oath.so usersfile=$lab/home/root/codes
END
    make_start_up_files
}

make_start_up_files() {
    local variable variables=(SQUEUE_FORMAT=%u SQUEUE_USERS=root SLURM_TIME_FORMAT=relative TZ=Asia/Kathmandu LC_ALL=de_DE)
    mkdir -p "$lab/home/fish/.config/fish" "$lab/etc/profile.d"
    echo 'echo Welcome; sh -c "echo Your quota is full >&2"; printf "no line end"' |
        tee "$lab/home/tcsh/.tcshrc" "$lab/home/zsh/.zshenv" >"$lab/home/fish/.config/fish/config.fish"
    for variable in "${variables[@]}"; do
        echo "setenv ${variable/=/ }" >>"$lab/home/tcsh/.tcshrc"
        echo "export $variable" | tee -a "$lab/home/zsh/.zshenv" >>"$lab/home/fish/.config/fish/config.fish"
    done
    chown -R --reference="$lab/home/fish" "$lab/home/fish/.config"
    # shellcheck disable=SC2016
    echo 'module() { echo "Loading $2"; export LOADED=$2; }' >"$lab/etc/profile.d/modules.sh"
}

# on_host HOST COMMAND...
on_host() {
    if [[ -s $lab/containers/$1/pid ]]; then
        in_container "$@"
        return
    fi
    local network=$namespace
    [[ $1 == head ]] || network+=-$1
    # shellcheck disable=SC2016
    SGE_ROOT=$lab/gridengine SGE_CELL=default AWS_EC2_METADATA_DISABLED=true ip netns exec "$network" unshare --uts sh -ec '
        hostname "$1"
        for entry in "$2"/etc/*; do
            if [ -e "/etc/${entry##*/}" ]; then mount --bind "$entry" "/etc/${entry##*/}"; fi
        done
        if [ -e "$2/arch" ]; then mount --bind "$2/arch" /usr/share/gridengine/util/arch; fi
        if [ -e "$2/newer-slurm/fstab" ]; then mount --all --fstab "$2/newer-slurm/fstab"; fi
        mount --bind "$2/syslog" /var/log
        mount --bind /bin/true /bin/dmesg
        if [ "$1" = z3 ] && [ -e "$2/moab" ]; then mount --bind "$2/moab/node-spool" "$2/moab/spool"; fi
        cd "$2/home/root"
        shift 2
        exec "$@"' sh "$1" "$lab" "${@:2}"
}

# Succeeds once nothing is left to end.
end_processes() {
    local pids
    mapfile -t pids < <(ip netns pids "$1")
    ((${#pids[@]} == 0)) || { kill -KILL "${pids[@]}"; return 1; }
}

remove_hosts() {
    local network
    for network in "/run/netns/$namespace" "/run/netns/$namespace"-z*; do
        [[ -e $network ]] || continue
        network=${network##*/}
        wait_until end_processes "$network"
        ip netns delete "$network"
    done
}
