#pragma once

#include "backends/gridengine/GridEngineOffers.h"
#include "schedulers/thresholds/QueueConfig.h"

namespace deck::gridengine {

/// The parallel environment that a job asks for, or empty.
QString environmentOf(const Job& job);

/// Marks the queue instances that an access list, a forced complex, their pe_list or its own choice of hosts closes to
/// the job, by the `verdict` of `qalter -w p`. If that is all of the job's, it marks none, and returns the causes
/// instead.
QList<Finding> closeBarredInstances(QList<InstanceOffers>& instances, const Job& job, const QString& verdict,
                                    QList<thresholds::QueueConfig> queues);

/// For a job whose slots are no multiple of what its parallel environment puts on each host.
Finding unevenSlots(const Job& job, const QString& environment, int perHost);

} // namespace deck::gridengine
