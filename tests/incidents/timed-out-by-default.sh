# A job names no time, and Slurm has forgotten it by now. Its QOS allows less than its partition.
# Scheduler: slurm
# Ask: why 1
# Rule: ended.time-limit
# Says: time limit of 1 min. That limit is the DefaultTime of partition batch
# Says: up to 2 d

configure() {
    set_slurm 'PartitionName=batch Nodes=ALL Default=YES DefaultTime=1 MaxTime=14-0' MinJobAge=2
}

stage() {
    on head 'sacctmgr -i modify qos normal set MaxWall=2-0'
    as alice 'sbatch --wrap "sleep 600"'
    patience=250 await 'sacct -anX -o state | grep TIMEOUT && ! scontrol show job 1'
}
