#pragma once

#include "procedures/Thresholds.h"

namespace deck {

/// Raises a limit until it no longer holds back the job. It refuses if that would free many jobs, or start only others.
Result<Plan> planRaise(const Cluster& cluster, TuningArea area, const QString& target, const Raise& raise,
                       const Stop& stop);

} // namespace deck
