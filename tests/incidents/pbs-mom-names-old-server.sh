# A node was reinstalled from an image with the former server in pbs.conf.
# Scheduler: pbs
# Ask: diagnose
# Rule: node.out-of-service
# Says: names oldhead as the server

stage() {
    stop_daemon z3 pbs_mom
    on z3 'sed -i s/^PBS_SERVER=.*/PBS_SERVER=oldhead/ /etc/pbs.conf; echo "10.213.0.99 oldhead" >>/etc/hosts'
    start_daemon z3 pbs_mom
    await 'pbsnodes z3 | grep "state = .*down"'
}
