#pragma once

#include "diagnosis/Rule.h"

namespace deck::pbs {

QList<Rule> serverRules();

/// What keeps every job from starting, for an answer about one job.
QList<Finding> haltsOfScheduling(FactSet& facts);

} // namespace deck::pbs
