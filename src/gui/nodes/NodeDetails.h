#pragma once

#include "gui/widgets/Document.h"
#include "procedures/Watch.h"

/// The tabs of a node's details.
namespace deck::gui {

Document nodeProperties(const Node& node, const Snapshot& snapshot, const QString& note);
Document nodeMetrics(const Node& node, const Watch& watch);
/// These two are for a worker thread.
Document nodeJobs(const Node& node, const Snapshot& snapshot);
Result<Document> nodeTimeline(const Node& node, const Cluster& cluster);

} // namespace deck::gui
