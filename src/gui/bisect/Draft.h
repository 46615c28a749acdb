#pragma once

#include "procedures/bisect/BisectRun.h"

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
};

} // namespace deck::gui
