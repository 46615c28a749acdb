#pragma once

#include "changes/Cluster.h"
#include <QSet>

namespace deck {

/// Whether a plan shows the full command that runs a user's line on nodes, or only Step::essence.
enum class Wrappers { Hidden, Shown };

/// A change to a cluster, as a value: shown first, then applied exactly as shown.
struct Plan {
    OperationId id = OperationId::generate();
    OperationKind kind = OperationKind::NodeOffline;
    QString title;
    QStringList notes;
    QStringList warnings;
    std::optional<Seconds> revertAfter; ///< Makes the change temporary.
    std::optional<OperationId> undoes;
    QStringList fileLines; ///< What no command can set, for the user to put in a file.
    QStringList diff;      ///< Of the files that the steps edit.

    ClusterProfile cluster;
    QList<Step> steps;
    QList<Step> inverse;
    QList<Change> assumptions; ///< Settings that the plan leaves alone, but that must still have these values.
    QList<Handover> handovers; ///< Made before the first step.
    /// Waiting tasks of the arrays that the plan is about as a whole. One that starts meanwhile is left out of its
    /// step.
    QSet<QString> mayStart;

    /// With the assumptions: all that must be as it was when the plan was made. Of each setting, the first change.
    QList<Change> everyChange() const;
    bool changesNothing() const { return steps.isEmpty() && handovers.isEmpty(); }
    bool isOnlyForAFile() const { return steps.isEmpty() && !fileLines.isEmpty(); }
    /// As the head node will run it.
    QString commandLine(const Step& step, Wrappers wrappers = Wrappers::Hidden) const;
};

/// Gives `outline` the commands for the changes. A change to the same value becomes an assumption.
Result<Plan> makePlan(const Cluster& cluster, const QList<Change>& changes, Plan outline = {});

/// The same, with what Cluster::weigh() has to say. It fails if the changes would do harm.
Result<Plan> makeWeighedPlan(const Cluster& cluster, const QList<Change>& changes, Plan outline, const Stop& stop);

/// One command, for the first of the changes. The others come with it.
Result<Step> makeStep(const Cluster& cluster, const QList<Change>& changes, const QList<Change>& conditions = {});

/// The refusal that a read-only cluster gives every plan.
Result<> checkWritable(const ClusterProfile& cluster);
/// Another program may have made the cluster read-only since it was opened.
Result<> checkStillWritable(const Cluster& cluster);

/// Refuses a plan with a step that cannot be undone, unless this account sees the whole cluster.
Result<> checkViewIsComplete(const Cluster& cluster, const Plan& plan, const Stop& stop);

/// Fails as Stale, with the differences, unless every setting still has its `before` value.
Result<> checkUnchanged(const Cluster& cluster, const QList<Change>& changes, const Stop& stop);
Result<> checkUnchanged(const QList<Change>& changes, const Observations& observations);

/// The steps, the way back and the notes, as plain text.
QString describe(const Plan& plan, Wrappers wrappers = Wrappers::Hidden);

} // namespace deck
