#include "backends/hpcpack/HpcGrowShrink.h"

#include "backends/hpcpack/HpcPackFacts.h"
#include "base/HostList.h"
#include <QJsonArray>

namespace deck::hpcpack {
namespace {

Seconds shrinkInterval(const Properties& properties)
{
    return std::max(properties["ShrinkInterval"].toInt(), 1) * 1min;
}

Member cloudMember(const Node& node, const Properties& properties)
{
    static const QHash<QString, MemberState> states{{"NotDeployed", MemberState::Off},
                                                    {"Stopping", MemberState::Stopping},
                                                    {"Provisioning", MemberState::Starting}};
    const QString state = node.schedulerState.section(' ', 0, 0);
    const QStringList excluded = properties["ExcludeNodeGroups"].split(',', Qt::SkipEmptyParts);
    return {.id = node.name,
            .state = states.value(state, node.queueless ? MemberState::Other : MemberState::Running),
            .providerState = state,
            .isProtected = without(node.features, excluded) != node.features,
            .idleTime = shrinkInterval(properties) * properties["ShrinkIdleTimes"].toInt(),
            .node = node};
}

/// The ids of the jobs that are on each of these nodes now.
Result<QHash<QString, QStringList>> jobsOn(FactSet& facts, const QStringList& nodes)
{
    DECK_LET(records, nodes.isEmpty() ? Records()
                                      : readRecords(facts, "occupied", "Read-Occupied.ps1",
                                                    {{"Name", QJsonArray::fromStringList(nodes)}}));
    QHash<QString, QStringList> jobs;
    for (const QJsonObject& record : records)
        jobs[record["node"].toString()] << record["job"].toString();
    return jobs;
}

} // namespace

Result<QList<ScalingGroup>> GrowShrink::readGroups(FactSet& facts)
{
    DECK_LET(properties, facts.get(clusterProperties));
    DECK_LET(nodes, facts.get(fact::nodes));
    ScalingGroup group{.name = "azure", .kind = GroupKind::PowerSaving, .provider = Tr::tr("HPC Pack grow and shrink")};
    group.isDisabled = properties["EnableGrowShrink"] != "True" && properties["EnableGrowShrink"] != "1";
    group.hints = {Tr::tr("Look under Operations, AzureOperations, in HPC Cluster Manager."),
                   Tr::tr("Look at the cluster property ExcludeNodeGroups.")};
    for (const Node& node : nodes) {
        if (node.isAutoscaled)
            group.members << cloudMember(node, properties);
    }
    if (group.members.isEmpty() || !properties.contains("EnableGrowShrink"))
        return QList<ScalingGroup>();

    DECK_LET(work, jobsOn(facts, namesOf(group.liveMembers())));
    for (Member& member : group.members) {
        member.jobs = work.value(member.id);
        member.busy = !member.jobs.isEmpty() || member.node->state == NodeState::Draining;
    }
    const Member& first = group.members.first();
    group.size = {static_cast<int>(std::ranges::count_if(group.members, &Member::isProtected)), group.liveCount(),
                  static_cast<int>(group.members.size())};
    group.idleTime = first.idleTime;
    group.queues = first.node->queues;
    group.coresPerNode = first.node->cores;
    return QList{group};
}

Result<QList<LaunchFailure>> GrowShrink::launchFailures(const ScalingGroup& group, FactSet&)
{
    QList<LaunchFailure> failures;
    for (const Member& member : group.members) {
        if (member.node->reason == "ProvisioningFailed")
            failures.append({{}, member.id, member.node->reason});
    }
    return failures;
}

Result<PolicyEdit> GrowShrink::editFor(const ScalingGroup& group, const ScalingPolicy& policy, const Stop& stop)
{
    DECK_LET(properties, scheduler().read(clusterProperties, stop));
    PolicyEdit edit;
    if (policy.idleTime && policy.idleTime != group.idleTime) {
        const Seconds interval = shrinkInterval(properties);
        const auto checks = std::max<qint64>((*policy.idleTime + interval - 1s) / interval, 1);
        edit.changes << Change{{kinds::queueSetting, growShrinkTarget, "ShrinkIdleTimes"},
                               properties["ShrinkIdleTimes"],
                               QString::number(checks)};
        edit.notes << Tr::tr("Nodes are checked every %1, so the idle time becomes %2.")
                          .arg(formatDuration(interval), formatDuration(interval * checks));
    }
    if (policy.minimum != group.size.minimum)
        edit.warnings << Tr::tr("HPC Pack has no setting for the minimum. To keep a minimum of %1, put that many nodes "
                                "in a node group that ExcludeNodeGroups names.")
                             .arg(policy.minimum);
    if (policy.maximum != group.size.maximum)
        edit.warnings << Tr::tr("HPC Pack has no setting for the maximum. For a maximum of %1, add or remove Azure "
                                "nodes in HPC Cluster Manager.")
                             .arg(policy.maximum);
    return edit;
}

Result<> GrowShrink::checkCanStop(const QList<Member>& members, const Stop& stop)
{
    FactSet facts = scheduler().facts(stop);
    DECK_LET(records, readRecords(facts, "cloud-access", "Test-CloudAccess.ps1",
                                  {{"Name", QJsonArray::fromStringList(namesOf(members))}}));
    if (records.isEmpty())
        return {};
    return fail(ErrorKind::Refused,
                Tr::tr("Azure virtual machines cannot be stopped from this account: %1")
                    .arg(records.first()["problem"].toString()),
                Tr::tr("HPC Pack's Stop-HpcIaaSNode.ps1 needs an Azure login of its own. Set up that login on the head "
                       "node, or stop the virtual machines in HPC Cluster Manager."));
}

Result<Command> GrowShrink::commandFor(const QList<Change>& alike) const
{
    return scheduler().commandFor(alike);
}

Error GrowShrink::explainFailure(const Command& command, const CommandOutput& output) const
{
    return scheduler().explainFailure(command, output);
}

} // namespace deck::hpcpack
