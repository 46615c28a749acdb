#include "procedures/Clusters.h"

#include "base/HostList.h"
#include "base/Text.h"

namespace deck {

QString ClusterOverview::headline() const
{
    return QString("%1 %2, %3").arg(scheduler.product, scheduler.version, nodeCount(nodes.size()));
}

QList<std::pair<QString, QString>> ClusterOverview::facts() const
{
    const auto either = [](std::optional<bool> fact, const QString& yes, const QString& no) {
        if (!fact)
            return Tr::tr("Not known");
        return *fact ? yes : no;
    };
    QStringList hops;
    for (const SshHop& hop : route.hops)
        hops << (hop.alias == hop.host ? hop.address() : QString("%1 (%2)").arg(hop.alias, hop.address()));
    const QString lead = (clockLead > 0s ? Tr::tr("%1 ahead of this computer's") : Tr::tr("%1 behind this computer's"))
                             .arg(formatDuration(abs(clockLead)));
    QList<std::pair<QString, QString>> all{
        {Tr::tr("Route"), hops.join(" → ")},
        {Tr::tr("Keys"), route.hops.value(route.hops.size() - 1).identityFiles.join(", ")},
        {Tr::tr("Ignored SSH settings"), route.ignored.join("; ")},
        {Tr::tr("User"), account.user},
        {Tr::tr("Shell"), account.shell},
        {Tr::tr("Rights"), either(account.mayChange, Tr::tr("May change the cluster"),
                                  Tr::tr("May only read.") + ' ' + account.missingRight)},
        {Tr::tr("Other users' jobs"),
         either(account.seesAllJobs, Tr::tr("Visible"), Tr::tr("Hidden, so that lists and findings are incomplete"))},
        {Tr::tr("Accounting"),
         either(hasAccounting, Tr::tr("Available"), Tr::tr("None; the history of jobs comes from polling"))},
        {Tr::tr("Clock"), clockLead == 0s ? Tr::tr("The same as this computer's") : lead}};
    all.removeIf([](const auto& fact) { return fact.second.isEmpty(); });
    return all;
}

QString ClusterOverview::versionSummary() const
{
    const QStringList mismatches = scheduler.versionMismatches(nodes);
    return mismatches.isEmpty() ? Tr::tr("No node reports a version other than the scheduler's.")
                                : mismatches.join('\n');
}

Result<ClusterOverview> overview(const Cluster& cluster, const Stop& stop)
{
    FactSet facts = cluster.scheduler->facts(stop);
    DECK_LET(info, facts.get(fact::info));
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(account, facts.get(fact::account));
    DECK_LET(clock, facts.get(fact::clock));
    ClusterOverview found{.scheduler = info,
                          .nodes = nodes,
                          .account = account,
                          .clockLead = clock.lead,
                          .untested = facts.traits().untested};
    if (const auto finished = facts.get(fact::finishedJobs, clock.time.addSecs(-1)))
        found.hasAccounting = finished->has_value();
    if (cluster.profile.access == Access::Ssh)
        found.route = resolveRoute(cluster.profile.ssh).value_or(SshRoute());
    return found;
}

Result<> editCluster(History& history, const ClusterProfile& profile)
{
    DECK_LET(before, history.clusters.find(profile.id));
    if (before.access == Access::Simulated)
        return fail(ErrorKind::BadInput, Tr::tr("The practice cluster is built in, and has no connection settings."));
    DECK_LET(operations, history.journal.operations(profile.id));
    DECK_LET(observed, history.observations.observed(profile.id));
    DECK_LET(accounted, history.jobs.accountedPeriod(profile.id));
    if (operations.isEmpty() && observed.isEmpty() && !accounted.firstJob.isValid())
        return history.clusters.update(profile);

    if (!profile.scheduler.isEmpty() && !before.scheduler.isEmpty() && profile.scheduler != before.scheduler)
        return fail(ErrorKind::Refused,
                    Tr::tr("The history and the operations of %1 were recorded with %2, and would be mixed with those "
                           "of another scheduler.")
                        .arg(before.name, before.scheduler),
                    Tr::tr("Add the other scheduler as a cluster of its own."));
    // Detecting it anew could find another.
    ClusterProfile edited = profile;
    if (edited.scheduler.isEmpty())
        edited.scheduler = before.scheduler;
    return history.clusters.update(edited);
}

Result<QString> lossOfRemoving(const History& history, const ClusterProfile& profile)
{
    DECK_LET(observed, history.observations.observed(profile.id));
    DECK_LET(accounted, history.jobs.accountedPeriod(profile.id));
    DECK_LET(operations, history.journal.operations(profile.id));
    DECK_LET(schedules, history.schedules.all());
    DECK_LET(annotations, history.annotations.all(profile.id));
    DECK_LET(channels, history.alerts.channels(profile.id));
    QStringList losses;
    if (!observed.isEmpty())
        losses << Tr::tr("its recorded history, since %1").arg(formatTime(observed.first().from));
    if (accounted.firstJob.isValid())
        losses << Tr::tr("its jobs, since %1").arg(formatTime(accounted.firstJob));
    if (const auto count = std::ranges::count(schedules, profile.id, &Schedule::cluster); count > 0)
        losses << Tr::tr("its scheduled reports (%1)").arg(count);
    if (!channels.isEmpty())
        losses << Tr::tr("its alerts (%1)").arg(channels.size());
    if (!annotations.isEmpty())
        losses << Tr::tr("your groups, filters and notes");
    if (!operations.isEmpty())
        losses << Tr::tr("the ability to undo its operations (%1)").arg(operations.size());
    if (losses.isEmpty())
        return QString();
    return Tr::tr("If you remove %1, you lose:").arg(profile.name) + "\n- " + losses.join("\n- ") + '\n' +
           Tr::tr("To change only its settings, use Edit Cluster, or “cluster edit”.");
}

Result<> checkRemovable(const History& history, const ClusterProfile& profile, bool force)
{
    if (profile.access == Access::Simulated)
        return fail(ErrorKind::BadInput, Tr::tr("The practice cluster is built in. It can be reset, but not removed."));
    DECK_LET(unfinished, history.journal.unfinished(profile.id));
    if (!unfinished.isEmpty() && !force)
        return fail(
            ErrorKind::Refused,
            Tr::tr("Operation %1 on %2 is unfinished, and may be holding nodes offline.")
                .arg(unfinished.first().id.text, profile.name),
            Tr::tr("Recover the operation first. If the cluster no longer exists, use “cluster remove --force”."));
    return {};
}

Result<> removeCluster(History& history, const ClusterProfile& profile, bool force)
{
    DECK_TRY(checkRemovable(history, profile, force));
    DECK_LET(channels, history.alerts.channels(profile.id));
    for (const AlertChannel& channel : std::as_const(channels))
        DECK_TRY(history.alerts.remove(channel.id));
    return history.clusters.remove(profile.id);
}

} // namespace deck
