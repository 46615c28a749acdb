# A job is held with “too many failed attempts to run”.
# Scheduler: pbs
# Ask: why 0
# Rule: why.launch-failed
# Says: It happened on z2
# Says: prologue or epilogue failed

stage() {
    on z2 'printf "#!/bin/sh\\nexit 2\\n" | install -m 700 /dev/stdin /var/spool/pbs/mom_priv/prologue'
    as bob 'qsub -l select=1:host=z2 -- /bin/true'
    patience=200 await 'qstat -f 0 | grep "too many failed"'
}
