#include "backends/pbs/PbsNeeds.h"

#include "backends/pbs/PbsFacts.h"
#include "backends/pbs/PbsJobList.h"
#include "backends/pbs/PbsOrder.h"
#include "backends/pbs/PbsRules.h"
#include "base/HostList.h"
#include "diagnosis/RuleIds.h"
#include "facts/JobFacts.h"
#include "model/Dependencies.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

/// The resource of which the scheduler has found too little on the nodes.
QString lackingResourceOf(const Job& job)
{
    static const QRegularExpression form(R"(Insufficient amount of resource: (\w+))");
    return form.match(job.reason).captured(1);
}

/// PBS ignores a resource that its sched_config does not list, and only root may read that file. So a resource counts
/// only if PBS has named it, or if it is a GPU that some node has.
void addSiteResources(JobNeeds& needs, const Job& job, const Values& wanted, const QList<Node>& nodes)
{
    const bool hasGpus = std::ranges::any_of(nodes, [](const Node& node) { return node.gpus > 0; });
    for (const auto& [name, value] : wanted.asKeyValueRange()) {
        if (basicResources.contains(name) || (name != lackingResourceOf(job) && !(name == "ngpus" && hasGpus)))
            continue;
        bool isCount = false;
        if (const int count = value.toInt(&isCount); isCount)
            needs.devicesPerNode.append({.name = deviceNameOf(name), .count = count});
        else if (!pbsfamily::sizeIn(value) && value != "False")
            needs.features = {.text = name + '=' + value, .choices = {{name + '=' + value}}};
    }
}

/// Of chunks that differ, only what all of them need is counted, so that no job is said to fit worse than it does.
void addShape(JobNeeds& needs, const ListedJob& listed, const QList<Node>& nodes)
{
    const auto& [job, record] = listed;
    const QList<Chunk> chunks = parseSelect(selectOf(record));
    if (chunks.isEmpty())
        return;
    const auto coresOf = [](const Chunk& chunk) { return chunk.resources.value("ncpus", "1").toInt(); };
    const auto memoryOf = [](const Chunk& chunk) {
        return pbsfamily::sizeIn(chunk.resources["mem"]).value_or(Mebibytes()).count;
    };
    const QString place = record["Resource_List.place"];
    const int chunkCount = record["Resource_List.nodect"].toInt();
    const bool isPacked = place.contains("pack") || chunkCount == 1;
    const bool isUniform = std::ranges::count(chunks, coresOf(chunks.first()), coresOf) == chunks.size();

    needs.coresPerNode = std::max(isPacked ? job.cores : coresOf(std::ranges::min(chunks, {}, coresOf)), 1);
    const int largest = coresOf(std::ranges::max(chunks, {}, coresOf));
    if (std::ranges::all_of(nodes, [&](const Node& node) { return node.cores < largest; }))
        needs.coresPerNode = std::max(needs.coresPerNode, largest);
    needs.coresPerTask = isUniform ? std::max(coresOf(chunks.first()), 1) : 1;
    needs.mostNodes = isPacked ? 1 : std::max(chunkCount, 1);
    needs.wantsWholeNodes = place.contains("excl");
    needs.memoryPerNode =
        isPacked ? job.spec->memory.value_or(Mebibytes()) : Mebibytes{memoryOf(std::ranges::min(chunks, {}, memoryOf))};
    if (!isPacked && !place.contains("scatter") && isUniform)
        needs.memoryPerCore = {needs.memoryPerNode.count / needs.coresPerTask};

    Values common = chunks.first().resources;
    for (const Chunk& chunk : chunks)
        common.removeIf([&](const auto& entry) { return chunk.resources[entry.key()] != entry.value(); });
    addSiteResources(needs, job, common, nodes);
    if (!needs.devicesPerNode.isEmpty() && needs.devicesPerNode.last().isGpu())
        needs.devices.append({.name = "gpu", .count = job.spec->gpus});
    needs.settings.shape << Tr::tr("The job asks for select=%1 and place=%2.").arg(selectOf(record), place);
}

/// A job may name a host with or without its domain.
QStringList requiredNodesOf(const Record& record, const QList<Host>& hosts)
{
    const QHash<QString, QString> names = hostsByVnode(hosts);
    QStringList required;
    for (const Chunk& chunk : parseSelect(selectOf(record))) {
        const QString named = chunk.resources.value("vnode", chunk.resources["host"]);
        if (named.isEmpty())
            continue;
        const auto host = std::ranges::find_if(hosts, [&](const Host& one) {
            return shortHostName(one.first()["resources_available.host"]) == shortHostName(named);
        });
        required << names.value(named, host == hosts.end() ? named : host->first().name());
    }
    required.removeDuplicates();
    return required;
}

/// What the whole cluster or a queue has of a resource may come from a script, so only the scheduler knows it.
QList<Shortage> shortagesOfPools(const Job& job)
{
    static const QRegularExpression form(
        R"(Insufficient amount of (queue|server) resource: (\w+) \(R: (\d+) A: (\d+) T: (\d+)\))");
    const auto match = form.match(job.reason);
    if (!match.hasMatch())
        return {};
    const QString resource = match.captured(2);
    const bool isOfQueue = match.captured(1) == "queue";
    const bool isLicence = !isOfQueue && !QStringList{"ncpus", "ngpus", "nodect"}.contains(resource);
    const QString place = isOfQueue ? Tr::tr("queue %1").arg(job.queue) : Tr::tr("the cluster");
    const double total = match.captured(5).toDouble();
    return {{.kind = isLicence ? Shortage::Kind::Licence : Shortage::Kind::Limit,
             .source = isLicence ? resource : place,
             .setting = "resources_available." + resource,
             .resource = isLicence ? QString() : resource,
             .allowed = total,
             .wanted = match.captured(3).toDouble(),
             .inUse = total - match.captured(4).toDouble()}};
}

Finding unroutedJob(const Job& job, const Values& queue)
{
    return {.rule = rule::whyLimit,
            .summary = Tr::tr("Job %1 is still in the routing queue %2, because none of its destinations accepts the "
                              "job now: %3.")
                           .arg(job.id.text, job.queue, queue["route_destinations"]),
            .advice = Tr::tr("Check that those queues are enabled, and that their max_queued leaves room."),
            .next = {Tool::Thresholds, {queue["route_destinations"].section(',', 0, 0)}}};
}

/// If a job is deleted before it has run, PBS leaves the jobs that depend on it held for ever.
QList<JobId> deletedAmong(QList<JobId> prerequisites, FactSet& facts)
{
    prerequisites.removeIf([&](const JobId& id) {
        if (findListedJob(facts, id).value_or(ListedJob()))
            return true;
        const QList<EndedRun> runs = facts.get(fact::runsOfJob, id).value_or(QList<EndedRun>());
        return runs.isEmpty() || runs.last().job.started.isValid();
    });
    return prerequisites;
}

Result<JobNeeds> readNeeds(FactSet& facts, const Job& job)
{
    DECK_LET(found, findListedJob(facts, job.id));
    if (!found)
        return fail(ErrorKind::BadInput, Tr::tr("Job %1 is not in the queue.").arg(job.id.text));
    const ListedJob& listed = *found;
    DECK_LET(jobs, facts.get(listedJobs));
    DECK_LET(fields, facts.get(tunableFields));
    DECK_LET(hosts, facts.get(listedHosts));
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(reservations, facts.get(bookedReservations));
    const Record& record = listed.record;
    Tally tally(jobs);
    // The server checks a queue's maxima only when a job enters it.
    JobNeeds needs{.requiredNodes = requiredNodesOf(record, hosts),
                   .prerequisites = prerequisitesIn(job.spec->dependency),
                   .notBefore = record.time("Execution_Time"),
                   .expectedStart = record.time("estimated.start_time"),
                   .shortages = shortagesOf(listed, fields, tally) + shortagesOfPools(job),
                   .queueExcesses = QStringList(),
                   .obstacles = haltsOfScheduling(facts)};
    needs.usesLicences = usesSiteResource(listed, fields);
    needs.failedPrerequisites = deletedAmong(needs.prerequisites, facts);
    // A host that lacks some vnodes for now would seem too small for good.
    if (std::ranges::all_of(hosts, &QStringList::isEmpty, absentVnodesOf) || job.reason.startsWith("Can Never Run: "))
        addShape(needs, listed, nodes);
    DECK_TRY(addOrderOfJobs(needs, listed, facts));
    const auto own = std::ranges::find(reservations, job.queue, &BookedReservation::id);
    if (own != reservations.end())
        needs.reservation = own->reservation.name;
    if (const Values queue = fields[job.queue]; queue["queue_type"] == "Route" && job.schedulerState == "Q")
        needs.obstacles << unroutedJob(job, queue);
    if (job.reason.startsWith("Can Never Run: "))
        needs.refusal = job.reason.section(": ", 1);
    return needs;
}

Result<QStringList> readRequests(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(listed, facts.get(listedJobs));
    QHash<QString, QString> byId;
    for (const auto& [job, record] : listed) {
        if (job.isWaiting())
            byId[job.id.text] = selectOf(record) + ' ' + record["Resource_List.place"];
    }
    QStringList requests;
    for (const Job& job : jobs)
        requests << byId.value(job.id.text);
    return requests;
}

} // namespace

void addNeedsReaders(Readers& readers)
{
    readers.add(fact::needs, readNeeds);
    readers.add(fact::requests, readRequests);
}

} // namespace deck::pbs
