#pragma once

#include "backends/gridengine/GridEngineQuotaEvidence.h"

namespace deck::gridengine {

/// The quotas on slots that keep a parallel job from free slots. The verdict on such a job seldom names them, so the
/// job is placed here under their limits. If they only keep it from some hosts, the offers in `needs` say so.
QList<Shortage> quotasOfParallelJob(const QuotaEvidence& evidence, JobNeeds& needs,
                                    const QList<InstanceOffers>& instances);

} // namespace deck::gridengine
