# MariaDB and slurmdbd, which keep Slurm's finished jobs.

# create_database SOCKET. slurmdbd would do that after a failed connection, which breaks the client of MariaDB 11.8.9.
create_database() {
    on_host head mariadb-admin --no-defaults --socket="$1" create slurm_acct_db
}

start_accounting() {
    local options=(--no-defaults --datadir="$lab/mariadb" --user=root --innodb-flush-log-at-trx-commit=0
                   --innodb-log-file-size=16M --debug-no-sync)
    on_host head mariadb-install-db "${options[@]}" --skip-test-db >"$lab/log/mariadb.log" 2>&1
    # Without passwords, because nothing outside the namespace can reach the port, nor anybody but root the socket.
    on_host head setsid --fork mariadbd "${options[@]}" --skip-grant-tables --bind-address=127.0.0.1 \
        --socket="$lab/mariadb/socket" </dev/null >>"$lab/log/mariadb.log" 2>&1
    wait_until mariadb-admin --no-defaults --socket="$lab/mariadb/socket" ping
    create_database "$lab/mariadb/socket"

    install -m 600 /dev/stdin "$lab/etc/slurm/slurmdbd.conf" <<END
AuthInfo=socket=$lab/munge/socket
DbdHost=head
SlurmUser=root
PidFile=$lab/slurm/slurmdbd.pid
LogFile=$lab/log/slurmdbd.log
StorageType=accounting_storage/mysql
StorageHost=127.0.0.1
StorageUser=root
${slurm_root:+PluginDir=$slurm_libraries/slurm-wlm}
END
    on_host head env -i PATH="$PATH" slurmdbd
    wait_until on_host head sacctmgr --immediate add cluster lab
    on_host head sacctmgr --immediate add account research >/dev/null
    on_host head sacctmgr --immediate add user alice,bob account=research >/dev/null
}
