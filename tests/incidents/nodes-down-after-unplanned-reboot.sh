# All nodes went down within the same minutes and stay down, although they are running. Jobs wait.
# Cause: they rebooted without Slurm having asked. With ReturnToService=1 such nodes stay down until somebody resumes them.
# Scheduler: slurm
# Ask: diagnose
# Rule: node.out-of-service
# Says: with ReturnToService=1 a node stays down after a reboot
# Login: alice

stage() {
    for host in z1 z2 z3; do stop_daemon $host slurmd KILL; done
    # Boot times count in whole seconds, and must be later than the last answer.
    await "[ \$(date +%s) -gt $(($(date +%s) + 2)) ]"
    # The hosts share a kernel, so -b stands for the new boot time.
    for host in z1 z2 z3; do on $host 'slurmd -b' </dev/null >/dev/null 2>&1; done
    await '[ "$(sinfo -h -N -t down -o %E | grep -c "unexpectedly rebooted")" = 3 ]'
    as alice 'sbatch -t 60 --wrap "sleep 600"'
    await 'squeue -h -j 1 -o %r | grep -E "ReqNodeNotAvail|DOWN"'
}
