#include "procedures/Clusters.h"

#include "core/HostList.h"
#include "core/Text.h"

namespace deck {

QString ClusterOverview::headline() const
{
    return QString("%1 %2, %3").arg(scheduler.product, scheduler.version, nodeCount(nodes.size()));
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
    return ClusterOverview{info, nodes};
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
