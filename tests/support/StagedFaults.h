#pragma once

#include <QList>
#include <QString>

namespace deck::test {

/// A fault for the lab, and how it must be named.
struct StagedFault {
    const char* name;
    const char*
        stage;        ///< If its last line of output is a job's id, `why` is asked about that job, and else `diagnose`.
    const char* rule; ///< Of the first finding.
    const char* words; ///< In its summary or evidence.
    const char* mend = "true";

    /// Of its snapshot.
    QString fileName() const { return QString(name).toLower().replace(' ', '-'); }
};

/// Shell functions for the lines below.
inline constexpr auto stagingHelpers = R"(
    job() { sbatch --parsable -D /tmp -o /dev/null --wrap 'exec sleep 600' "$@"; }
    running() { id=$(job "$@"); until squeue -h -j $id -t running | grep -q .; do sleep 0.1; done; }
    limit() { sacctmgr -i modify "$@" >/dev/null; }
    task() { qsub -terse -b y -o /dev/null -j y "$@" sleep 600; }
)";

inline const QList<StagedFault> slurmFaults{
    {"prolog", "mkdir scratch/broken; touch scratch/broken/n03; job -w n03 >/dev/null", "node.out-of-service",
     "Prolog error"},
    {"down", "scontrol update nodename=n[08-09] state=down reason='PDU 4 tripped'", "node.out-of-service",
     "2 nodes down (PDU 4 tripped): n[08-09]"},
    {"drained node", "scontrol update nodename=n05 state=drain reason='DIMM B2'; job -w n05", "why.nodes-unavailable",
     "because: DIMM B2"},
    {"partition down", "scontrol update partitionname=debug state=down; job -p debug >/dev/null 2>&1", "queue.stopped",
     "debug starts no jobs", "scontrol update partitionname=debug state=up"},
    {"partition time", "job -p debug -t 45 2>/dev/null", "why.queue-limit", "30"},
    {"partition nodes", "scontrol update partitionname=debug MaxNodes=2; job -p debug -N 3 >/dev/null 2>&1",
     "jobs.can-never-start", "needs 3 nodes, over the limit of 2",
     "scontrol update partitionname=debug MaxNodes=UNLIMITED"},
    // Slurm 24.11 would refuse to queue it.
    {"too many nodes",
     "scontrol update partitionname=debug Nodes=n[01-06]; id=$(job -p debug -N 6 --hold); "
     "scontrol update partitionname=debug Nodes=n[01-04]; scontrol release $id; echo $id",
     "why.never-fits", "6 nodes"},
    {"licence", "running -L solver:2; job -L solver:1", "why.licence", "licence solver: 2 of 2 in use"},
    {"dependency", "running -J first; job -d afterok:$id", "why.dependency", "Running"},
    {"broken dependency", "running; job -d afterok:$id; scancel $id", "why.broken-dependency", "DependencyNever"},
    {"begin time", "job --begin now+2hours", "why.begin-time", "may not start before"},
    {"user hold", "job --hold", "why.user-hold", "JobHeldUser"},
    {"maintenance",
     "scontrol create reservation reservationname=firmware start=now+1hour duration=60 nodes=n[01-32] users=bob "
     "flags=maint >/dev/null; job -t 120",
     "why.reservation", "firmware"},
    {"QOS jobs", "limit qos normal set MaxJobsPerUser=1; running --uid alice; job --uid alice", "why.limit",
     "MaxJobsPU=1 of QOS normal", "limit qos normal set MaxJobsPerUser=-1"},
    {"account CPUs", "limit account research set GrpTRES=cpu=10; running --uid bob -n 8; job --uid alice -n 4",
     "why.limit", "GrpTRES=cpu=10 of account research", "limit account research set GrpTRES=cpu=-1"},
    {"QOS wall", "limit qos normal set MaxWall=10; job --uid alice -t 20 >/dev/null", "jobs.can-never-start",
     "allows only 10 min for each job", "limit qos normal set MaxWall=-1"},
    {"array throttle", "job -a 1-5%1", "why.limit", "array's own limit"},
    {"GPUs", "running -N 2 --gres gpu:2; job --gres gpu:1", "why.resources", "too busy"},
    {"GPUs of a job", "running -N 2 --gres gpu:2; job --gpus 1", "why.resources", "1 GPU"},
    {"named node", "running -w n01 -n 8; job -w n01", "why.resources", "asks for n01 by name"},
    {"whole nodes", "running -p debug -N 4; job -p debug --exclusive", "why.resources", "no other job on its nodes"},
    {"singleton", "running -J solo; job -J solo -d singleton", "why.dependency", "singleton"},
    {"QOS over association",
     "limit user alice set MaxWall=10; limit qos normal set MaxWall=600; running -w n01 -n 8; job --uid alice -t 60 -w "
     "n01",
     "why.resources", "n01", "limit user alice set MaxWall=-1; limit qos normal set MaxWall=-1"},
    {"account not allowed",
     "id=$(job --uid alice -p debug --hold); scontrol update partitionname=debug DenyAccounts=research; "
     "scontrol release $id",
     "jobs.can-never-start", "not permitted", "scontrol update partitionname=debug DenyAccounts="},
    {"QOS not allowed",
     "id=$(job --uid alice -p debug --hold); scontrol update partitionname=debug DenyQos=normal; scontrol release $id",
     "jobs.can-never-start", "not permitted", "scontrol update partitionname=debug DenyQos="},
    {"jobs ahead", "running -p debug -N 4 --exclusive; job -p debug -N 4 >/dev/null; job -p debug --nice=9000",
     "why.jobs-ahead", "of root has priority"},
    {"silent backup", "echo SlurmctldHost=z1 >>~/../../etc/slurm/slurm.conf; scontrol reconfigure",
     "cluster.controller-silent", "backup controller on z1",
     "sed -i /^SlurmctldHost=z1/d ~/../../etc/slurm/slurm.conf; scontrol reconfigure"},
    // Last, because the accounting remembers it.
    {"black hole",
     "for n in 11 11 11 11 11 11 12 13 14 15 16 17; do sbatch -Q -J solve -w n$n -o /dev/null --wrap "
     "'[ $SLURMD_NODENAME != n11 ]'; done",
     "node.swallows-jobs", "Jobs keep failing on n11"},
};

inline const QList<StagedFault> gridEngineFaults{
    {"load alarm", "echo 4.1 >$SGE_ROOT/load", "queue.load-alarm", "np_load_avg=4.1"},
    {"missing folder", "task -wd /no/such/folder >/dev/null", "jobs.in-error", "/no/such/folder"},
    {"queue error", "qconf -rattr queue prolog /bin/false all.q@z1 >/dev/null 2>&1; task -l h=z1 >/dev/null",
     "queue.in-error", "z1"},
    {"disabled host", "qmod -d all.q@z2 >/dev/null; task -l h=z2", "why.nodes-unavailable", "z2"},
    {"predecessor", "task -hold_jid $(task)", "why.dependency", "depends on job"},
    {"run time", "qconf -mattr queue h_rt 1:00:00 all.q >/dev/null 2>&1; task -l h_rt=7200", "why.limit",
     "h_rt=01:00:00 of queue all.q"},
    {"quota",
     "printf '{\\nname one\\nenabled TRUE\\nlimit users * to slots=1\\n}\\n' >scratch/rule; "
     "qconf -Arqs scratch/rule >/dev/null 2>&1; task >/dev/null; task",
     "why.limit", "slots=1 in rule one/1", "qconf -drqs one"},
    {"architecture", "task -l arch=sol-sparc64 >/dev/null; task -t 1-20 >/dev/null", "jobs.can-never-start",
     "sol-sparc64"},
    {"memory", "task -l mem_free=9000G", "why.never-fits", "can give even when it is empty"},
    {"start time", "task -a 203701010000", "why.begin-time", "may not start before"},
    {"full", "task -t 1-12 >/dev/null; task -q 'all*'", "why.resources", "too busy"},
};

} // namespace deck::test
