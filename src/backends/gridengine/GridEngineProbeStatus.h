#pragma once

#include "model/Job.h"
#include "model/ProbeJob.h"

namespace deck::gridengine {

/// A probe job's parts that are in the queue, or nothing once they have all left it.
std::optional<ProbeJobStatus> statusInQueue(const QList<Job>& parts);
/// From `qacct -j`. It is not finished until accounting has all `expected` parts.
ProbeJobStatus statusInAccounting(const QString& text, qsizetype expected);

} // namespace deck::gridengine
