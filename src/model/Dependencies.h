#pragma once

#include "model/Job.h"

namespace deck {

/// The jobs, arrays and tasks in a JobSpec::dependency, such as "afterok:12:13_2", "afterok:7[1].head" or "12,13".
QList<JobId> prerequisitesIn(const QString& dependency);

/// Those of `all` that wait for one of the `jobs`, directly or through others.
QList<Job> dependentsOf(const QList<Job>& jobs, const QList<Job>& all);

} // namespace deck
