#pragma once

#include "changes/Plan.h"
#include "procedures/maintenance/RollingRecord.h"

namespace deck::rolling {

struct Proposal {
    /// Its steps show what is done to the first nodes. The run makes each step anew, from the state at that time.
    Plan plan;
    Progress progress;
    bool resumes = false;
    QJsonObject basis; ///< The journal's progress when resuming was proposed.
};

Result<Proposal> propose(const Cluster& cluster, Settings settings, const Stop& stop);

/// Whether it is a rolling reboot that stopped early. It may still have nothing left to do.
bool canResume(const OperationRecord& record);
Result<Proposal> proposeResuming(const Cluster& cluster, const OperationId& id, const Stop& stop);

/// As planRecovery(). For a rolling reboot it also names the nodes that stay out of service, because they are
/// unchecked.
Result<Plan> planRestoring(const Cluster& cluster, const OperationId& id, const Stop& stop);

/// Whether the node is offline only until its turn is over.
bool isReasonOfRoll(const QString& reason);

// For the run.

/// Why the node is passed over. Empty if it is not.
QString reasonToSkip(const Node& node);
QString drainReason(const OperationId& id, const Settings& settings);
Result<Command> rebootCommand(const Cluster& cluster, const Settings& settings, const QList<Node>& nodes,
                              const Stop& stop);

} // namespace deck::rolling
