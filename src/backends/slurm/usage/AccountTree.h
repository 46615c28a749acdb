#pragma once

#include "facts/FactSet.h"
#include "model/Usage.h"

namespace deck::slurm {

/// The reader of fact::accountTree.
Result<QList<AccountEntry>> readAccountTree(FactSet& facts);

} // namespace deck::slurm
