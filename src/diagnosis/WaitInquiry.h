#pragma once

#include "diagnosis/FaultGroups.h"
#include "facts/JobFacts.h"
#include "model/Finding.h"

namespace deck {

/// Whether to check that the jobs ahead could start at all. That costs a few requests for each kind of job.
enum class JobsAhead { Examine, ExamineIfOnlyCause };

/// Reads the evidence for causesOfWaiting(), and gives its result. The `faults` must include those of the job.
Result<QList<Finding>> inquireIntoWait(FactSet& facts, const Job& job, const JobNeeds& needs,
                                       const QList<errors::FaultGroup>& faults, JobsAhead jobsAhead);

} // namespace deck
