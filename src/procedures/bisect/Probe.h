#pragma once

#include "changes/Operation.h"
#include "procedures/bisect/BisectRecord.h"

namespace deck::bisect {

struct ProbeResult {
    Reading reading = Reading::CannotTell;
    QString detail;
};

/// Runs a shell line or a job once. A job is still in the queue afterwards: restore() removes it.
Result<ProbeResult> runProbe(Operation& operation, const ProbeSettings& probe, const QStringList& included,
                             const QStringList& excluded, const Stop& stop);

/// With a new name at each call.
ProbeJob makeProbeJob(const OperationId& id, const ProbeSettings& probe, const QStringList& included);
Step submitStep(const Cluster& cluster, const ProbeJob& job);

/// The probe and how it is judged, in a sentence.
QString describe(const ProbeSettings& probe);

} // namespace deck::bisect
