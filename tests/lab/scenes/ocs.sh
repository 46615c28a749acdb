# A healthy cluster of Open Cluster Scheduler.
# Scheduler: ocs

stage() { :; }
