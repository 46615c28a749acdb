#include "procedures/autoscale/Explaining.h"

#include "base/HostList.h"
#include "diagnosis/LogFile.h"
#include "diagnosis/Waiting.h"
#include "diagnosis/WaitingJobs.h"

namespace deck::autoscale {
namespace {

Result<> addLaunches(AutoscalerLog& log, const QMap<QString, QString>& launches)
{
    QStringList nodes;
    for (const EmptySpell& spell : log.spells)
        nodes << shortHostName(spell.node);
    nodes.removeDuplicates();
    for (const auto& [node, text] : launches.asKeyValueRange()) {
        if (!nodes.contains(shortHostName(node)))
            return fail(ErrorKind::BadInput, Tr::tr("The log shows no node named %1 that is without jobs.").arg(node),
                        nodes.isEmpty() ? QString() : Tr::tr("It has %1.").arg(briefList(nodes)));
        DECK_LET(time, parseMoment(text, log.last));
        if (time > log.last)
            return fail(ErrorKind::BadInput, Tr::tr("%1 cannot have been launched after the log ends, at %2.")
                                                 .arg(node, log.last.toString(Qt::ISODate)));
        log.launches[shortHostName(node)] = time;
    }
    return {};
}

/// What cannot be read costs a note, since the rest may still hold the answer.
template <typename Value>
Result<Value> orNote(Result<Value> result, QStringList& notes)
{
    if (!result.failedWith(ErrorKind::Failed) && !result.failedWith(ErrorKind::BadInput))
        return result;
    notes << result.error().text().simplified();
    return Result<Value>();
}

Result<> addLog(const Cluster& cluster, Evidence& evidence, FactSet& facts)
{
    DECK_LET(file, fetchLog(cluster, facts));
    if (!file)
        return {};
    evidence.now = file->now;
    DECK_LET(log, readAutoscalerLog(decodeText(file->bytes), file->now));
    evidence.log = log;
    return {};
}

/// The list of jobs may not show a licence or a limit that is in a job's way.
Result<> addDemand(Evidence& evidence, FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    evidence.jobs = jobs;
    if (evidence.groups.isEmpty() || std::ranges::none_of(jobs, &Job::hasPriority))
        return {};
    const Result<QList<WaitingJobs>>& kinds = facts.get(fact::waitingJobs);
    QSet<QString> blocked;
    for (const WaitingJobs& waiting : kinds.value_or(QList<WaitingJobs>())) {
        if (!moreNodesWouldHelp(waiting.causes)) {
            for (const qsizetype position : waiting.positions)
                blocked << jobs.at(position).id.text;
        } else if (const int missing = missingNodesIn(waiting.causes); missing > 0) {
            evidence.wideJobs.append({waiting.first, missing});
        }
    }
    evidence.jobs.removeIf([&](const Job& job) { return blocked.contains(job.id.text); });
    return {};
}

} // namespace

Result<Explanation> explainLog(const LogRequest& request)
{
    DECK_LET(log, readAutoscalerLog(request.text, request.now));
    DECK_TRY(addLaunches(log, request.launches));
    Explanation explanation = explain({.now = log.last, .log = log, .price = request.price});
    explanation.notes += notesOnLog(request.text);
    return explanation;
}

Result<Explanation> explainCluster(const Cluster& cluster, const Stop& stop)
{
    FactSet facts = cluster.scheduler->facts(stop);
    return explainIn(facts, cluster);
}

Result<Explanation> explainIn(FactSet& facts, const Cluster& cluster)
{
    Evidence evidence{.now = facts.now().toLocalTime(),
                      .isLive = true,
                      .price = cluster.profile.scaling.price,
                      .currency = cluster.profile.scaling.currency};
    QStringList notes;
    DECK_LET(groups, cluster.scalingGroupsIn(facts));
    const Result<> logged = addLog(cluster, evidence, facts);
    if (groups.isEmpty() && !evidence.log) {
        DECK_TRY(logged);
        return fail(pickGroup(groups, {}).error());
    }
    DECK_TRY(orNote(logged, notes));

    evidence.groups = groups;
    DECK_TRY(addDemand(evidence, facts));
    for (const ScalingGroup& group : groups) {
        DECK_LET(failures, orNote(cluster.providerOf(group).launchFailures(group, facts), notes));
        evidence.failures[group.name] = failures;
        if (!evidence.widestJobOf(group))
            continue;
        const auto rate = cluster.providerOf(group).growthRate(group, facts);
        if (rate && *rate)
            evidence.rates[group.name] = **rate;
        else if (!rate)
            notes << rate.error().text().simplified();
    }
    if (groups.isEmpty())
        notes << Tr::tr(
            "Only the log was read. To read the scaling group too, set an AWS region in the autoscaling settings.");
    Explanation explanation = explain(evidence);
    explanation.notes += notes;
    explanation.notes.removeDuplicates();
    return explanation;
}

Result<std::optional<RemoteFile>> fetchLog(const Cluster& cluster, FactSet& facts)
{
    const QString& path = cluster.profile.scaling.logPath;
    DECK_LET(file, facts.get(fact::log, {path.isEmpty() ? usualLogPath : path, "autoscaler", logDisclosure()}));
    if (!file && !path.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("The head node has no file %1.").arg(path),
                    Tr::tr("Check the autoscaling settings of this cluster."));
    return file;
}

} // namespace deck::autoscale
