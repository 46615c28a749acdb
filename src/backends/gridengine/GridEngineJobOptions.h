#pragma once

#include "facts/FactSet.h"
#include "schedulers/limits/Turns.h"

// The options of waiting jobs that only `qstat -j` shows.
namespace deck::gridengine {

/// The field that has -tc: "maximum concurrency", or "task_concurrency" in Open Cluster Scheduler.
inline constexpr auto taskLimitField = "[a-z]+[_ ]concurrency";

/// From -a, -tc and max_aj_instances.
extern const Fact<limits::Restraints> jobRestraints;

void addJobOptionReaders(Readers& readers);

} // namespace deck::gridengine
