# A submit filter and a failing epilog both log words that must not reach a snapshot.
# Scheduler: slurm
# Ask: diagnose
# Rule: node.out-of-service
# Says: The Epilog script

configure() {
    install /dev/stdin "$lab/etc/slurm/epilog" <<'END'
#!/bin/sh
printf 'Private thesis\nPrivate project: No space left on device\n'
exit 1
END
    cat >"$lab/etc/slurm/job_submit.lua" <<'END'
function slurm_job_submit() slurm.log_error("Private grant") return slurm.SUCCESS end
function slurm_job_modify() return slurm.SUCCESS end
END
    set_slurm Epilog=/etc/slurm/epilog JobSubmitPlugins=lua
}

stage() {
    as alice 'sbatch -t 10 --wrap true'
    await 'sinfo -h -t drained -o %N | grep z'
}
