#pragma once

#include "backends/slurm/limits/LimitState.h"
#include "model/Tuning.h"
#include "schedulers/limits/Turns.h"

namespace deck::slurm {

/// Empty unless the limits are enforced.
QList<limits::Turn> turnsIn(const LimitState& state, FactSet& facts);

/// Adds which of the owner's waiting jobs the forecast's changes free or block. `table` has those changes.
void addAdmissions(Forecast& forecast, const LimitOwner& owner, const LimitTable& table, const LimitState& state,
                   const QList<limits::Turn>& turns);

} // namespace deck::slurm
