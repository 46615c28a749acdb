#pragma once

#include "facts/FactSet.h"
#include "model/Usage.h"

namespace deck::slurm {

/// The reader of fact::heldGpus.
Result<QList<HeldGpu>> readHeldGpus(FactSet& facts, const QList<Job>& jobs);

} // namespace deck::slurm
