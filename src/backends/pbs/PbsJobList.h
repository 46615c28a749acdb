#pragma once

#include "backends/pbs/PbsJobs.h"
#include "facts/Facts.h"

namespace deck::pbs {

extern const Fact<QList<ListedJob>> listedJobs;

/// The item that has this job, array or subjob. Nothing if the job has left the queue.
Result<std::optional<ListedJob>> findListedJob(FactSet& facts, const JobId& id);

/// For the jobs that wait or run.
void addJobListReaders(Readers& readers);

} // namespace deck::pbs
