#pragma once

#include "schedulers/Controllable.h"

namespace deck::slurm {

/// It refuses a budget that would end running jobs, and the removal of an association that is in use.
Result<Cautions> weighLimits(const QList<Change>& changes, FactSet& facts);

} // namespace deck::slurm
