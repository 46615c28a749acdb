#pragma once

#include "facts/FactSet.h"
#include "model/Prospect.h"

namespace deck {

/// Of the items that wait their turn. Those that are like none of fact::waitingJobs are not checked.
Result<Prospects> readProspects(FactSet& facts);

} // namespace deck
