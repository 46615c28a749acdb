# Nodes go into drain as soon as a job has run on them, and stay there.
# Cause: the container runtime's epilog makes a data folder on local scratch as the job's user, who may not write to its parent.
# Scheduler: slurm
# Ask: diagnose
# Rule: node.out-of-service
# Says: The Epilog script
# Says: epilog failed: rc:1

configure() {
    local host
    for host in z1 z2 z3; do
        on "$host" 'install -d -m 755 /mnt/scratch/containers
                    install /dev/stdin /usr/local/bin/container-epilog' <<'END'
#!/bin/sh
exec /usr/bin/setpriv --reuid "$SLURM_JOB_UID" --regid users --clear-groups /bin/mkdir -p /mnt/scratch/containers/data
END
    done
    set_slurm Epilog=/usr/local/bin/container-epilog
}

stage() {
    as alice 'sbatch -N 2 -t 10 --wrap "srun hostname"'
    await '[ "$(sinfo -h -N -t drained | wc -l)" = 2 ]'
}
