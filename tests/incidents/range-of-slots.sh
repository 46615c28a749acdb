# A job takes 3 to 6 slots, in twos, and waits on a full cluster. It can start with 4.
# Scheduler: gridengine
# Ask: why 2
# Rule: why.resources
# Never: Waiting will not help

stage() {
    on head 'printf "%s\n" "pe_name twos" "slots 99" {,x}"user_lists NONE" {start,stop}"_proc_args NONE" \
                 "allocation_rule 2" "control_slaves FALSE" "job_is_first_task TRUE" "urgency_slots min" \
                 "accounting_summary FALSE" "qsort_args NONE" >/tmp/environment
             qconf -Ap /tmp/environment; qconf -aattr queue pe_list twos all.q'
    as bob 'qsub -t 1-12 -b y -o /dev/null -j y sleep 999'
    await '(($(qstat -u bob -s r | grep -c " r ") == 12))'
    as alice 'qsub -pe twos 3-6 -b y -o /dev/null -j y true'
}
