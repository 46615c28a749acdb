#pragma once

#include "schedulers/Controllable.h"

namespace deck::pbs {

/// For Scheduler::weigh(): refuses what PBS would carry out with more effect than the plan shows.
Result<Cautions> weighChanges(const QList<Change>& changes, FactSet& facts);

} // namespace deck::pbs
