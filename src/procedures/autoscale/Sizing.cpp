#include "procedures/autoscale/Sizing.h"

#include "base/Text.h"
#include "procedures/autoscale/Explaining.h"

namespace deck::autoscale {
namespace {

constexpr Seconds assumedIdleTime = 10min;

/// Nodes that are out of service may be former members, whose jobs were the group's.
Result<QSet<QString>> nodesOutside(const Cluster& cluster, const ScalingGroup& group, const Stop& stop)
{
    DECK_LET(nodes, cluster.scheduler->nodes(stop));
    QSet<QString> names;
    for (const Node& node : nodes) {
        if (node.inService() || node.state == NodeState::PoweredDown)
            names << node.name;
    }
    for (const Member& member : group.members)
        names.remove(member.name());
    return names;
}

Result<ScalingGroup> asRequested(ScalingGroup group, const StudyRequest& request)
{
    if (!request.queues.isEmpty())
        group.queues = request.queues;
    group.coresPerNode = request.cores.value_or(group.coresPerNode);
    if (group.queues.isEmpty() || group.coresPerNode == 0)
        return fail(ErrorKind::BadInput,
                    Tr::tr("%1 has no node, so ClusterDeck cannot tell which queues the group serves, or how many "
                           "cores a node has.")
                        .arg(group.name),
                    Tr::tr("Give the queues and the number of cores per node."));
    return group;
}

} // namespace

Result<Study> study(const Cluster& cluster, const StudyRequest& request, const Stop& stop)
{
    DECK_LET(groups, cluster.scalingGroups(stop));
    DECK_LET(found, pickGroup(groups, request.group));
    DECK_LET(group, asRequested(found, request));
    // Other queues than its own ask what the group would need to take their work over, wherever that ran.
    DECK_LET(others, group.queues == found.queues ? nodesOutside(cluster, group, stop) : QSet<QString>());
    DECK_LET(history, jobHistory(cluster, request.days * 24h, stop));
    const QDateTime now = cluster.clock.now();
    const auto workload = std::make_shared<const sizing::Workload>(
        sizing::workloadOf(history.jobs, group, others, now.addDays(-request.days), now));

    const ScalingSettings& settings = cluster.profile.scaling;
    Study made{group,
               history.source,
               history.fetched,
               workload,
               {.model = {.billing = settings.billing},
                .price = settings.price,
                .currency = settings.currency,
                .today = {group.size.minimum, group.size.maximum, group.idleTime}}};
    if (!history.caveat.isEmpty())
        made.caveats << history.caveat;
    const auto followsBillingHour = [&] {
        FactSet facts = cluster.scheduler->facts(stop);
        const std::optional<RemoteFile> file = fetchLog(cluster, facts).value_or(std::nullopt);
        return file && readAutoscalerLog(decodeText(file->bytes), file->now);
    };
    if (!group.idleTime && !followsBillingHour()) {
        made.question.today.idleTime = assumedIdleTime;
        made.caveats << Tr::tr("The group does not report the idle timeout of its autoscaler. The figures for the "
                               "current settings assume %1.")
                            .arg(formatDuration(assumedIdleTime));
    }
    made.basis =
        (history.source == JobSource::Accounting ? Tr::tr("This rests on %Ln job(s) of %1 in the accounting, over %2.",
                                                          nullptr, static_cast<int>(workload->jobs.size()))
                                                 : Tr::tr("This rests on %Ln job(s) of %1 seen by polling, over %2.",
                                                          nullptr, static_cast<int>(workload->jobs.size())))
            .arg(group.queues.join(", "), formatDuration(workload->span()));
    return made;
}

} // namespace deck::autoscale
