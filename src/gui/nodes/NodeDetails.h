#pragma once

#include "changes/Cluster.h"
#include "gui/widgets/Document.h"
#include "procedures/Watch.h"

/// The tabs of a node's details.
namespace deck::gui {

Document nodeProperties(const Node& node, const Snapshot& snapshot, const QString& note, const Vocabulary& words);
Document nodeMetrics(const Node& node, const Watch& watch);
/// These are for a worker thread.
Document nodeJobs(const Node& node, const Snapshot& snapshot, const Vocabulary& words);
Result<Document> nodeGpus(const Node& node, const Cluster& cluster, const Stop& stop);
Result<Document> nodeTimeline(const Node& node, const Cluster& cluster);

} // namespace deck::gui
