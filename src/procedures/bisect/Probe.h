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

/// A new name at each call.
QString probeJobName(const OperationId& id);
Step submitStep(const Cluster& cluster, const ProbeSettings& probe, const QString& name, const QStringList& included);

/// The probe and how it is judged, in a sentence.
QString describe(const ProbeSettings& probe);

} // namespace deck::bisect
