#include "backends/slurm/SlurmFaults.h"

#include "backends/slurm/SlurmKinds.h"
#include "base/HostList.h"

namespace deck::slurm {

std::optional<Fault> faultOf(const Job& job)
{
    const QString reason = QString(job.reason).replace('_', ' ');
    const auto fault = [&](Cause cause, Kind kind, const QString& value) {
        return Fault{{{kind, job.id.text}, value, std::nullopt}, cause, job.reason, job.name, job.user};
    };
    if (job.state != JobState::Pending)
        return std::nullopt;
    if (reason == "DependencyNeverSatisfied") {
        Fault broken = fault(Cause::BrokenDependency, jobDependency, job.spec->dependency);
        broken.message += ": " + job.spec->dependency;
        return broken;
    }
    if (!job.held)
        return std::nullopt;
    if (reason == "JobHeldUser")
        return fault(Cause::UserHold, kinds::jobHeld, heldByUser);
    if (reason == "JobHeldAdmin")
        return fault(Cause::AdministratorHold, kinds::jobHeld, heldByAdministrator);

    // Requeuing sets the submit time anew, which tells one failure from the next.
    const QString occurrence = job.reason + ' ' + job.submitted.toString(Qt::ISODate);
    if (reason.contains("launch failed") || reason.contains("env retrieval failed") || reason == "JobHoldMaxRequeue")
        return fault(Cause::LaunchFailed, kinds::jobError, occurrence);
    const bool wasRequeued =
        reason.contains("requeued") || job.schedulerState == "SPECIAL_EXIT" || job.schedulerState == "REQUEUE_HOLD";
    return fault(wasRequeued ? Cause::Requeued : Cause::Other, kinds::jobError, occurrence);
}

QString hostOfFailedLaunch(const Job& job, const QList<Node>& nodes)
{
    constexpr qint64 sameMoment = 120;
    QStringList hosts;
    for (const Node& node : nodes) {
        const bool drainedForIt =
            node.reason.startsWith("Prolog") || node.reason.startsWith("batch job complete failure");
        if (drainedForIt && std::abs(node.reasonTime.secsTo(job.submitted)) <= sameMoment)
            hosts << node.name;
    }
    if (const QStringList asked = hostsNamedBy(job.spec->requestedNodes);
        asked.size() >= job.nodeCount && !asked.isEmpty())
        hosts = intersection(hosts, asked);
    return hosts.isEmpty() ? job.spec->requestedNodes : foldHostList(hosts);
}

} // namespace deck::slurm
