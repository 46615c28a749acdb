#pragma once

#include "procedures/health/Sweeping.h"

namespace deck::rolling {

/// What the health check finds, by node. A node that could not be read is left out.
using HealthProblems = QHash<QString, QMap<QString, QString>>;

Result<HealthProblems> healthProblemsOf(const Cluster& cluster, const QStringList& names, const Stop& stop);

} // namespace deck::rolling
