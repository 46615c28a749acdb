#include "diagnosis/FaultGroups.h"

#include "base/HostList.h"
#include "diagnosis/Evidence.h"
#include "diagnosis/PathChecks.h"
#include "diagnosis/RuleIds.h"

#include <map>

namespace deck::errors {
namespace {

QList<FaultGroup> groupFaults(const QList<Fault>& faults)
{
    std::map<std::tuple<Cause, QString, QString, QString, QString>, FaultGroup> groups;
    for (const Fault& fault : faults) {
        const bool differsByMessage =
            fault.cause == Cause::Other || fault.cause == Cause::BrokenDependency || fault.cause == Cause::JobFailed;
        groups[{fault.cause, differsByMessage ? fault.message : fault.need.path, fault.need.user, fault.host,
                fault.obstacle}]
                .faults
            << fault;
    }
    QList<FaultGroup> ordered;
    for (const auto& entry : groups)
        ordered << entry.second;
    return ordered;
}

void checkHosts(FaultGroup& group, const QList<Node>& nodes)
{
    const QStringList hosts = hostsNamedBy(group.first().host);
    const bool isOfQueue = group.first().cause == Cause::QueueError;
    QStringList stillOut;
    for (const Node& node : nodes) {
        if (hosts.contains(node.name) && (isOfQueue ? node.down : !node.inService()))
            stillOut << Tr::tr("%1 is still out of service (%2).").arg(node.name, node.reason);
    }
    if (!stillOut.isEmpty()) {
        group.check = CauseCheck::StillHolds;
        group.finding = stillOut.mid(0, 10).join(' ') + ' ' + Tr::tr("Jobs that need such a node will wait.");
        return;
    }
    if (!hosts.isEmpty())
        group.finding =
            (isOfQueue ? Tr::tr("%1 answers, but only a job can show whether it starts jobs again.")
                       : Tr::tr("%1 is in service now, but only a job can show whether it starts jobs again."))
                .arg(group.first().host);
}

Result<QList<FaultGroup>> readFaultGroups(FactSet& facts)
{
    DECK_LET(faults, facts.get(fact::faults));
    return groupAndCheck(facts, faults);
}

} // namespace

QStringList FaultGroup::subjects() const
{
    QStringList ids;
    for (const Fault& fault : faults)
        ids << fault.subject();
    return ids;
}

QString FaultGroup::summary() const
{
    const QString& path = first().need.path;
    switch (first().cause) {
    case Cause::QueueError: return Tr::tr("The queue went into error when a job could not be started");
    case Cause::MissingFolder:
        if (isMissingOnlyOnHost())
            return Tr::tr("The folder %1 is missing on %2").arg(path, first().host);
        return path.isEmpty() ? Tr::tr("A folder is missing") : Tr::tr("The folder %1 is missing").arg(path);
    case Cause::NoPermission:
        if (!path.isEmpty() && first().need.use == PathNeed::Use::Run)
            return Tr::tr("%1 has no permission to execute %2").arg(first().user, path);
        return path.isEmpty() ? Tr::tr("A permission is missing") : Tr::tr("%1 may not use %2").arg(first().user, path);
    case Cause::MissingProgram: return Tr::tr("The job's shell or program is missing");
    case Cause::LaunchFailed: return Tr::tr("The job could not be launched, as when a prolog fails");
    case Cause::NodeFailure: return Tr::tr("The job failed because a node failed");
    case Cause::Deferred: return Tr::tr("The job could not be started, and is deferred");
    case Cause::BatchHold: return Tr::tr("The scheduler has given up starting the job, and holds it");
    case Cause::JobFailed: return Tr::tr("The job's own work failed");
    case Cause::Requeued: return Tr::tr("The job was requeued and held");
    case Cause::AdministratorHold: return Tr::tr("An administrator has put the job on hold");
    case Cause::BrokenDependency:
        return Tr::tr("The job can never start, because a job that it depends on did not end as required");
    case Cause::UserHold: return Tr::tr("The owner has put the job on hold");
    case Cause::Other: break;
    }
    return Tr::tr("The scheduler has stopped the job");
}

bool FaultGroup::isClearedOnlyIfPicked() const
{
    const Cause cause = first().cause;
    const bool isDeliberate = cause == Cause::UserHold || cause == Cause::AdministratorHold || cause == Cause::Requeued;
    return isDeliberate || cause == Cause::BrokenDependency || cause == Cause::JobFailed || !first().obstacle.isEmpty();
}

Result<QList<FaultGroup>> groupAndCheck(FactSet& facts, QList<Fault> faults)
{
    DECK_LET(held, facts.get(fact::heldOnPurpose, faults));
    if (!held.isEmpty()) {
        for (Fault& fault : faults) {
            if (held.contains(fault.subject()))
                fault.cause = Cause::AdministratorHold;
        }
    }
    QList<FaultGroup> groups = groupFaults(faults);
    checkPaths(groups, faults, facts);

    const auto isOfHost = [](const FaultGroup& group) {
        return group.first().cause == Cause::QueueError || group.first().cause == Cause::LaunchFailed ||
               group.first().cause == Cause::NodeFailure;
    };
    DECK_LET(nodes, std::ranges::any_of(groups, isOfHost) ? facts.get(fact::nodes) : QList<Node>());
    for (FaultGroup& group : groups) {
        if (isOfHost(group))
            checkHosts(group, nodes);
        if (group.first().cause == Cause::BrokenDependency) {
            group.check = CauseCheck::StillHolds;
            group.finding = Tr::tr("Clearing removes all of the job's dependencies, so the job runs without the "
                                   "results of the jobs that it depends on.");
        }
        if (group.first().cause == Cause::JobFailed)
            group.finding = Tr::tr("Clearing runs the job's failed tasks again, which the owner may not want.");
        if (!group.first().obstacle.isEmpty())
            group.finding = group.first().obstacle;
    }
    return groups;
}

Finding findingOf(const FaultGroup& group)
{
    const Fault& fault = group.first();
    const bool isOfQueue = fault.cause == Cause::QueueError;
    const bool isOfNode = isOfQueue || fault.cause == Cause::LaunchFailed || fault.cause == Cause::NodeFailure;
    const bool isHold = fault.cause == Cause::UserHold || fault.cause == Cause::AdministratorHold;
    const QString formForJobs =
        group.faults.size() == 1 ? Tr::tr("%1. This affects job %2.") : Tr::tr("%1. This affects jobs %2.");
    const QString form = isOfQueue ? Tr::tr("%1: %2.") : formForJobs;
    Finding finding{isOfQueue ? rule::queueInError : rule::jobsInError,
                    isHold ? Severity::Warning : Severity::Error,
                    form.arg(group.summary(), briefList(group.subjects())),
                    group.subjects() + hostsNamedBy(isOfNode ? fault.host : QString()),
                    {Tr::tr("The scheduler says: %1").arg(fault.message),
                     fault.host.isEmpty() ? QString() : Tr::tr("It happened on %1.").arg(fault.host), group.finding},
                    fault.cause == Cause::UserHold ? Tr::tr("The owner must release it.")
                                                   : Tr::tr("An administrator can clear it, once the cause is gone."),
                    {fault.cause == Cause::Deferred ? Tool::Deferral : Tool::Errors, group.subjects()},
                    0,
                    isOfQueue ? 0 : static_cast<int>(group.faults.size()),
                    {{isOfQueue ? "queue_instances" : "jobs", group.faults.size()}}};
    finding.evidence.removeAll(QString());
    if (group.check == CauseCheck::Gone && !group.isClearedOnlyIfPicked())
        finding.remedies = {{Remedy::Action::ClearErrors, group.subjects()}};
    if (!fault.need.path.isEmpty())
        adviseOnPath(finding, group);
    return finding;
}

} // namespace deck::errors

constexpr deck::Fact<QList<deck::errors::FaultGroup>> deck::fact::faultGroups{{"fault-groups", Cost::Controller},
                                                                              errors::readFaultGroups};
