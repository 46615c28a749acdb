#pragma once

#include "changes/Cluster.h"

namespace deck {

/// The scheduler's whole configuration, by name. A value that may hold a secret is replaced.
Result<QMap<QString, QString>> readAllSettings(const Cluster& cluster, const Stop& stop);

} // namespace deck
