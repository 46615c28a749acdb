#include "procedures/Clusters.h"

#include "core/HostList.h"
#include "core/Text.h"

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

QStringList ClusterOverview::versionMismatches() const
{
    QMap<QString, QStringList> namesByVersion;
    for (const Node& node : nodes) {
        // Some releases report only their first two numbers on a node.
        const bool matches = (scheduler.version + '.').startsWith(node.version + '.');
        if (!node.version.isEmpty() && !matches)
            namesByVersion[node.version] << node.name;
    }
    QStringList sentences;
    for (const auto& [version, names] : namesByVersion.asKeyValueRange())
        sentences << Tr::tr("Version %1 on %2 differs from the scheduler's %3.")
                         .arg(version, foldHostList(names), scheduler.version);
    return sentences;
}

QString ClusterOverview::versionSummary() const
{
    const QStringList mismatches = versionMismatches();
    return mismatches.isEmpty() ? Tr::tr("No node reports a version other than the scheduler's.")
                                : mismatches.join('\n');
}

Result<ClusterOverview> overview(const Cluster& cluster, const Stop& stop)
{
    DECK_LET(info, cluster.scheduler->info(stop));
    DECK_LET(nodes, cluster.scheduler->nodes(stop));
    DECK_LET(account, cluster.scheduler->account(stop));
    ClusterOverview found{info, nodes, account};
    const QDateTime before = QDateTime::currentDateTimeUtc();
    DECK_LET(time, cluster.scheduler->clockTime(stop));
    // It was read at some moment during the call, and in whole seconds.
    found.clockLead = Seconds(std::clamp(time, before.addSecs(-1), QDateTime::currentDateTimeUtc()).secsTo(time));
    if (const auto finished = cluster.scheduler->finishedJobs(time.addSecs(-1), stop))
        found.hasAccounting = finished->has_value();
    if (cluster.profile.access == Access::Ssh)
        found.route = resolveRoute(cluster.profile.ssh).value_or(SshRoute());
    return found;
}

Result<> removeCluster(History& history, const ClusterProfile& profile, bool force)
{
    if (profile.access == Access::Simulated)
        return fail(ErrorKind::BadInput, Tr::tr("The practice cluster is built in. It can be reset, but not removed."));
    DECK_LET(unfinished, history.journal.unfinished(profile.id));
    if (!unfinished.isEmpty() && !force)
        return fail(ErrorKind::Refused,
                    Tr::tr("Operation %1 on %2 is unfinished, and may be holding nodes offline.")
                        .arg(unfinished.first().id.text, profile.name),
                    Tr::tr("Recover it first. If the cluster is gone for good, use “cluster remove --force”."));
    return history.clusters.remove(profile.id);
}

} // namespace deck
