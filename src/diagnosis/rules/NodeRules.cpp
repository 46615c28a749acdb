#include "diagnosis/rules/NodeRules.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/Evidence.h"
#include "diagnosis/deferral/DeferralRules.h"
#include "diagnosis/rules/Rules.h"
#include <QRegularExpression>

namespace deck {
namespace {

struct Record {
    QList<const FinishedJob*> failed;
    int ran = 0;
};

/// One user's broken jobs fail wherever they run, which is no fault of the node that they filled.
bool pointsAtNode(const Record& record, const QSet<QString>& succeeding)
{
    QSet<QString> users;
    bool worksElsewhere = false;
    for (const FinishedJob* job : record.failed) {
        users << job->user;
        worksElsewhere |= succeeding.contains(job->user + ' ' + job->name);
    }
    return record.failed.size() >= 5 && record.failed.size() * 10 >= qsizetype{record.ran} * 8 &&
           (users.size() > 1 || worksElsewhere);
}

Finding failureFinding(const QString& node, const Record& record, qsizetype ranElsewhere, qsizetype failedElsewhere)
{
    QStringList ids;
    qsizetype quick = 0;
    for (const FinishedJob* job : record.failed) {
        ids << job->id.text;
        quick += job->nodeCount == 1 && job->started.secsTo(job->ended) < 60 ? 1 : 0;
    }
    const bool swallows = quick * 2 > ids.size();
    return {swallows ? rule::swallowsJobs : rule::commonToFailures,
            Severity::Error,
            (swallows
                 ? Tr::tr("Jobs keep failing on %1: %2 of its %3 jobs in the last day failed, most within a minute.")
                 : Tr::tr("Failed jobs have node %1 in common: %2 of the %3 jobs that used it in the last day failed."))
                .arg(node)
                .arg(ids.size())
                .arg(record.ran),
            {node},
            {Tr::tr("Jobs that failed there: %1").arg(briefList(ids)),
             Tr::tr("Of the jobs that did not use this node, %1 of %2 failed.").arg(failedElsewhere).arg(ranElsewhere)},
            Tr::tr("Take the node offline before more jobs fail, and check its mounts, disks and logs."),
            {Tool::Offline, {node}},
            0,
            static_cast<int>(ids.size()),
            {{"failed", ids.size()},
             {"ran", record.ran},
             {"failed_within_a_minute", quick},
             {"failed_elsewhere", failedElsewhere},
             {"ran_elsewhere", ranElsewhere}}};
}

QList<Finding> failingNodes(const FactSet& facts)
{
    QList<FinishedJob> jobs = facts[fact::allRecentJobs];
    jobs.removeIf([](const FinishedJob& job) {
        return job.nodes.isEmpty() || (job.state != JobState::Completed && !job.mayBeFaultOfNode());
    });
    QHash<QString, Record> records;
    QSet<QString> succeeding;
    for (const FinishedJob& job : std::as_const(jobs)) {
        if (job.state == JobState::Completed)
            succeeding << job.user + ' ' + job.name;
        for (const QString& node : hostsNamedBy(job.nodes)) {
            ++records[node].ran;
            if (job.state == JobState::Failed)
                records[node].failed << &job;
        }
    }
    QStringList nodes = sortedNaturally(records.keys());
    std::ranges::stable_sort(nodes, std::greater(), [&](const QString& node) { return records[node].failed.size(); });

    QList<Finding> findings;
    QSet<const FinishedJob*> explained;
    const qsizetype failures = std::ranges::count(jobs, JobState::Failed, &FinishedJob::state);
    for (const QString& node : nodes) {
        // A node that only shared failed jobs with a worse one is cleared by that.
        Record record = records[node];
        record.ran -=
            static_cast<int>(record.failed.removeIf([&](const FinishedJob* job) { return explained.contains(job); }));
        const qsizetype ranElsewhere = jobs.size() - record.ran - explained.size();
        const qsizetype failedElsewhere = failures - record.failed.size() - explained.size();
        if (pointsAtNode(record, succeeding) && failedElsewhere * 2 < ranElsewhere) {
            findings << failureFinding(node, record, ranElsewhere, failedElsewhere);
            if (std::ranges::none_of(facts[fact::poll].nodes,
                                     [&](const Node& one) { return one.name == node && one.inService(); })) {
                findings.last().severity = Severity::Info;
                findings.last().advice = Tr::tr("The node is out of service now. Check its mounts, disks and logs "
                                                "before you return it to service.");
                findings.last().next = {};
            }
            explained += QSet(record.failed.begin(), record.failed.end());
        }
    }
    return findings;
}

QList<Finding> loadedJoblessNodes(const FactSet& facts)
{
    const QList<Node> loaded = nodesWithStrayLoad(facts);
    return loaded.isEmpty() ? QList<Finding>() : QList{deferral::loadWithoutJobs(loaded)};
}

} // namespace

bool isFailureOfSameNode(const Finding& symptom, const Finding& outage)
{
    return outage.severity == Severity::Error && sharesASubject(symptom, outage);
}

QString healthCheckIn(const QString& reason)
{
    static const QRegularExpression form(
        R"(^(?:ERROR:? +)?\[?(NHC|gpud|NVSentinel|gcm|DCGM|HC|health[ _-]?check(?:er|s)?)\b\]?[: ]*(?:(?:Health check )?failed:? +)?(?:([\w./-]+)(?::| failed|$))?)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(reason);
    if (!match.hasMatch())
        return {};
    return match.hasCaptured(2) ? match.captured(1) + ": " + match.captured(2) : reason;
}

bool hasAlarm(const Node& node)
{
    return std::ranges::any_of(node.instances, &QueueInstance::isInAlarm);
}

QList<Node> nodesWithStrayLoad(const FactSet& facts)
{
    const Snapshot& lists = facts[fact::poll];
    const RecentJobs* recent = facts.find(fact::recentJobs);
    const HeadNodeClock* clock = facts.find(fact::clock);
    const QDateTime fadedSince = facts.now().addSecs(((clock ? clock->lead : 0s) - loadFadingTime).count());
    QSet<QString> recentlyUsed;
    if (recent) {
        for (const FinishedJob& job : recent->jobs) {
            if (job.ended <= fadedSince)
                continue;
            for (const QString& node : hostsNamedBy(job.nodes))
                recentlyUsed << node;
        }
    }
    const bool knowsAllJobs = recent && recent->caveat.isEmpty();
    const auto mayHaveHadJob = [&](const Node& node) {
        const bool isLongIdle = node.lastBusy.isValid() && node.lastBusy <= fadedSince;
        return recentlyUsed.contains(node.name) || (!knowsAllJobs && !isLongIdle);
    };
    QList<Node> loaded = loadedWithoutJobs(lists.nodes, lists.jobs);
    loaded.removeIf(
        [&](const Node& node) { return hasAlarm(node) || node.offline || !node.responding || mayHaveHadJob(node); });
    return loaded;
}

QStringList nodesBehindFailures(const FactSet& facts)
{
    QStringList nodes;
    for (const Finding& finding : failingNodes(facts))
        nodes += finding.subjects;
    return nodes;
}

QList<Rule> nodeRules()
{
    const QList<PossibleCause> outage{{rule::outOfService, isFailureOfSameNode}};
    return {{.id = rule::swallowsJobs,
             .description = Tr::tr("Most jobs on one node fail within a minute"),
             .needs = {fact::poll, fact::allRecentJobs},
             .symptomOf = outage,
             .check = failingNodes},
            {.id = rule::commonToFailures,
             .description = Tr::tr("Failed jobs have one node in common"),
             .needs = {fact::poll, fact::allRecentJobs},
             .symptomOf = outage,
             .check = failingNodes},
            // A suspended job of another user would be hidden in a partial view, and holds no cores.
            {.id = rule::loadWithoutJobs,
             .description = Tr::tr("Nodes have a high load but run no job"),
             .needs = {fact::poll, fact::completeView},
             .helps = {fact::recentJobs, fact::clock},
             .symptomOf = {{rule::busyNodeDelay}},
             .check = loadedJoblessNodes}};
}

} // namespace deck
