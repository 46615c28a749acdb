#include "gui/nodes/NodeDetails.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "model/JobFields.h"
#include "model/NodeFields.h"
#include "procedures/LookingBack.h"
#include "procedures/usage/Gpus.h"

namespace deck::gui {
namespace {

constexpr qsizetype mostDetailLines = 100;

QString sparkline(const QList<int>& percentages)
{
    const QString blocks = "▁▂▃▄▅▆▇█";
    QString line;
    for (const int percent : percentages)
        line += blocks[percent * (blocks.size() - 1) / 100];
    return line;
}

} // namespace

Document nodeProperties(const Node& node, const Snapshot& snapshot, const QString& note, const Vocabulary& words)
{
    QStringList reservations;
    for (const Reservation& reservation : snapshot.reservations) {
        if (hostsNamedBy(reservation.nodes).contains(node.name))
            reservations << Tr::tr("%1, from %2").arg(reservation.name, formatTime(reservation.start));
    }
    return Document().heading(node.name).properties(
        {
            {Tr::tr("State"), words.showsOwnStates ? node.stateName : stateText(node)},
            {Tr::tr("Health"), words.showsOwnStates ? node.healthName : label(healthOf(node))},
            {Tr::tr("Scheduler's state"), node.schedulerState},
            {Tr::tr("Reason"), node.reason},
            {Tr::tr("Set by"), node.reasonAuthor},
            {Tr::tr("Since"), formatTime(node.reasonTime)},
            {Tr::tr("Note"), note.section('\n', 0, 0)},
            {node.threadsPerCore > 1 ? Tr::tr("Threads in use") : Tr::tr("Cores in use"),
             shareText(node.coresInUse, node.cores)},
            {Tr::tr("Processors"), node.threadsPerCore > 1 ? processorText(node) : QString()},
            {Tr::tr("Load"), node.load ? QLocale().toString(*node.load, 'f', 2) : QString()},
            {Tr::tr("Memory in use"), formatSize(node.memoryInUse) + " / " + formatSize(node.memory)},
            {Tr::tr("GPUs in use"), shareText(node.gpusInUse, node.gpus)},
            {words.queues, node.queues.join(", ")},
            {words.features, node.features.join(", ")},
            {Tr::tr("Reservations"), reservations.join('\n')},
            {Tr::tr("Version"), node.version},
            {Tr::tr("Booted"), formatTime(node.bootTime)},
            {Tr::tr("System"), node.system},
        },
        2);
}

Document nodeMetrics(const Node& node, const Watch& watch)
{
    QList<Document::Property> now;
    QList<Document::Property> before;
    for (const Metric metric : allMetrics) {
        if (const std::optional<double> share = shareOf(node, metric)) {
            now.append({label(metric), Tr::tr("%L1%").arg(qRound(*share * 100))});
            before.append({{}, sparkline(watch.trail(node.name, metric)) + ' '});
        }
    }
    return Document()
        .heading(node.name)
        .properties(now + before, 2)
        .footnote(Tr::tr("Each bar is one poll, the latest on the right."));
}

Document nodeJobs(const Node& node, const Snapshot& snapshot, const Vocabulary& words)
{
    QList<Job> jobs;
    std::ranges::copy_if(snapshot.jobs, std::back_inserter(jobs), [&](const Job& job) {
        const bool isList = job.nodes.contains('[') || job.nodes.contains(',');
        return job.nodes == node.name || (isList && hostsNamedBy(job.nodes).contains(node.name));
    });
    return Document()
        .heading(jobs.isEmpty() ? Tr::tr("No job is on %1.").arg(node.name) : node.name)
        .table(jobs, jobFields(words), {"job", "name", "user", "state", "cores", "memory", "gpus", "time", "nodes"});
}

Result<Document> nodeGpus(const Node& node, const Cluster& cluster, const Stop& stop)
{
    if (node.gpus == 0)
        return Document().paragraph(Tr::tr("The scheduler lists no GPUs on %1.").arg(node.name));
    DECK_LET(gpus, usage::readGpus(cluster, {node.name}, stop));
    return Document()
        .heading(node.name)
        .table(gpus.rows, usage::gpuFields(), {"gpu", "type", "state", "job", "user", "time", "name"})
        .footnote(gpus.notes.join('\n'));
}

Result<Document> nodeTimeline(const Node& node, const Cluster& cluster)
{
    DECK_LET(timeline, timelineOf(*cluster.history, cluster.profile.id, node.name));
    QStringList lines;
    for (const Happening& happening : timeline)
        lines << Tr::tr("%1: %2").arg(formatTime(happening.time), happening.text);
    return Document().heading(node.name).bullets(firstOf(lines, mostDetailLines));
}

} // namespace deck::gui
