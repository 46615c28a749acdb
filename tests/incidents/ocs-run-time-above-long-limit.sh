# A job asks for three days in a queue of 36 hours, which qstat shows as 1:12:00:00.
# Scheduler: ocs
# Ask: why 1
# Rule: why.limit
# Says: h_rt=1:12:00:00 of queue all.q

stage() {
    on head 'qconf -mattr queue h_rt 36:00:00 all.q'
    as alice 'qsub -l h_rt=72:00:00 -b y -o /dev/null -j y true'
}
