#pragma once

#include "backends/gridengine/Xml.h"
#include "model/Priorities.h"

namespace deck::gridengine {

/// From `qstat -pri -xml`, and the scheduler's configuration for the weights.
Priorities parsePriorities(const Element& qstat, const QString& configuration);

} // namespace deck::gridengine
