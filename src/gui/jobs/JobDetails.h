#pragma once

#include "changes/Cluster.h"
#include "gui/widgets/Document.h"
#include "model/Snapshot.h"
#include "model/Vocabulary.h"

/// The tabs of a job's details.
namespace deck::gui {

Document jobProperties(const Job& job, const Vocabulary& words);
/// These are for a worker thread.
Result<Document> endedJobProperties(const Job& job, const Cluster& cluster, const Stop& stop);
Result<Document> endedJobOutput(const Job& job, const Cluster& cluster, const Stop& stop);
Result<Document> jobTasks(const Job& job, const Snapshot& snapshot, const Cluster& cluster, const Stop& stop);
Result<Document> jobOutput(const Job& job, const Cluster& cluster, const Stop& stop);

} // namespace deck::gui
