# A healthy cluster of OpenPBS.
# Scheduler: pbs
# Hosts: 4

stage() { :; }
