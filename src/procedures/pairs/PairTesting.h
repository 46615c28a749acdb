#pragma once

#include "changes/Plan.h"
#include "procedures/bisect/BisectRecord.h"
#include "procedures/pairs/PairSearch.h"

namespace deck::pairs {

struct Settings {
    QStringList suspects; ///< Empty for every node in service.
    bisect::ProbeSettings probe{.kind = bisect::ProbeKind::JobExitStatus};
    Criteria criteria;
    bool wholeNodes = false; ///< Each job waits for its nodes to be empty, and gets their GPUs.
};

struct Proposal {
    Plan plan;                     ///< It has the first job's commands, and the rest as notes.
    Settings settings;             ///< With every default filled in.
    QHash<QString, QString> kinds; ///< See Bench::kinds.
};

/// A line that starts its own ranks runs once, and any other on both nodes.
bisect::Placement usualPlacementOf(const QString& commandLine);
/// The checks that need no cluster.
Result<> validate(const Settings& settings);
Result<Proposal> propose(const Cluster& cluster, Settings settings, const Stop& stop);
/// Whatever the result, its jobs have been cancelled, unless the error says that recovery is needed.
Result<Verdict> run(const Cluster& cluster, const Proposal& proposal,
                    const std::function<void(const QList<Trial>&)>& show, const Stop& stop);

/// The first number after the label. Nothing if there is none.
std::optional<double> figureIn(const QString& line, const QString& label);

} // namespace deck::pairs
