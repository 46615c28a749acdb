#pragma once

#include "model/Tuning.h"
#include "schedulers/Controllable.h"

namespace deck::slurm {

/// The reader of fact::limits: those of QOS, accounts and users, against the jobs that wait.
Result<std::shared_ptr<const Tuning>> readAccountingTuning(FactSet& facts);

/// It refuses a budget that would end running jobs, and the removal of an association that is in use.
Result<Cautions> weighLimits(const QList<Change>& changes, FactSet& facts);

} // namespace deck::slurm
