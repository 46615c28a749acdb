#pragma once

#include "schedulers/Controllable.h"

namespace deck::moab {

/// Of kinds::jobTimeLimit and kinds::jobField, as Moab has them.
Result<> observeJobFields(Observations& observations, FactSet& facts);

/// What follows `mjobctl -m` for such a change.
QString modification(const Change& change);

} // namespace deck::moab
