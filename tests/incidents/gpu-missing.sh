# A node that should have four GPUs came back with three, and is invalid.
# Scheduler: slurm
# Ask: diagnose
# Rule: node.out-of-service
# Says: slurmd finds 3 GPUs there, and slurm.conf says 4
# Says: cannot be resumed until then
# Never: Next:

configure() {
    # The nodes of the lab have what they really have, so that Slurm compares it with their lines.
    set_slurm GresTypes=gpu 'NodeName=z[1-3] CPUs=2 RealMemory=1000 Gres=gpu:4'
    sed -i /^SlurmdParameters=/d "$slurm_conf"
    printf 'NodeName=z[1-2] Name=gpu File=/srv/gpu[0-3]\nNodeName=z3 Name=gpu File=/srv/gpu[0-2]\n' >"$lab/etc/slurm/gres.conf"
    for host in z1 z2 z3; do on $host 'for n in 0 1 2 3; do mknod /srv/gpu$n c 1 3; done'; done
    on z3 'rm /srv/gpu3'
}

stage() {
    await 'sinfo -h -n z3 -o %t | grep inval'
}
