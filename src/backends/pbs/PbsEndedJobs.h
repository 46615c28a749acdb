#pragma once

#include "backends/pbs/PbsRecords.h"
#include "model/Usage.h"
#include "schedulers/pbsfamily/Accounting.h"

namespace deck::pbs {

inline constexpr int overWallTime = -29;

pbsfamily::Dialect pbsDialect();

/// For the jobs that have ended. They come from the accounting files, which only root may read, or else from the
/// server's job history.
void addEndedJobReaders(Readers& readers);

/// From the values of resources_used.
JobUsage usageOf(const Job& job, const Values& used);

} // namespace deck::pbs
