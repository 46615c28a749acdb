#pragma once

#include "changes/Plan.h"

namespace deck {

/// An array's id stands for its waiting tasks.
Result<QList<JobPriority>> pickPriorities(const Priorities& priorities, const QStringList& ids);

/// From words such as "job-size=0".
Result<QMap<QString, double>> parseWeights(const Priorities& priorities, const QStringList& words);

/// A higher nice value lowers the priority by as much.
Result<Plan> planNice(const Cluster& cluster, const QString& id, int nice, const Stop& stop);

} // namespace deck
