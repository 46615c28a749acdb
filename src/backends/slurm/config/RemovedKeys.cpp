#include "backends/slurm/config/RemovedKeys.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace deck::slurm {
namespace {

/// What `scontrol show config` prints for a key that the file lacks, without its unit, as a regular expression. They
/// are those of Slurm 22.05, 24.11 and 26.05.
QHash<QString, QString> defaultsOf(const QVersionNumber& version)
{
    const bool isBefore2311 = version < QVersionNumber(23, 11);
    return {{"AccountingStorageHost", "localhost|"},
            {"AccountingStoragePort", "6819|0"},
            {"AccountingStorageTRES", "cpu,mem,energy,node,billing,fs/disk,vmem,pages"},
            {"AuthType", "auth/munge"},
            {"BatchStartTimeout", "10"},
            {"BcastExclude", "/lib,/usr/lib,/lib64,/usr/lib64"},
            {"CpuFreqDef", "Unknown"},
            {"CpuFreqGovernors", "OnDemand,Performance,UserSpace"},
            {"CredType", "cred/munge"},
            {"EioTimeout", "60"},
            {"EpilogMsgTime", "2000"},
            {"FairShareDampeningFactor", "1"},
            {"FirstJobId", "1"},
            {"GetEnvTimeout", "2"},
            {"GpuFreqDef", "high,memory=high|"},
            {"GroupUpdateForce", "1|yes"},
            {"GroupUpdateTime", "600"},
            {"HashPlugin", "hash/k12"},
            {"HealthCheckNodeState", "ANY"},
            {"InteractiveStepOptions", "--interactive --preserve-env --pty .SHELL"},
            {"JobAcctGatherFrequency", "30"},
            {"JobCompHost", "localhost"},
            {"JobCompLoc", "/var/log/slurm_jobcomp.log|"},
            {"JobCompUser", "root"},
            {"JobRequeue", "1|yes"},
            {"KillWait", "30"},
            {"LaunchType", "launch/slurm"},
            {"LogTimeFormat", "iso8601_ms"},
            {"MailProg", "(/usr)?/bin/mail"},
            {"MaxArraySize", "1001"},
            {"MaxBatchRequeue", "5"},
            {"MaxJobCount", "10000"},
            {"MaxJobId", "67043328"},
            {"MaxStepCount", "40000"},
            {"MaxTasksPerNode", "512"},
            {"MessageTimeout", "10"},
            {"MinJobAge", "300"},
            {"PluginDir", "/usr(/local)?/lib[^:]*/slurm[^:/]*"},
            {"PreemptExemptTime", "00:00:00"},
            {"PrEpPlugins", "prep/script"},
            {"PriorityCalcPeriod", "00:05:00"},
            {"PriorityDecayHalfLife", "7-00:00:00"},
            {"PriorityMaxAge", "7-00:00:00"},
            {"PriorityType", isBefore2311 ? "priority/basic" : "priority/multifactor"},
            {"ProctrackType", "proctrack/cgroup"},
            {"PrologEpilogTimeout", "65534"},
            {"PropagateResourceLimits", "ALL"},
            {"ResumeRate", "300"},
            {"ResumeTimeout", "60"},
            {"RoutePlugin", "route/default"},
            {"SchedulerTimeSlice", "30"},
            {"SchedulerType", "sched/backfill"},
            {"SelectType", isBefore2311 ? "select/linear" : "select/cons_tres"},
            {"SelectTypeParameters", isBefore2311 ? "NONE" : "CR_CORE_MEMORY"},
            {"SlurmctldDebug", "info"},
            {"SlurmctldPidFile", "(/var)?/run/slurmctld.pid"},
            {"SlurmctldPort", "6817"},
            {"SlurmctldTimeout", "120"},
            {"SlurmdDebug", "info"},
            {"SlurmdPidFile", "(/var)?/run/slurmd.pid"},
            {"SlurmdPort", "6818"},
            {"SlurmdSpoolDir", "/var/spool/slurmd"},
            {"SlurmdTimeout", "300"},
            {"SlurmdUser", R"(root\(0\))"},
            {"SlurmUser", R"(root\(0\))"},
            {"SrunPortRange", "0-0"},
            {"StateSaveLocation", "/var/spool"},
            {"SuspendRate", "60"},
            {"SuspendTime", "INFINITE|NONE"},
            {"SuspendTimeout", "30"},
            {"TaskPluginParam", R"(\(null type\))"},
            {"TCPTimeout", "2"},
            {"TmpFS", "/tmp"},
            {"TopologyPlugin", "topology/(none|default|flat)"},
            {"TreeWidth", "50|16"},
            {"UnkillableStepTimeout", "60"}};
}

} // namespace

QStringList keysRemovedFrom(const ConfigurationText::Values& file, const QMap<QString, QString>& running)
{
    // Those in capitals are no settings, and Slurm works the others out, or takes them from mpi.conf.
    static const QRegularExpression derived("^([A-Z_]+|MaxDBDMsgs|MaxNodeCount|PMIx.*)$");
    const QString nothing = R"(|none|no|off|0|unlimited|\w+/none)";
    const QHash<QString, QString> defaults = defaultsOf(QVersionNumber::fromString(running["SLURM_VERSION"]));

    QStringList removed;
    for (const auto& [key, value] : running.asKeyValueRange()) {
        const bool isInFile =
            file.contains(key.toLower()) || (key == "SlurmctldHost" && file.contains("controlmachine"));
        const QRegularExpression usual("^(" + defaults.value(key, nothing) + ")( [a-z/]+)?$",
                                       QRegularExpression::CaseInsensitiveOption);
        if (!isInFile && !key.contains(derived) && !value.contains(usual))
            removed << key;
    }
    return removed;
}

} // namespace deck::slurm
