# Three nodes went down at about the same time, each for a reason of its own.
# Scheduler: slurm
# Ask: diagnose
# Rule: node.out-of-service
# Says: z1. slurmd is not running there. Its log shows no shutdown
# Says: z2. slurmd runs and listens there, but a firewall
# Says: z3. The clock there is 20 min behind
# Never: Next:

configure() {
    set_slurm SlurmdTimeout=10
}

stage() {
    stop_daemon z1 slurmd KILL
    on head "ip rule add to $subnet.3 ipproto tcp dport 6818 prohibit"
    stop_daemon z3 munged
    on z3 'setpriv --reuid munge --regid munge --clear-groups \
        env LD_PRELOAD=$(echo /usr/lib/*/faketime/libfaketimeMT.so.1) FAKETIME=-20m munged'
    await '[ "$(sinfo -h -t down -o %N)" = "z[1-3]" ]'
}
