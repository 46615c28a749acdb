# A cancelled job's process outlived UnkillableStepTimeout, and has ended since. The node is drained.
# Scheduler: slurm
# Ask: diagnose
# Rule: node.out-of-service
# Says: than the 5 s of UnkillableStepTimeout, and has gone since
# Says: Resume the node
# Never: reboot

configure() {
    set_slurm UnkillableStepTimeout=5 KillWait=1
}

stage() {
    as alice "sbatch -Q -w z1 --wrap 'echo \$\$ >pid; exec sleep 600'"
    await "test -s ../alice/pid"
    # A tracer that asks to see the process exit holds it there.
    on z1 'setsid --fork python3 -c "
import ctypes, os, sys, time
ctypes.CDLL(None).ptrace(0x4206, int(sys.argv[1]), 0, 0x40)
open(\"/run/tracer.pid\", \"w\").write(str(os.getpid()))
time.sleep(600)" $(cat ../alice/pid) >/dev/null 2>&1; until [ -s /run/tracer.pid ]; do sleep 0.1; done'
    on head 'scancel 1'
    await "sinfo -R | grep 'Kill task failed'"
    on z1 'kill $(cat /run/tracer.pid)'
    await '! squeue -h | grep .'
}
