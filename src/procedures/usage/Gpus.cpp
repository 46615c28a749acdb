#include "procedures/usage/Gpus.h"

#include "base/HostList.h"
#include "facts/Facts.h"
#include "facts/UsageFacts.h"
#include "procedures/NodeActions.h"

namespace deck::usage {
namespace {

QList<GpuRow> rowsOfNode(const Node& node, const QList<HeldGpu>& held, const QHash<QString, Job>& jobs)
{
    QStringList types;
    for (const Device& device : node.devices)
        types += QStringList(device.isGpu() ? device.count : 0, device.type);
    const bool hasIndexes = std::ranges::all_of(held, [](const HeldGpu& gpu) { return gpu.index.has_value(); }) &&
                            node.gpusInUse <= held.size();
    QList<GpuRow> rows;
    for (int index = 0; index < node.gpus; ++index)
        rows.append({.node = node.name,
                     .index = index,
                     .isIndexKnown = hasIndexes,
                     .type = types.value(index),
                     .use = node.takesJobs() ? GpuRow::Use::Free : GpuRow::Use::Unavailable});

    const auto takeRow = [&](std::optional<int> index) {
        return std::ranges::find_if(
            rows, [&](const GpuRow& row) { return index ? row.index == *index : row.use != GpuRow::Use::Held; });
    };
    // What the node counts beyond the jobs that can be seen is held too.
    for (const HeldGpu& gpu : held + QList<HeldGpu>(std::max<qsizetype>(node.gpusInUse - held.size(), 0))) {
        const auto row = takeRow(gpu.index);
        if (row == rows.end())
            continue;
        row->use = GpuRow::Use::Held;
        row->type = gpu.type.isEmpty() ? row->type : gpu.type;
        if (jobs.contains(gpu.job.text))
            row->holder = jobs[gpu.job.text];
    }
    return rows;
}

} // namespace

Result<Noted<GpuRow>> readGpus(const Cluster& cluster, const QStringList& names, const Stop& stop)
{
    FactSet facts = cluster.scheduler->facts(stop);
    DECK_LET(poll, facts.get(fact::poll));
    DECK_LET(nodes, names.isEmpty() ? poll.nodes : pickNodes(poll.nodes, names));
    nodes.removeIf([](const Node& node) { return node.gpus == 0; });
    const QStringList gpuNodes = namesOf(nodes);
    const QSet<QString> wanted(gpuNodes.begin(), gpuNodes.end());

    // A job that has a whole node holds its GPUs without having asked for them.
    QHash<QString, Job> jobs;
    for (const Job& job : poll.jobs) {
        const auto isWanted = [&](const QString& name) { return wanted.contains(name); };
        if (!job.isWaiting() && std::ranges::any_of(hostsNamedBy(job.nodes), isWanted))
            jobs[job.id.text] = job;
    }
    DECK_LET(held, facts.get(fact::heldGpus, jobs.values()));
    QHash<QString, QList<HeldGpu>> byNode;
    for (const HeldGpu& gpu : std::as_const(held))
        byNode[gpu.node] << gpu;

    Noted<GpuRow> gpus{.notes = notesOf(facts.gaps(), poll.blindSpot)};
    for (const Node& node : std::as_const(nodes))
        gpus.rows += rowsOfNode(node, byNode[node.name], jobs);
    return gpus;
}

QString label(GpuRow::Use use)
{
    switch (use) {
    case GpuRow::Use::Held: return Tr::tr("In use");
    case GpuRow::Use::Free: return Tr::tr("Free");
    case GpuRow::Use::Unavailable: break;
    }
    return Tr::tr("Out of service");
}

QList<Field<GpuRow>> gpuFields()
{
    const auto ofHolder = [](QString (*textOf)(const Job&)) {
        return [textOf](const GpuRow& row) { return row.holder ? textOf(*row.holder) : QString(); };
    };
    return {
        {.key = "gpu",
         .title = Tr::tr("GPU"),
         .width = 14,
         .text =
             [](const GpuRow& row) {
                 return row.isIndexKnown ? QString("%1:%2").arg(row.node).arg(row.index)
                                         : QString("%1 (%2)").arg(row.node).arg(row.index + 1);
             }},
        {.key = "node", .title = Tr::tr("Node"), .text = &GpuRow::node, .isOptional = true},
        {.key = "type", .title = Tr::tr("Type"), .text = &GpuRow::type},
        {.key = "state",
         .title = Tr::tr("State"),
         .text = [](const GpuRow& row) { return label(row.use); },
         .aliases = [](const GpuRow& row) { return gpuUseKeys[row.use]; }},
        {.key = "job",
         .title = Tr::tr("Job"),
         .text = ofHolder([](const Job& job) { return job.id.text; }),
         .hasTasksInBrackets = true},
        {.key = "user", .title = Tr::tr("User"), .text = ofHolder([](const Job& job) { return job.user; })},
        {.key = "account", .title = Tr::tr("Account"), .text = ofHolder([](const Job& job) { return job.account; })},
        {.key = "time",
         .title = Tr::tr("Run time"),
         .text = ofHolder([](const Job& job) { return formatDuration(job.runTime); }),
         .number =
             [](const GpuRow& row) {
                 return row.holder ? static_cast<double>(row.holder->runTime.count()) / 3600 : noNumber;
             }},
        {.key = "name", .title = Tr::tr("Job name"), .text = ofHolder([](const Job& job) { return job.name; })}};
}

} // namespace deck::usage
