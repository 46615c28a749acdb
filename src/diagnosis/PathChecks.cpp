#include "diagnosis/PathChecks.h"

#include "facts/JobFacts.h"

namespace deck::errors {
namespace {

constexpr qsizetype mostPathsChecked = 200;
constexpr qsizetype mostHostsChecked = 4;

using Judgement = std::pair<CauseCheck, QString>;

Judgement judgeOnHeadNode(const Fault& fault, PathState state)
{
    const PathNeed& need = fault.need;
    switch (state) {
    case PathState::Usable:
        return {CauseCheck::Gone, Tr::tr("On the head node, %1 can now use %2.").arg(need.user, need.path)};
    case PathState::Missing:
        return {CauseCheck::StillHolds, Tr::tr("%1 is still missing on the head node.").arg(need.path)};
    case PathState::Denied:
        return {CauseCheck::StillHolds, Tr::tr("%1 exists, but %2 may not use it.").arg(need.path, need.user)};
    case PathState::Present:
        return {
            fault.cause == Cause::NoPermission ? CauseCheck::Unchecked : CauseCheck::Gone,
            Tr::tr("%1 exists on the head node. Only root can check whether %2 may use it.").arg(need.path, need.user)};
    case PathState::Unknown: break;
    }
    return {CauseCheck::Unchecked, Tr::tr("%1 could not be checked from the head node.").arg(need.path)};
}

Judgement judgePath(const FaultGroup& group)
{
    const Fault& fault = group.first();
    const PathNeed& need = fault.need;
    switch (group.onHost) {
    case PathState::Usable:
        return {CauseCheck::Gone, Tr::tr("On %1, %2 can now use %3.").arg(fault.host, need.user, need.path)};
    case PathState::Missing:
        return {CauseCheck::StillHolds,
                (group.isMissingOnlyOnHost() ? Tr::tr("%1 exists on the head node, but is missing on %2.")
                                             : Tr::tr("%1 is still missing on %2."))
                    .arg(need.path, fault.host)};
    case PathState::Denied:
        return {CauseCheck::StillHolds,
                Tr::tr("%1 exists on %2, but %3 may not use it there.").arg(need.path, fault.host, need.user)};
    case PathState::Present:
        return {fault.cause == Cause::NoPermission ? CauseCheck::Unchecked : CauseCheck::Gone,
                Tr::tr("%1 exists on %2. Only root can check whether %3 may use it.")
                    .arg(need.path, fault.host, need.user)};
    case PathState::Unknown: break;
    }
    Judgement onHeadNode = judgeOnHeadNode(fault, group.onHeadNode);
    if (onHeadNode.first != CauseCheck::Gone)
        return onHeadNode;
    const QString caveat =
        fault.host.isEmpty()
            ? Tr::tr("The host on which the job failed is not known. The path may be missing there.")
            : Tr::tr("The path was not checked on %1, where the job failed. That check needs ssh from the head node.")
                  .arg(fault.host);
    return {CauseCheck::Unchecked, onHeadNode.second + ' ' + caveat};
}

void addNeed(QList<PathNeed>& needs, const PathNeed& need)
{
    if (needs.size() < mostPathsChecked && !needs.contains(need))
        needs << need;
}

} // namespace

void checkPaths(QList<FaultGroup>& groups, const QList<Fault>& faults, FactSet& facts)
{
    // In the scheduler's order, which unlike that of the groups stays the same when a snapshot replaces the names.
    QList<PathNeed> needs;
    QMap<QString, QList<PathNeed>> needsByHost;
    for (const Fault& fault : faults) {
        if (fault.need.path.isEmpty())
            continue;
        addNeed(needs, fault.need);
        if (!fault.host.isEmpty() && (needsByHost.size() < mostHostsChecked || needsByHost.contains(fault.host)))
            addNeed(needsByHost[fault.host], fault.need);
    }
    if (needs.isEmpty())
        return;
    // The list is still worth having when a check fails.
    const QList<PathState> onHeadNode = facts.get(fact::paths, needs).value_or(QList<PathState>());
    QMap<QString, QList<PathState>> byHost;
    for (const auto& [host, own] : needsByHost.asKeyValueRange())
        byHost[host] = facts.get(fact::pathsOnNode, {host, own}).value_or(QList<PathState>());
    for (FaultGroup& group : groups) {
        const Fault& fault = group.first();
        if (fault.need.path.isEmpty())
            continue;
        group.onHeadNode = onHeadNode.value(needs.indexOf(fault.need), PathState::Unknown);
        group.onHost =
            byHost.value(fault.host).value(needsByHost.value(fault.host).indexOf(fault.need), PathState::Unknown);
        std::tie(group.check, group.finding) = judgePath(group);
    }
}

void adviseOnPath(Finding& finding, const FaultGroup& group)
{
    const Fault& fault = group.first();
    if (group.isMissingOnlyOnHost()) {
        finding.advice = Tr::tr("If you cleared the error now, the job would fail again on %1. Mount or create %2 "
                                "there, or have the job submitted again with a path that all hosts share.")
                             .arg(fault.host, fault.need.path);
        finding.forOwner = Tr::tr("The job could not start on %1, because %2 does not exist there, although it does on "
                                  "the head node. Submit the job again with a path that all hosts share.")
                               .arg(fault.host, fault.need.path);
        return;
    }
    const QString cause = fault.cause == Cause::NoPermission
                              ? Tr::tr("The job could not start, because you had no permission to use %1.")
                              : Tr::tr("The job could not start, because %1 did not exist.");
    finding.forOwner =
        cause.arg(fault.need.path) + ' ' +
        (group.check == CauseCheck::Gone
             ? Tr::tr("That has been fixed, so the job can run once an administrator clears its error.")
             : Tr::tr("Fix that and ask an administrator to clear the job's error, or submit it with another path."));
}

} // namespace deck::errors
