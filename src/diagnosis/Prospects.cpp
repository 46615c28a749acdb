#include "diagnosis/Prospects.h"

#include "base/HostList.h"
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

Prospect prospectOf(const WaitingJobs& waiting, const waiting::Occupancy& occupancy, const Snapshot& lists,
                    const QStringList& preempting)
{
    if (std::ranges::any_of(waiting.causes, leavesNowhereToRun))
        return {Prospect::Kind::NowhereToRun};
    if (std::ranges::count(waiting.causes, rule::whyLicence, &Finding::rule) > 0)
        return {Prospect::Kind::NodesAreBusy};
    const WaitEvidence evidence{.job = waiting.first, .needs = waiting.needs, .occupancy = occupancy};
    const std::optional<Footprint> footprint = waiting::footprintOf(evidence, lists);
    if (waiting.needs.mayUseBusyNodes || !intersection(waiting.first.queues(), preempting).isEmpty())
        return {footprint ? Prospect::Kind::HasRoom : Prospect::Kind::NotChecked};
    if (!footprint)
        return {Prospect::Kind::NodesAreBusy};
    // The jobs ahead may take the last licence.
    if (waiting.needs.usesLicences)
        return {Prospect::Kind::NotChecked};
    return {Prospect::Kind::HasRoom, std::make_shared<const Footprint>(*footprint)};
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
    const QStringList preempting = facts.get(fact::preemptingQueues).value_or(QStringList());
    QHash<size_t, Prospect> byKind;
    for (const WaitingJobs& waiting : facts.get(fact::waitingJobs).value_or(QList<WaitingJobs>()))
        byKind[kindAt(waiting.positions.first())] = prospectOf(waiting, occupancy, lists, preempting);
    Prospects prospects;
    for (qsizetype position = 0; position < jobs.size(); ++position) {
        if (const Job& job = jobs.at(position); job.hasPriority())
            prospects[job.id.text] = byKind.value(kindAt(position), {Prospect::Kind::NotChecked});
    }
    return prospects;
}

} // namespace deck
