# A healthy cluster of Torque, without Moab.
# Scheduler: torque
# Hosts: 4

stage() { :; }
