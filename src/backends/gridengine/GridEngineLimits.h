#pragma once

#include "model/Tuning.h"
#include "schedulers/Controllable.h"

namespace deck::gridengine {

/// The reader of fact::limits. A target is a rule of a resource quota set, as in "quota=users/1", or the complex_values
/// of a host, as in "host=n01" or "host=global".
Result<std::shared_ptr<const Tuning>> readLimitTuning(FactSet& facts);

/// Of kinds::limit.
Result<> observeLimits(Observations& observations, const QList<Setting>& settings, FactSet& facts);

/// The arguments of qconf for such a change.
QStringList limitArguments(const Change& change);

} // namespace deck::gridengine
