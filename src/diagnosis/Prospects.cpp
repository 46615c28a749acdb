#include "diagnosis/Prospects.h"

#include "diagnosis/RuleIds.h"
#include "diagnosis/WaitingJobs.h"
#include "diagnosis/waiting/Causes.h"
#include "facts/JobFacts.h"

namespace deck {
namespace {

bool leavesNowhereToRun(const Finding& cause)
{
    const QList<RuleId> rules{rule::whyNeverFits, rule::whyNodesUnavailable, rule::whyQueueLimit, rule::whyRefused};
    // Nodes that are merely powered down make no warning.
    return rules.contains(cause.rule) && cause.severity != Severity::Info;
}

Prospect prospectOf(const WaitingJobs& waiting, const waiting::Occupancy& occupancy, const Snapshot& lists)
{
    if (std::ranges::any_of(waiting.causes, leavesNowhereToRun))
        return Prospect::NowhereToRun;
    const WaitEvidence evidence{.job = waiting.first, .needs = waiting.needs, .occupancy = occupancy};
    return waiting::hasRoomNow(evidence, lists) ? Prospect::HasRoom : Prospect::NodesAreBusy;
}

} // namespace

Result<Prospects> readProspects(FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    if (std::ranges::none_of(jobs, &Job::hasPriority))
        return Prospects();
    DECK_LET(lists, facts.get(fact::poll));
    const QStringList requests = facts.get(fact::requests, jobs).value_or(QStringList());
    const auto kindAt = [&](qsizetype position) { return kindOfWait(jobs.at(position), requests.value(position)); };
    const waiting::Occupancy occupancy(jobs);
    QHash<size_t, Prospect> byKind;
    for (const WaitingJobs& waiting : facts.get(fact::waitingJobs).value_or(QList<WaitingJobs>()))
        byKind[kindAt(waiting.positions.first())] = prospectOf(waiting, occupancy, lists);
    Prospects prospects;
    for (qsizetype position = 0; position < jobs.size(); ++position) {
        if (const Job& job = jobs.at(position); job.hasPriority())
            prospects[job.id.text] = byKind.value(kindAt(position), Prospect::NotChecked);
    }
    return prospects;
}

} // namespace deck
