# pbs_mom does not start after an edit of its configuration.
# Scheduler: pbs
# Ask: diagnose
# Rule: node.out-of-service
# Says: cannot read a line of mom_priv/config

stage() {
    stop_daemon z1 pbs_mom
    on z1 'echo "\$restrict_users true" >>/var/spool/pbs/mom_priv/config'
    start_daemon z1 pbs_mom || true
    await 'pbsnodes z1 | grep "state = .*down"'
}
