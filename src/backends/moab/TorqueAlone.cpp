#include "backends/moab/TorqueAlone.h"

#include "backends/moab/MoabNodes.h"
#include "backends/moab/MoabQueries.h"
#include "backends/moab/MoabSettings.h"
#include "backends/moab/TorqueFacts.h"
#include "backends/moab/TorqueJobs.h"
#include "backends/moab/TorqueRules.h"
#include "base/HostList.h"
#include "schedulers/UnixFacts.h"
#include "schedulers/pbsfamily/JobOrder.h"
#include "schedulers/pbsfamily/Jobs.h"

#include <QRegularExpression>

namespace deck::moab::alone {
namespace {

Result<QList<Element>> readJobRecords(FactSet& facts)
{
    DECK_LET(text, facts.text(queries::torqueJobs()));
    // Before version 6.0.2, an empty queue gives no XML at all.
    DECK_LET(records, text.trimmed().isEmpty() ? QList<Element>() : recordsOf(text, "Job"));
    records.removeIf(
        [](const Element& record) { return record[u"job_state"] == "C" || record[u"Job_Id"].contains("[]"); });
    return records;
}

constexpr Fact<QList<Element>> jobRecords{{"torque-jobs", Cost::Controller}, readJobRecords};

Result<pbsfamily::SortPolicy> readPolicy(FactSet& facts)
{
    // Maui ignores sched_config. Only pbs_sched tells a job why it waits.
    DECK_LET(jobs, facts.get(fact::jobs));
    if (std::ranges::all_of(jobs, &QString::isEmpty, &Job::reason))
        return pbsfamily::SortPolicy::unknownUnder(Tr::tr("rules that Torque does not show"));
    return pbsfamily::readSortPolicy(facts, torqueDialect());
}

constexpr Fact<pbsfamily::SortPolicy> sortPolicy{{"sort-policy", Cost::Controller}, readPolicy};

/// By their kinds.
QMap<QString, SettingValue> holdsOn(const Element& record)
{
    QMap<QString, SettingValue> holds;
    for (const QString& kind : pbsfamily::holdKinds)
        holds[kind] =
            pbsfamily::holdAmong(record[u"Hold_Types"], kind, pbsfamily::waitsForOtherJobs(record[u"depend"]));
    return holds;
}

/// What "2:ppn=4:ib+n01" asks for.
struct NodeRequest {
    int nodes = 0;
    int cores = 0;
    int leastPerNode = std::numeric_limits<int>::max();
    QStringList named;
};

NodeRequest requestOf(const Element& record)
{
    static const QRegularExpression perNode(R"(:ppn=(\d{1,4}))");
    const QString text = resourceOf(record, u"nodes");
    NodeRequest request;
    const QStringList parts = text.isEmpty() ? QStringList{"1"} : text.split('+');
    for (const QString& part : parts) {
        bool isCount = false;
        const int count = part.section(':', 0, 0).toUShort(&isCount);
        const int cores = std::max(perNode.match(part).captured(1).toInt(), 1);
        request.nodes += isCount ? count : 1;
        request.cores += (isCount ? count : 1) * cores;
        request.leastPerNode = std::min(request.leastPerNode, cores);
        if (!isCount)
            request.named << part.section(':', 0, 0);
    }
    return request;
}

Job listedJobIn(const Element& record)
{
    Job job = torqueJobOf(record);
    job.account = record[u"Account_Name"];
    job.priority = record[u"Priority"].toLongLong();
    job.array = pbsfamily::arrayOf(job.id);
    const QString nodes = resourceOf(record, u"nodes");
    // A dependency that was met when the job was submitted stays listed.
    const bool isDependent = job.schedulerState == "H" && pbsfamily::waitsForOtherJobs(record[u"depend"]);
    job.spec = JobSpec{.directory = record[u"init_work_dir"],
                       .dependency = isDependent ? record[u"depend"] : QString(),
                       .requests = nodes.isEmpty() ? QString() : "nodes=" + nodes,
                       .memory = pbsfamily::sizeIn(resourceOf(record, u"mem"))};
    if (!job.isWaiting())
        return job;
    const NodeRequest request = requestOf(record);
    job.cores = std::max({request.cores, resourceOf(record, u"procs").toInt(), resourceOf(record, u"ncpus").toInt()});
    job.nodeCount = request.nodes;
    job.held = std::ranges::any_of(holdsOn(record), &SettingValue::has_value);
    static const QRegularExpression reason("^Not Running(?::| -) (.*)");
    job.reason = reason.match(record[u"comment"]).captured(1);
    job.waitsForNodes = job.schedulerState == "Q" && (job.reason.isEmpty() || job.reason.contains("nodes"));
    return job;
}

/// Torque holds the tasks that are over the limit, so the limit is the number of the others.
Shortage slotLimitOf(const Job& task, const QList<Job>& jobs)
{
    const auto admitted = static_cast<double>(std::ranges::count_if(
        jobs, [&](const Job& other) { return other.array == task.array && other.schedulerState != "H"; }));
    return {.source = Tr::tr("the array's own limit"),
            .unit = Shortage::Unit::Jobs,
            .allowed = std::max(admitted, 1.0),
            .wanted = 1,
            .inUse = admitted,
            .isOwnChoice = true};
}

} // namespace

Result<Values> readAllSettings(FactSet& facts)
{
    DECK_LET(text, facts.get(serverText));
    return pbsfamily::parseSettings(text, u"Server: ").values().value(0);
}

Result<SchedulerInfo> readInfo(FactSet& facts)
{
    static const QRegularExpression shown("^(default_queue|keep_completed|max_.*|schedul.*)$");
    DECK_LET(settings, readAllSettings(facts));
    const QString version = settings.value("pbs_version");
    settings.removeIf([](const auto& entry) { return !entry.key().contains(shown); });
    return SchedulerInfo{"Torque", version, settings};
}

Result<Account> readAccount(FactSet& facts)
{
    DECK_LET(settings, readAllSettings(facts));
    return accountAmong(facts, pbsfamily::managersOf(settings), "qmgr",
                        Tr::tr("The account must be one of the server's managers or operators."));
}

Result<QString> readBlindSpot(FactSet& facts)
{
    DECK_LET(settings, readAllSettings(facts));
    DECK_LET(hides, pbsfamily::hidesOtherJobs(facts, settings));
    if (!hides)
        return QString();
    return Tr::tr("Without query_other_jobs=True, Torque hides other users' jobs from this account. To see all, "
                  "connect as an operator of Torque.");
}

Result<QList<Node>> readNodes(FactSet& facts)
{
    DECK_LET(records, facts.get(torqueNodes));
    DECK_LET(queues, facts.get(queueSettings));
    QList<Node> nodes = parseNodes({}, records);
    for (Node& node : nodes) {
        for (const auto& [name, values] : queues.asKeyValueRange()) {
            const QStringList properties = values["resources_default.neednodes"].split(':', Qt::SkipEmptyParts);
            if (without(properties, node.features).isEmpty())
                node.queues << name;
        }
    }
    return nodes;
}

Result<QList<Job>> readJobs(FactSet& facts)
{
    DECK_LET(records, facts.get(jobRecords));
    QList<Job> jobs;
    for (const Element& record : records)
        jobs << listedJobIn(record);
    return jobs;
}

Result<QList<Fault>> readFaults(FactSet& facts)
{
    DECK_LET(records, facts.get(jobRecords));
    QList<Fault> faults;
    for (const Element& record : records) {
        const Job job = torqueJobOf(record);
        for (const auto& [kind, holder] : holdsOn(record).asKeyValueRange()) {
            if (!holder || !job.isWaiting())
                continue;
            const Change release{{kinds::jobHeld, job.id.text, kind}, holder, std::nullopt};
            faults.append({.clearing = release,
                           .cause = kind == "user" ? Cause::UserHold : Cause::AdministratorHold,
                           .message = "Hold_Types = " + record[u"Hold_Types"],
                           .jobName = job.name,
                           .user = job.user});
        }
    }
    return faults;
}

Result<Priorities> readPriorities(FactSet& facts)
{
    DECK_LET(policy, facts.get(sortPolicy));
    return pbsfamily::readPrioritiesUnder(policy, facts);
}

Result<limits::TurnOrder> readTurnOrder(FactSet& facts)
{
    DECK_LET(text, facts.text(queries::queues()));
    return pbsfamily::turnOrderOf(facts.get(sortPolicy).value_or(pbsfamily::SortPolicy()), text);
}

Result<JobNeeds> readNeeds(FactSet& facts, const Job& job)
{
    DECK_LET(needs, fact::needs.read(facts, job));
    DECK_LET(records, facts.get(jobRecords));
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(jobs, facts.get(fact::jobs));
    DECK_TRY(addQueueLimits(needs, facts, job));
    needs.shortages += runLimitsOn(job, std::nullopt, readAllSettings(facts).value_or(Values()), jobs);
    needs.obstacles = facts.get(haltsOfScheduling).value_or(QList<Finding>());
    // In a strict order, or if it starves, even a job that cannot start holds back those behind it. No other does.
    static const QRegularExpression heldBack("fifo|starving", QRegularExpression::CaseInsensitiveOption);
    DECK_LET(policy, facts.get(sortPolicy));
    DECK_LET(queues, facts.get(queueSettings));
    DECK_TRY(pbsfamily::addOrder(needs, job, policy, job.reason.contains(heldBack), queues, facts));
    needs.mostJobsReserving = 0;
    for (const Element& record : records) {
        if (shortJobId(record[u"Job_Id"]) != job.id.text)
            continue;
        const NodeRequest request = requestOf(record);
        needs.coresPerNode = request.leastPerNode;
        // A word in that place may also be a property.
        needs.requiredNodes = intersection(request.named, namesOf(nodes));
        if (record[u"Hold_Types"].contains('l'))
            needs.shortages << slotLimitOf(job, jobs);
        needs.notBefore = epochTime(record[u"Execution_Time"]);
    }
    return needs;
}

Result<> observeHolds(Observations& observations, FactSet& facts)
{
    DECK_LET(records, facts.get(jobRecords));
    for (const Element& record : records) {
        const Job job = torqueJobOf(record);
        for (const auto& [kind, holder] : holdsOn(record).asKeyValueRange()) {
            if (job.isWaiting())
                observations[{kinds::jobHeld, job.id.text, kind}] = {holder};
        }
    }
    return {};
}

std::optional<Command> jobCommand(const QList<Change>& alike)
{
    const auto& [setting, before, after] = alike.first();
    if (setting.kind == kinds::jobHeld)
        return pbsfamily::holdCommand(alike);
    QStringList words;
    if (setting.kind == kinds::jobRun && !after)
        words = {"qrerun"};
    else if (setting.kind == kinds::jobQueued && !after && setting.attribute != byForce)
        words = {"qdel"};
    else
        return std::nullopt;
    return Command{.words = words + objectsOf(alike), .privileged = true};
}

} // namespace deck::moab::alone
