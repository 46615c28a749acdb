#pragma once

#include "backends/pbs/PbsJobs.h"
#include "facts/FactSet.h"
#include "model/JobNeeds.h"

namespace deck::pbs {

/// Adds the queues and the jobs that PBS serves before this job.
Result<> addOrderOfJobs(JobNeeds& needs, const ListedJob& listed, FactSet& facts);

/// PBS keeps nodes free only for its top jobs. These are the ids of the other waiting jobs.
Result<QSet<QString>> readJobsBelowTop(FactSet& facts);

} // namespace deck::pbs
