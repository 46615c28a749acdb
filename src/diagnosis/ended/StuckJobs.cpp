#include "diagnosis/ended/StuckJobs.h"

#include "base/HostList.h"
#include "diagnosis/RuleIds.h"

namespace deck {
namespace {

// An epilog that checks a node's health, or a prolog that fetches an image, can take minutes.
constexpr Seconds longestTransition = 10min;

QSet<QString> nodesThatAre(const FactSet& facts, bool (*test)(const Node&))
{
    QSet<QString> names;
    for (const Node& node : facts[fact::poll].nodes) {
        if (test(node))
            names << node.name;
    }
    return names;
}

bool isSilent(const Node& node)
{
    return !node.responding && !node.starting;
}

bool isLost(const Node& node)
{
    return node.down && isSilent(node);
}

QStringList nodesAmong(const Job& job, const QSet<QString>& names)
{
    QStringList found = names.isEmpty() ? QStringList() : hostsNamedBy(job.nodes);
    found.removeIf([&](const QString& name) { return !names.contains(name); });
    return found;
}

/// Jobs, and the nodes that hold them.
struct HeldJobs {
    QStringList ids;
    QStringList nodes;
    QStringList states;
    Seconds longest{};
    bool isAnyEnding = false;
    bool areAllEnding = true;

    void add(const Job& job, const QStringList& holders, Seconds time = {})
    {
        ids << job.id.text;
        nodes += holders;
        states << job.schedulerState;
        longest = std::max(longest, time);
        isAnyEnding |= job.state == JobState::Completing;
        areAllEnding &= job.state == JobState::Completing;
    }
    int count() const { return static_cast<int>(ids.size()); }
};

/// All but its words.
Finding findingAbout(HeldJobs& held, const RuleId& id, Severity severity)
{
    held.nodes.removeDuplicates();
    held.states.removeDuplicates();
    Finding finding{.rule = id,
                    .severity = severity,
                    .subjects = held.ids + held.nodes,
                    .evidence = {Tr::tr("The scheduler shows the state %1.").arg(held.states.join(", "))},
                    .jobsAffected = held.count(),
                    .figures = {{"jobs", held.count()}, {"nodes", held.nodes.size()}}};
    if (held.longest > 0s)
        finding.figures["longest_seconds"] = static_cast<double>(held.longest.count());
    return finding;
}

QString adviceWithForce(const FactSet& facts, const QString& advice, const HeldJobs& held)
{
    const auto force = facts.traits().jobs.adviceOnForce;
    return force ? advice + ' ' + force(held.ids, held.nodes) : advice;
}

QList<Remedy> remediesByForce(const FactSet& facts, const HeldJobs& held)
{
    const JobControls& controls = facts.traits().jobs;
    QList<Remedy> remedies;
    if (controls.forcible.contains(JobAction::Cancel) && (held.areAllEnding || !controls.forcesByMarkingDown))
        remedies.append({Remedy::Action::DeleteByForce, held.ids});
    if (controls.forcible.contains(JobAction::Requeue) && !held.isAnyEnding)
        remedies.append({Remedy::Action::RequeueByForce, held.ids});
    return remedies;
}

Finding ofStuckEnd(const FactSet& facts, HeldJobs held, const QSet<QString>& silent)
{
    const QStringList unheard = intersection(held.nodes, silent.values());
    const bool isStuck = held.longest > longestTransition || !unheard.isEmpty();
    Finding finding = findingAbout(held, rule::jobsStuck, isStuck ? Severity::Warning : Severity::Info);
    finding.summary = (isStuck ? Tr::tr("%Ln job(s) cannot finish ending on %1: job %2.", nullptr, held.count())
                               : Tr::tr("%Ln job(s) take long to finish ending on %1: job %2.", nullptr, held.count()))
                          .arg(briefList(held.nodes), briefList(held.ids));
    if (held.longest > 0s)
        finding.evidence << Tr::tr("The scheduler has been waiting up to %1 for the cleanup to finish.")
                                .arg(formatDuration(held.longest));
    if (!unheard.isEmpty())
        finding.evidence << Tr::tr("The scheduler gets no answer from %1.").arg(briefList(unheard));
    finding.advice = adviceWithForce(
        facts,
        unheard.isEmpty()
            ? Tr::tr("Look on the node for an epilog that hangs, or a process that waits for a file server.")
            : Tr::tr("The job leaves the queue when the node's daemon answers again."),
        held);
    if (isStuck)
        finding.remedies = remediesByForce(facts, held);
    finding.forOwner = Tr::tr("The job has ended, but a node has not finished cleaning up after it. An administrator "
                              "must look at that node. Cancelling the job again will not help.");
    return finding;
}

Finding ofStuckStart(HeldJobs held)
{
    Finding finding = findingAbout(held, rule::jobsStuck, Severity::Warning);
    finding.summary = Tr::tr("%Ln job(s) sent to %1 did not start there for up to %2: job %3.", nullptr, held.count())
                          .arg(briefList(held.nodes), formatDuration(held.longest), briefList(held.ids));
    finding.advice = Tr::tr("Check the node's daemon, its spool folder, and whether its prolog hangs.");
    finding.forOwner =
        Tr::tr("The job was sent to a node, which has not started it. An administrator must look at that node.");
    return finding;
}

Finding ofUnconfirmedDeletion(const FactSet& facts, HeldJobs held)
{
    Finding finding = findingAbout(held, rule::jobsStuck, Severity::Info);
    finding.summary =
        Tr::tr("%1 has not yet confirmed the deletion of job %2.").arg(briefList(held.nodes), briefList(held.ids));
    finding.evidence << Tr::tr("The scheduler does not report how long it has been waiting.");
    finding.advice =
        adviceWithForce(facts, Tr::tr("If this lasts for more than a minute or two, check the node's daemon."), held);
    finding.forOwner =
        Tr::tr("The job is being deleted, and its node has not confirmed that yet. If it is still listed "
               "in a few minutes, tell an administrator.");
    return finding;
}

} // namespace

QList<Finding> orphanedJobs(const FactSet& facts, const QList<Job>& jobs)
{
    const QSet<QString> lost = nodesThatAre(facts, isLost);
    HeldJobs held;
    for (const Job& job : jobs) {
        if (job.isWaiting() || isOver(job.state))
            continue;
        if (const QStringList holders = nodesAmong(job, lost); !holders.isEmpty())
            held.add(job, holders);
    }
    if (held.ids.isEmpty())
        return {};
    Finding finding = findingAbout(held, rule::jobsOrphaned, Severity::Error);
    finding.summary =
        Tr::tr("%Ln job(s) orphaned on %1, which the scheduler cannot reach: job %2.", nullptr, held.count())
            .arg(briefList(held.nodes), briefList(held.ids));
    finding.evidence << Tr::tr(
        "That is only the last state that the node reported. The job may have ended, or may still "
        "run there.");
    finding.advice = adviceWithForce(
        facts, Tr::tr("An ordinary cancellation waits for the node, so first try to bring the node's daemon back."),
        held);
    finding.remedies = remediesByForce(facts, held);
    finding.forOwner =
        Tr::tr("The scheduler has lost contact with %1, so it cannot tell whether the job still runs, and "
               "cannot end it. An administrator must bring that node back, or remove the job by force. "
               "Until then, do not start a second copy that writes the same files.")
            .arg(briefList(held.nodes));
    return {finding};
}

QList<Finding> stuckJobs(const FactSet& facts, const QList<Transition>& transitions)
{
    const HeadNodeClock* clock = facts.find(fact::clock);
    const QDateTime now = clock ? clock->time : facts.now();
    const QSet<QString> lost = nodesThatAre(facts, isLost);
    const QSet<QString> silent = nodesThatAre(facts, isSilent);
    HeldJobs ending;
    HeldJobs starting;
    HeldJobs unconfirmed;
    for (const auto& [job, since] : transitions) {
        if (!nodesAmong(job, lost).isEmpty())
            continue;
        const Seconds time(since.secsTo(now));
        const bool isEnding = job.state == JobState::Completing;
        if (time > (isEnding ? usualTransition : longestTransition) || (isEnding && !nodesAmong(job, silent).isEmpty()))
            (isEnding ? ending : starting).add(job, hostsNamedBy(job.nodes), time);
        else if (job.awaitsDeletion && !since.isValid())
            unconfirmed.add(job, hostsNamedBy(job.nodes));
    }
    QList<Finding> findings;
    if (!ending.ids.isEmpty())
        findings << ofStuckEnd(facts, ending, silent);
    if (!starting.ids.isEmpty())
        findings << ofStuckStart(starting);
    if (!unconfirmed.ids.isEmpty())
        findings << ofUnconfirmedDeletion(facts, unconfirmed);
    return findings;
}

} // namespace deck
