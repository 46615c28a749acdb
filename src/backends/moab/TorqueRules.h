#pragma once

#include "diagnosis/Rule.h"

namespace deck::moab {

/// Why no job at all can start. Empty as a rule.
extern const Fact<QList<Finding>> haltsOfScheduling;

QList<Rule> torqueRules();

} // namespace deck::moab
