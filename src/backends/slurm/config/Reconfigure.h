#pragma once

#include "backends/slurm/EffectiveSettings.h"
#include "backends/slurm/config/ConfigurationText.h"
#include "backends/slurm/hosts/ConfigurationFile.h"
#include "model/Snapshot.h"
#include "schedulers/Controllable.h"

namespace deck::slurm {

/// The files before and after an edit, and the controller that is to read them.
struct Reconfigure {
    ConfigurationText before;
    ConfigurationText after;
    Settings running;
    QString partitions;
    Snapshot lists;

    /// The nodes that have a job, or could get one at any moment.
    QList<Node> nodesInUse() const
    {
        const QHash<QString, QStringList> work = workByNode(lists.nodes, lists.jobs);
        QList<Node> nodes = lists.nodes;
        nodes.removeIf([&](const Node& node) { return (node.offline || node.down) && !work.contains(node.name); });
        return nodes;
    }
};

// Each of these refuses what could end jobs, stop the controller or lift what somebody has set, and warns of the rest.

/// The lines of nodes and partitions that the edit itself changes.
Result<> weighEditedLines(const Reconfigure& edit, bool isUndo, Cautions& cautions, FactSet& facts);

/// What somebody has left in the file, and the controller has not read yet.
Result<> weighPendingEdit(const Reconfigure& edit, Cautions& cautions, FactSet& facts);

/// What `scontrol` has done to nodes and partitions, and a reconfigure would take back.
Result<> weighRunTimeChanges(const Reconfigure& edit, Cautions& cautions, FactSet& facts);

} // namespace deck::slurm
