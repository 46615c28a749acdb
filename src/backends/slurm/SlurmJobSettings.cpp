#include "backends/slurm/SlurmJobSettings.h"

#include "base/Text.h"

#include <QSet>

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// The partition's own, or else the cluster's. Zero for none.
qint64 memorySetting(const JobSettings& settings, const QString& key)
{
    const qint64 own = settings.partition[key].toLongLong();
    return own > 0 ? own : settings.configuration[key].toLongLong();
}

QString sourceOfTimeLimit(const Job& job, const Record& partition)
{
    const std::optional<Seconds> fallback = parseTimeSpan(partition[u"DefaultTime"]);
    if (fallback && fallback == job.timeLimit)
        return Tr::tr("This is the default for a job that sets no time limit, from DefaultTime=%1 of partition %2.")
            .arg(partition.text(u"DefaultTime"), job.queue);
    if (!fallback && parseTimeSpan(partition[u"MaxTime"]) == job.timeLimit)
        return Tr::tr("This is the default for a job that sets no time limit, because partition %1 has MaxTime=%2 and "
                      "no DefaultTime.")
            .arg(job.queue, partition.text(u"MaxTime"));
    return {};
}

void adviseOnMemory(SettingsOfJob& advised, const JobSettings& settings, const QList<const Node*>& nodes)
{
    std::optional<qint64> share;
    for (const Node* node : nodes) {
        const qint64 own = (node->memory.count - node->systemMemory.count) / std::max(node->cores, 1);
        share = std::min(share.value_or(own), own);
    }
    const QString state =
        Tr::tr("Slurm hands out memory (SelectTypeParameters=%1), and has no default amount (DefMemPerNode=UNLIMITED).")
            .arg(settings.configuration["SelectTypeParameters"]);
    if (share.value_or(0) == 0) {
        advised.memoryDefault =
            state + ' ' + Tr::tr("Give the nodes their true RealMemory in slurm.conf, and set DefMemPerCPU.");
        return;
    }
    advised.memoryDefault =
        state + ' ' + Tr::tr("Set DefMemPerCPU=%1 in slurm.conf, which is each CPU's share of a node.").arg(*share);
    // Other partitions may have nodes with less.
    advised.memoryDefaultRemedies = {
        {.action = Remedy::Action::EditConfiguration,
         .edits = {{"PartitionName", settings.job.queue}, {"DefMemPerCPU", QString::number(*share)}}}};
}

void addShapeSettings(JobNeeds& needs, const JobSettings& settings, const QList<const Node*>& nodes)
{
    QStringList& quoted = needs.settings.shape;
    if (const int most = settings.partition[u"MaxCPUsPerNode"].toInt(); most > 0) {
        needs.queueCoresPerNode = most;
        quoted << Tr::tr("Partition %1 has MaxCPUsPerNode=%2.").arg(settings.job.queue).arg(most);
    }
    if (const qint64 most = memorySetting(settings, "MaxMemPerCPU"); most > 0 && needs.memoryPerNode.count > 0) {
        const int cores = static_cast<int>((needs.memoryPerNode.count + most - 1) / most);
        if (cores > 1 && cores >= needs.coresPerNode) {
            needs.coresPerNode = cores;
            quoted << Tr::tr("With MaxMemPerCPU=%1, the job needs %2 on each node to get its memory.")
                          .arg(most)
                          .arg(needs.coresText(cores));
        }
    }
    const auto keeping = std::ranges::find_if(nodes, [](const Node* node) { return node->systemMemory.count > 0; });
    if (keeping != nodes.end() && needs.memoryPerNode.count > (*keeping)->memory.count - (*keeping)->systemMemory.count)
        quoted << Tr::tr("%1 keeps memory for the system, with MemSpecLimit=%2.")
                      .arg((*keeping)->name)
                      .arg((*keeping)->systemMemory.count);
}

QMap<QString, QString> higherPartitions(const JobSettings& settings, const QList<const Node*>& nodes,
                                        const QList<Record>& partitions)
{
    QSet<QString> sharing;
    for (const Node* node : nodes) {
        for (const QString& queue : node->queues)
            sharing << queue;
    }
    const int own = settings.partition[u"PriorityTier"].toInt();
    QMap<QString, QString> higher;
    for (const Record& other : partitions) {
        const QString name = other.text(u"PartitionName");
        if (const int tier = other[u"PriorityTier"].toInt(); tier > own && sharing.contains(name))
            higher[name] = Tr::tr("Jobs of partition %1 go first on the shared nodes: that partition has "
                                  "PriorityTier=%2, and partition %3 has %4.")
                               .arg(name, QString::number(tier), settings.job.queue, QString::number(own));
    }
    return higher;
}

/// Whether a job that names no memory gets all of its nodes' in that partition.
bool givesAllMemory(const Record& partition, const QMap<QString, QString>& configuration)
{
    const auto isSet = [&](const QString& key) {
        return partition[key].toLongLong() > 0 || configuration[key].toLongLong() > 0;
    };
    return configuration["SelectTypeParameters"].contains("MEMORY", Qt::CaseInsensitive) && !isSet("DefMemPerCPU") &&
           !isSet("DefMemPerNode");
}

} // namespace

void JobSettings::applyTo(JobNeeds& needs, const QList<Node>& nodes, const QList<Record>& partitions) const
{
    QList<const Node*> own;
    for (const Node& node : nodes) {
        if (node.queues.contains(job.queue))
            own << &node;
    }
    addShapeSettings(needs, *this, own);
    needs.sharesOnlyWithOwner |= partition[u"ExclusiveUser"] == u"YES" || partition[u"Exclusive"] == u"USER";
    needs.settings.timeLimit = sourceOfTimeLimit(job, partition);
    needs.settings.higherQueues = higherPartitions(*this, own, partitions);
    if (configuration["SchedulerType"].endsWith("builtin"))
        needs.settings.backfill = Tr::tr("There is room for the job now, but with SchedulerType=sched/builtin no job "
                                         "may start ahead of its turn. sched/backfill would allow that.");
    if (partition[u"PreemptMode"] == u"OFF")
        needs.settings.noPreemption = Tr::tr("Partition %1 has PreemptMode=OFF.").arg(job.queue);
    static const QRegularExpression sharesCores(R"(^(?:FORCE|YES)(?!:1$))");
    needs.mayUseBusyNodes =
        configuration["PreemptType"].contains("qos") || partition.text(u"OverSubscribe").contains(sharesCores);
    if (givesAllMemory(partition, configuration))
        adviseOnMemory(needs.settings, *this, own);
}

void JobSettings::adviseOnUserLimit(SettingsOfJob& advised, const QString& qos) const
{
    const int third = std::max(partition[u"TotalCPUs"].toInt() / 3, 1);
    const QString enforced = configuration["AccountingStorageEnforce"];
    advised.userLimit =
        Tr::tr("To keep room for others, limit each user: “sacctmgr modify qos %1 set MaxTRESPerUser=cpu=%2” "
               "allows a third of the partition. Running jobs are not affected. A lower MaxTime than %3 "
               "would free nodes sooner too.")
            .arg(qos.isEmpty() ? "normal" : qos, QString::number(third), partition.text(u"MaxTime"));
    if (enforced.contains("limits"))
        advised.userLimitRemedies = {{Remedy::Action::EditLimits,
                                      {"qos=" + (qos.isEmpty() ? "normal" : qos)},
                                      {{"MaxTRESPU", "cpu=" + QString::number(third)}}}};
    else
        advised.userLimit +=
            ' ' +
            Tr::tr("Limits need accounting and AccountingStorageEnforce=limits. That setting is now %1.").arg(enforced);
}

} // namespace deck::slurm
