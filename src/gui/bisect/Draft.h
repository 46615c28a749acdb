#pragma once

#include "procedures/bisect/BisectRun.h"
#include "procedures/pairs/PairTesting.h"

namespace deck::gui {

/// What the pages of the bisection wizard hand on to each other.
struct BisectDraft {
    Cluster cluster;
    bisect::Settings settings;
    std::optional<OperationId> resumed;
    QStringList queues;
    qsizetype suspectsInService = 0;
    std::optional<bisect::Proposal> proposal;
    std::optional<bisect::Report> report;
    std::optional<pairs::Settings> inPairs; ///< If set, the nodes are tested in pairs instead.
    std::optional<pairs::Proposal> pairsProposal;
    bool hasFewerSuspects = false; ///< Than the first page shows, since some were left out of the last search.
};

} // namespace deck::gui
