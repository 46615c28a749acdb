#pragma once

#include "facts/FactSet.h"
#include "model/Tuning.h"

namespace deck::slurm {

/// The reader of fact::configurationFile. Its targets are "slurm.conf", "PartitionName=NAME" and "NodeName=HOSTLIST".
/// As in the file itself, an edit of PartitionName or NodeName names what the edits after it are for.
Result<std::shared_ptr<const Tuning>> readConfigurationTuning(FactSet& facts);

} // namespace deck::slurm
