# On a newly deployed cluster, every batch job fails at once with "Permission denied" for a script that the user never wrote.
# Cause: SlurmdSpoolDir lies in a folder that only the slurm user may enter, so a job's user cannot run the spooled copy of the script.
# Scheduler: slurm
# Ask: why 1
# Rule: ended.failed
# Says: SlurmdSpoolDir is in a folder that users cannot enter

configure() {
    local host
    for host in z1 z2 z3; do on "$host" 'install -d -o slurm -m 700 /var/spool/slurm /var/spool/slurm/state'; done
    set_slurm SlurmdSpoolDir=/var/spool/slurm/state
}

stage() {
    as alice 'printf "%s\n" "#!/bin/sh" hostname >test.sh; sbatch -t 10 test.sh; sbatch -t 10 test.sh'
    await '[ "$(sacct -anX -o state | grep -c FAILED)" = 2 ]'
    await "grep 'slurm_script: Permission denied' $lab/home/alice/slurm-1.out"
}
