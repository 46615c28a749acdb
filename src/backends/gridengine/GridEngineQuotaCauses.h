#pragma once

#include "backends/gridengine/GridEngineQuotaEvidence.h"

namespace deck::gridengine {

struct QuotaCauses {
    QList<Shortage> shortages;
    QList<Finding> obstacles;
};

/// The resource quota that the verdict names, and any other that holds the job back wherever it could run. A quota that
/// the job can never meet closes the queue instances that it covers, and is a cause only if the job has no others.
QuotaCauses quotaCausesOf(const QuotaEvidence& evidence, const JobNeeds& needs, QList<InstanceOffers>& instances,
                          bool maySpanHosts);

} // namespace deck::gridengine
