#pragma once

#include "backends/gridengine/GridEngineOffers.h"

namespace deck::gridengine {

/// Adds the resource quota that the `verdict` of `qalter -w p` names, with its use from `qquota -xml`. A quota that the
/// job can never meet closes the queue instances that it covers, and is a cause only if the job has no others.
void addQuota(JobNeeds& needs, QList<InstanceOffers>& instances, const Job& job, const QList<Request>& requests,
              const QString& verdict, const Element& qquota);

} // namespace deck::gridengine
