#pragma once

#include "model/Job.h"

namespace deck::practice {

/// Up to six weeks of the scaling group's jobs: busy in office hours, with a sweep now and then. A day's jobs are
/// always the same.
QList<FinishedJob> pastJobs(const QDateTime& since);

} // namespace deck::practice
