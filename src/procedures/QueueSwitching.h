#pragma once

#include "changes/Plan.h"

namespace deck {

Result<Plan> planQueueSwitch(const Cluster& cluster, QStringList names, bool open, const Stop& stop);

} // namespace deck
