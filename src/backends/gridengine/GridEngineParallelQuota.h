#pragma once

#include "backends/gridengine/GridEngineQuotaCauses.h"
#include "backends/gridengine/GridEngineQuotas.h"

namespace deck::gridengine {

struct QuotaSets {
    QList<QuotaRule> rules;
    QStringList listsOfOwner;
    QHash<QString, QStringList> groupsByHost;
};

/// From the verdict's line: cannot run in PE "mpi" because it only offers 3 slots.
std::optional<int> slotsOfferedIn(const QString& verdict);

/// The quotas on slots that keep a parallel job from free slots. The verdict on such a job seldom names them, so the
/// job is placed here under their limits. If they only keep it from some hosts, the offers in `needs` say so.
QList<Shortage> quotasOfParallelJob(const QuotaEvidence& evidence, const QuotaSets& sets, JobNeeds& needs,
                                    const QList<InstanceOffers>& instances);

} // namespace deck::gridengine
