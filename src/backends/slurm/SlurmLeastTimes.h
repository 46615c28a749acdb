#pragma once

#include "facts/FactSet.h"
#include "model/Job.h"

// Slurm shortens a job that has --time-min until it fits its partition. It does not do so for MaxWall.
namespace deck::slurm {

/// With its `timeMin` as its time limit, if that is set.
Job withLeastTime(Job job, QStringView timeMin);
/// Those of fact::jobs, with that time for each waiting job. In a very long queue, they are left as they are.
Result<QList<Job>> readJobsWithLeastTimes(FactSet& facts);

} // namespace deck::slurm
