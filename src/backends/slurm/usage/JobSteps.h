#pragma once

#include "facts/FactSet.h"
#include "model/Usage.h"

namespace deck::slurm {

/// Of fact::usageOfEndedJobs and fact::usageOfRunningJobs, which Slurm measures for each step of a job.
void addUsageReaders(Readers& readers);

} // namespace deck::slurm
