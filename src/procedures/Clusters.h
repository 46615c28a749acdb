#pragma once

#include "changes/Cluster.h"
#include "transport/SshConfig.h"

namespace deck {

/// What a connection test finds, and what support asks for first.
struct ClusterOverview {
    SchedulerInfo scheduler;
    QList<Node> nodes;
    Account account;
    std::optional<bool> hasAccounting;
    Seconds clockLead{}; ///< Of the head node over this computer.
    SshRoute route;      ///< Only for the built-in SSH.
    QString untested;    ///< See Traits.

    /// "Slurm 22.05.8, 32 nodes".
    QString headline() const;
    /// The login and what it may do, with their labels.
    QList<std::pair<QString, QString>> facts() const;
    /// The versions that nodes report and the scheduler does not have, or that there are none.
    QString versionSummary() const;
};

Result<ClusterOverview> overview(const Cluster& cluster, const Stop& stop);

/// Saves new connection settings. The history, the schedules and the way to undo stay.
Result<> editCluster(History& history, const ClusterProfile& profile);

/// What would go with a cluster, in words. Empty if nothing is recorded of it.
Result<QString> lossOfRemoving(const History& history, const ClusterProfile& profile);

/// Refused while an operation is unfinished, because nothing could recover it afterwards, unless `force` is set.
Result<> checkRemovable(const History& history, const ClusterProfile& profile, bool force);
Result<> removeCluster(History& history, const ClusterProfile& profile, bool force);

} // namespace deck
