# The head node's sshd. socat accepts on loopback and hands each connection to an sshd inside the namespace.

start_ssh() {
    local port=2222 client=$lab/client
    while [[ $(ss -Htan "sport = :$port") ]]; do port=$((port + 1)); done

    mkdir -p "$lab/ssh" /run/sshd
    ssh-keygen -q -t ed25519 -N '' -C lab -f "$lab/ssh/host_key"
    ssh-keygen -q -t ed25519 -N '' -C lab -f "$client/key"
    cp "$client/key.pub" "$lab/ssh/authorized_keys"
    cat >"$lab/ssh/sshd_config" <<END
HostKey $lab/ssh/host_key
AuthorizedKeysFile $lab/ssh/authorized_keys
StrictModes no
SetEnv SGE_ROOT=$lab/gridengine SGE_CELL=default $aws_environment
UsePAM yes
KbdInteractiveAuthentication no
Match User bob
    PasswordAuthentication no
    KbdInteractiveAuthentication yes
END

    echo "$port" >"$client/port"
    echo "[127.0.0.1]:$port $(<"$lab/ssh/host_key.pub")" >"$client/known_hosts"
    cat >"$client/ssh_config" <<END
Host lab
    HostName 127.0.0.1
    Port $port
    User root
    IdentityFile $client/key
    UserKnownHostsFile $client/known_hosts
END
    chown -R "${SUDO_UID:-0}" "$client"

    # socat splits its command at spaces, which the path of this script may hold.
    ln -s "$self" "$lab/lab"
    local sshd="$lab/lab --name $name run /usr/sbin/sshd -i -f $lab/ssh/sshd_config -E $lab/log/sshd.log"
    setsid socat "TCP4-LISTEN:$port,bind=127.0.0.1,reuseaddr,fork,nodelay" "EXEC:$sshd,nofork" \
        </dev/null >"$lab/log/socat.log" 2>&1 &
    echo $! >"$lab/ssh/socat.pid"
    wait_until ssh -n -F "$client/ssh_config" -o BatchMode=yes lab true
}

stop_ssh() {
    local pid
    pid=$(cat "$lab/ssh/socat.pid" 2>/dev/null) || return 0
    # After a reboot the number may belong to something else.
    if grep -qsF "$lab/lab" "/proc/$pid/cmdline"; then kill "$pid"; fi
}
