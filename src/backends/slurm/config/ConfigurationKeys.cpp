#include "backends/slurm/config/ConfigurationKeys.h"

#include "backends/slurm/PartitionLimits.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace deck::slurm {
namespace {

using Key = ConfigurationKey;

constexpr qint64 largestCount = 2'000'000'000;
constexpr auto listOfNames = R"([\w.-]+(,[\w.-]+)*)";

Key numberKey(const QString& name, qint64 least, qint64 most, const QString& help)
{
    return {.name = name, .help = help, .least = least, .most = most};
}

Key keyOfType(Key::Type type, const QString& name, const QString& help, const QStringList& choices = {})
{
    return {.name = name, .help = help, .type = type, .least = 1, .most = largestCount, .choices = choices};
}

Key atRestart(Key key)
{
    key.effect = Key::Effect::AtRestart;
    return key;
}

Key usually(const QString& value, Key key)
{
    key.usual = value;
    return key;
}

Key shaping(Key key)
{
    key.shapesNode = true;
    return key;
}

QList<Key> memoryKeys()
{
    using enum Key::Type;
    return {keyOfType(Memory, "DefMemPerCPU", Tr::tr("MiB for each CPU, if a job does not ask for memory")),
            keyOfType(Memory, "DefMemPerNode", Tr::tr("MiB on each node, if a job does not ask for memory")),
            keyOfType(Memory, "MaxMemPerCPU", Tr::tr("The most MiB that a job gets for each CPU")),
            keyOfType(Memory, "MaxMemPerNode", Tr::tr("The most MiB that a job gets on a node"))};
}

QList<Key> priorityKeys()
{
    using enum Key::Type;
    QList<Key> keys;
    for (const char* factor : {"Age", "Assoc", "Fairshare", "JobSize", "Partition", "QOS"})
        keys << numberKey(QString("PriorityWeight") + factor, 0, largestCount,
                          Tr::tr("The weight of this factor in a job's priority"));
    return keys << keyOfType(Text, "PriorityWeightTRES", Tr::tr("Weights of resources, such as CPU=1000,Mem=500"),
                             {R"([\w/:]+=-?\d{1,10}(,[\w/:]+=-?\d{1,10})*)"})
                << keyOfType(Time, "PriorityDecayHalfLife", Tr::tr("After this time, past use counts half"))
                << keyOfType(Time, "PriorityMaxAge", Tr::tr("Waiting time at which the age factor is at its maximum"))
                << keyOfType(Choice, "PriorityFavorSmall", Tr::tr("Whether small jobs gain from the size factor"),
                             {"YES", "NO"})
                << keyOfType(Words, "PriorityFlags", Tr::tr("How the factors are worked out"),
                             {"ACCRUE_ALWAYS", "CALCULATE_RUNNING", "DEPTH_OBLIVIOUS", "NO_FAIR_TREE", "INCR_ONLY",
                              "MAX_TRES", "NO_NORMAL_ALL", "NO_NORMAL_ASSOC", "NO_NORMAL_PART", "NO_NORMAL_QOS",
                              "NO_NORMAL_TRES", "SMALL_RELATIVE_TO_TIME"})
                << atRestart(keyOfType(Choice, "PriorityType", Tr::tr("By factors, or first come, first served"),
                                       {"priority/multifactor", "priority/basic"}));
}

QList<Key> clusterKeys()
{
    using enum Key::Type;
    const QString option =
        "(bf_continue|bf_busy_nodes|bf_running_job_reserve|bf_one_resv_per_job|bf_licenses|defer|nohold_on_prolog_fail|"
        "assoc_limit_stop|"
        "pack_serial_at_end|(bf_(interval|max_job_(assoc|part|start|test|user|user_part|array_resv)|max_time|min_age_"
        "reserve|min_prio_reserve|"
        "resolution|window|yield_interval|yield_sleep)|default_queue_depth|max_array_tasks|max_sched_time|sched_"
        "interval)=[1-9]\\d{0,6}|"
        "(batch_sched_delay|max_rpc_cnt|partition_job_depth|sched_max_job_start|sched_min_interval)=\\d{1,7})";
    const QString debugHelp = Tr::tr("How much the daemon logs");
    const QStringList levels{"error", "info", "verbose", "debug", "debug2", "debug3"};
    // Shorter timeouts would mark healthy nodes as down, which ends their jobs.
    return memoryKeys() + priorityKeys()
           << numberKey("UnkillableStepTimeout", 5, 65533,
                        Tr::tr("Seconds that a killed process has to end, before its node is drained"))
           << numberKey("KillWait", 1, 65533, Tr::tr("Seconds between SIGTERM and SIGKILL"))
           << numberKey("MessageTimeout", 5, 100, Tr::tr("Seconds that a request may take"))
           << numberKey("SlurmdTimeout", 60, 65533, Tr::tr("Seconds of silence after which a node is marked as down"))
           << numberKey("SlurmctldTimeout", 30, 65533,
                        Tr::tr("Seconds of silence after which the backup controller takes over"))
           << numberKey("BatchStartTimeout", 10, 65533, Tr::tr("Seconds that a job has to start on its node"))
           << numberKey("PrologEpilogTimeout", 30, 65533, Tr::tr("Seconds that a prolog or epilog may run"))
           << numberKey("MinJobAge", 2, largestCount,
                        Tr::tr("Seconds for which the controller remembers a job that has ended"))
           << numberKey("MaxArraySize", 1, 4'000'001, Tr::tr("One more than the highest index of a task"))
           << atRestart(
                  numberKey("MaxJobCount", 100, 10'000'000, Tr::tr("Jobs and tasks that the controller can hold")))
           << numberKey(
                  "ReturnToService", 0, 2,
                  Tr::tr("When a down node returns by itself: 0 never, 1 if it was only not responding, 2 always"))
           << numberKey("JobRequeue", 0, 1, Tr::tr("Whether jobs may be requeued unless they say otherwise"))
           << numberKey("HealthCheckInterval", 10, 65533, Tr::tr("Seconds between runs of the health check"))
           << keyOfType(Choice, "EnforcePartLimits",
                        Tr::tr("Whether a job over its partition's limits is refused at once"), {"NO", "ANY", "ALL"})
           << keyOfType(Text, "SchedulerParameters",
                        Tr::tr("Options of scheduling and backfill, such as bf_window=20160,bf_continue"),
                        {option + "(," + option + ")*"})
           << atRestart(keyOfType(Choice, "SchedulerType", Tr::tr("Whether small jobs may fill gaps"),
                                  {"sched/backfill", "sched/builtin"}))
           << atRestart(keyOfType(Words, "AccountingStorageEnforce",
                                  Tr::tr("Which accounting settings are enforced on jobs"),
                                  {"associations", "limits", "qos", "safe"}))
           << keyOfType(Words, "ReconfigFlags", Tr::tr("Which run-time changes survive a reconfigure"),
                        {"KeepPartInfo", "KeepPartState"})
           << keyOfType(Text, "RebootProgram", Tr::tr("Full path and arguments of the program that reboots a node"),
                        {R"(/[\w./+-]+( [\w./+-]+)*)"})
           << numberKey("ResumeTimeout", 10, 65533, Tr::tr("Seconds that a node has to boot"))
           << numberKey("SuspendTimeout", 1, 65533, Tr::tr("Seconds that a node has to power down"))
           << numberKey("ResumeRate", 0, 60000, Tr::tr("Nodes that are started in a minute"))
           << numberKey("SuspendRate", 0, 60000, Tr::tr("Nodes that are powered down in a minute"))
           << numberKey("SuspendTime", 1, largestCount, Tr::tr("Idle seconds after which a node is powered down"))
           << keyOfType(Text, "SuspendExcNodes", Tr::tr("Nodes that stay up, such as c[1-4]:2"), {R"([\w.,:\[\]-]+)"})
           << keyOfType(Choice, "SlurmctldDebug", debugHelp, levels)
           << keyOfType(Choice, "SlurmdDebug", debugHelp, levels);
}

QList<Key> partitionKeys()
{
    using enum Key::Type;
    return QList{
               usually("UP", keyOfType(Choice, "State",
                                       Tr::tr("UP; DOWN starts no jobs; DRAIN accepts none; INACTIVE does neither"),
                                       {"UP", "DOWN", "DRAIN", "INACTIVE"})),
               usually("UNLIMITED", keyOfType(Time, "MaxTime", Tr::tr("Time limit of one job"))),
               usually("NONE", keyOfType(Time, "DefaultTime", Tr::tr("Time limit of a job that does not set its own"))),
               usually("UNLIMITED", numberKey("MaxNodes", 1, largestCount, Tr::tr("Maximum nodes per job"))),
               numberKey("MinNodes", 0, largestCount, Tr::tr("Minimum nodes per job")),
               usually("UNLIMITED",
                       numberKey("MaxCPUsPerNode", 1, 65533, Tr::tr("CPUs of each node that this partition may use"))),
               keyOfType(Text, "Nodes", Tr::tr("A host list, or ALL"), {R"([\w.,\[\]-]+)"}),
               keyOfType(Choice, "Default", Tr::tr("Whether jobs that name no partition go here"), {"YES", "NO"}),
               usually("NO", keyOfType(Choice, "Hidden",
                                       Tr::tr("Whether users see the partition only when they list all partitions"),
                                       {"YES", "NO"})),
               usually("NO", keyOfType(Text, "OverSubscribe",
                                       Tr::tr("NO, EXCLUSIVE, or YES:N or FORCE:N for N jobs on a core"),
                                       {R"(NO|EXCLUSIVE|(YES|FORCE)(:[1-9]\d{0,3})?)"})),
               usually("ALL", keyOfType(Text, "AllowAccounts", Tr::tr("Accounts that may use the partition, or ALL"),
                                        {listOfNames})),
               usually("ALL", keyOfType(Text, "AllowGroups", Tr::tr("Groups that may use the partition, or ALL"),
                                        {listOfNames})),
               usually("ALL",
                       keyOfType(Text, "AllowQos", Tr::tr("QOS that may use the partition, or ALL"), {listOfNames})),
               numberKey("PriorityJobFactor", 0, 65533, Tr::tr("The partition's factor in the priority of its jobs")),
               numberKey("SuspendTime", 1, largestCount, Tr::tr("Idle seconds after which a node is powered down"))} +
           memoryKeys();
}

QList<Key> nodeKeys()
{
    using enum Key::Type;
    QList<Key> keys{keyOfType(Memory, "RealMemory", Tr::tr("MiB, a little less than “slurmd -C” finds")),
                    shaping(keyOfType(Text, "Gres", Tr::tr("Devices, such as gpu:a100:4"),
                                      {R"(\w+(:[\w.-]+)?:\d{1,9}(,\w+(:[\w.-]+)?:\d{1,9})*)"})),
                    keyOfType(Text, "Features", Tr::tr("Feature names that jobs can ask for"), {listOfNames}),
                    numberKey("Weight", 1, largestCount, Tr::tr("Nodes of lower weight are used first")),
                    numberKey("TmpDisk", 0, largestCount, Tr::tr("MiB of temporary space"))};
    for (const char* name : {"CPUs", "Sockets", "CoresPerSocket", "ThreadsPerCore"})
        keys << shaping(numberKey(name, 1, 16384, Tr::tr("The value that “slurmd -C” reports")));
    return keys;
}

QString choiceOfKey(const Key& key, const QString& word)
{
    const auto found = std::ranges::find_if(
        key.choices, [&](const QString& choice) { return choice.compare(word, Qt::CaseInsensitive) == 0; });
    return found == key.choices.end() ? QString() : *found;
}

} // namespace

std::optional<QString> ConfigurationKey::normal(const QString& value) const
{
    static const QRegularExpression digits(R"(\A[0-9]{1,10}\z)");
    const auto within = [&](qint64 number) {
        return number >= least && number <= most ? std::optional(QString::number(number)) : std::nullopt;
    };
    if (usual == "UNLIMITED" && (value.toUpper() == usual || value.toUpper() == "INFINITE"))
        return usual;
    QStringList words;
    switch (type) {
    case Type::Number: return within(value.contains(digits) ? value.toLongLong() : -1);
    case Type::Memory: return within(parseSize(value).value_or(Mebibytes{-1}).count);
    case Type::Time: return normalTime(value.toUpper()) == "UNLIMITED" ? std::nullopt : normalTime(value.toUpper());
    case Type::Text:
        return value.contains(QRegularExpression(QRegularExpression::anchoredPattern(choices.first()),
                                                 QRegularExpression::CaseInsensitiveOption))
                   ? std::optional(value)
                   : std::nullopt;
    case Type::Choice: words << choiceOfKey(*this, value); break;
    case Type::Words:
        for (const QString& word : value.split(','))
            words << choiceOfKey(*this, word);
    }
    return words.contains(QString()) ? std::nullopt : std::optional(words.join(','));
}

QString ConfigurationKey::form() const
{
    switch (type) {
    case Type::Number: return Tr::tr("Give a whole number from %1 to %2.").arg(least).arg(most);
    case Type::Memory: return Tr::tr("Give a number of MiB, or a size such as 4G.");
    case Type::Time: return Tr::tr("Give minutes, H:MM:SS or D-HH:MM:SS, up to a year.");
    case Type::Choice:
    case Type::Words: return Tr::tr("Choose from: %1.").arg(choices.join(", "));
    case Type::Text: break;
    }
    return help + '.';
}

bool reconfiguresInPlace(const Settings& running)
{
    return QVersionNumber::fromString(running["SLURM_VERSION"]) < QVersionNumber(23, 11);
}

QList<ConfigurationKey> configurationKeys(ConfigurationScope::Type scope)
{
    if (scope == ConfigurationScope::Type::Cluster)
        return clusterKeys();
    return scope == ConfigurationScope::Type::Partition ? partitionKeys() : nodeKeys();
}

Result<ConfigurationKey> configurationKey(ConfigurationScope::Type scope, const QString& name)
{
    static const QRegularExpression harmful("^(SelectType|SwitchType|ProctrackType|TaskPlugin|Auth|CredType|"
                                            "ClusterName|StateSaveLocation|SlurmdSpoolDir|Slurm(ctl)?d(Host|Port|User)|"
                                            "SlurmUser|PluginDir|GresTypes|Preempt|PriorityTier|OverTimeLimit|"
                                            "InactiveLimit|AccountingStorage(Type|Host|Port))",
                                            QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const ConfigurationKey& key : configurationKeys(scope)) {
        if (key.name.compare(name, Qt::CaseInsensitive) == 0)
            return key;
        names << key.name;
    }
    if (name.contains(harmful))
        return fail(
            ErrorKind::Refused,
            Tr::tr("A change of %1 can end running jobs or stop the controller, so ClusterDeck does not make it.")
                .arg(name),
            Tr::tr("Make it by hand, in a maintenance window."));
    const QString hint =
        scope == ConfigurationScope::Type::Cluster
            ? ' ' + Tr::tr("For a partition or for nodes, start with PartitionName=NAME or NodeName=HOSTLIST.")
            : QString();
    return fail(ErrorKind::BadInput,
                Tr::tr("“%1” is not among the keys whose safe values ClusterDeck knows.").arg(name),
                Tr::tr("Choose from: %1.").arg(names.join(", ")) + hint);
}

} // namespace deck::slurm
