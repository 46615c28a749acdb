#pragma once

#include "backends/gridengine/GridEngineOffers.h"

namespace deck::gridengine {

struct QuotaEvidence {
    Job job;
    QList<Request> requests;
    QString verdict; ///< Of `qalter -w p`.
    Element qquota;  ///< From `qquota -xml`.
    QList<Job> running;
    bool maySpanHosts = false;
};

struct QuotaCauses {
    QList<Shortage> shortages;
    QList<Finding> obstacles;
};

/// The resource quota that the verdict names. A quota that the job can never meet closes the queue instances that it
/// covers, and is a cause only if the job has no others.
QuotaCauses namedQuota(const QuotaEvidence& evidence, const JobNeeds& needs, QList<InstanceOffers>& instances);

} // namespace deck::gridengine
