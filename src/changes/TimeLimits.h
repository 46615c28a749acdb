#pragma once

#include "schedulers/Controllable.h"

namespace deck {

/// Of the changes of kinds::jobTimeLimit. It refuses a limit that would end a running job, and warns of one that
/// reaches into a reservation.
Result<Cautions> weighTimeLimits(const QList<Change>& changes, FactSet& facts);

} // namespace deck
