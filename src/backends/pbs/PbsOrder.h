#pragma once

#include "backends/pbs/PbsJobs.h"
#include "facts/FactSet.h"
#include "model/JobNeeds.h"
#include "schedulers/limits/Turns.h"

namespace deck::pbs {

Result<limits::TurnOrder> readTurnOrder(FactSet& facts);

/// Adds the queues and the jobs that PBS serves before this job.
Result<> addOrderOfJobs(JobNeeds& needs, const ListedJob& listed, FactSet& facts);

void addOrderReaders(Readers& readers);

} // namespace deck::pbs
