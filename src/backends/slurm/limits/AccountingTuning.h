#pragma once

#include "facts/FactSet.h"
#include "model/Tuning.h"

namespace deck::slurm {

/// The reader of fact::limits: those of QOS, accounts and users, against the jobs that wait.
Result<std::shared_ptr<const Tuning>> readAccountingTuning(FactSet& facts);

} // namespace deck::slurm
