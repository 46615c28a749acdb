#pragma once

#include "core/Job.h"
#include "transport/Command.h"

namespace deck::gridengine {

/// Reads the accounting file itself, because qacct selects by start time and would miss a long job.
Command accountingQuery(const QDateTime& since);

/// From that query: colon-separated lines, or the JSON lines of Open Cluster Scheduler. Nothing if there is no file.
std::optional<QList<FinishedJob>> parseFinishedJobs(QStringView text);

} // namespace deck::gridengine
