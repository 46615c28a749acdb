#pragma once

#include "diagnosis/FaultGroups.h"
#include "facts/JobFacts.h"
#include "model/Finding.h"

namespace deck {

/// Whether to check that the jobs ahead could start at all. That costs a few requests for each kind of job.
enum class JobsAhead { Examine, ExamineIfOnlyCause };

/// What has been read of the jobs ahead, by id. Many jobs wait behind the same ones.
using NeedsByJob = QHash<QString, Result<JobNeeds>>;

/// Reads the evidence for causesOfWaiting(), and gives its result. The `faults` must include those of the job.
Result<QList<Finding>> inquireIntoWait(FactSet& facts, const Job& job, const JobNeeds& needs,
                                       const QList<errors::FaultGroup>& faults, JobsAhead jobsAhead, NeedsByJob& known);

} // namespace deck
