#pragma once

#include "changes/Operation.h"
#include "procedures/bisect/BisectRecord.h"

namespace deck::bisect {

struct ProbeWait {
    QString reason;
    QStringList fullNodes; ///< Those that the job needs, and whose cores other jobs hold.

    bool operator==(const ProbeWait&) const = default;
};

struct ProbeResult {
    Reading reading = Reading::CannotTell;
    QString detail;
};

/// Hears why a probe job has not started, whenever that changes. It gets an empty value once the job runs.
using WaitListener = std::function<void(const ProbeWait&)>;

/// Runs a shell line or a job once. A job is still in the queue afterwards: restore() removes it.
Result<ProbeResult> runProbe(Operation& operation, const ProbeSettings& probe, const QStringList& included,
                             const QStringList& excluded, const WaitListener& onWait, const Stop& stop);

/// With a new name at each call.
ProbeJob makeProbeJob(const OperationId& id, const ProbeSettings& probe, const QStringList& included);
Step submitStep(const Cluster& cluster, const ProbeJob& job);

/// The probe and how it is judged, in a sentence.
QString describe(const ProbeSettings& probe);

} // namespace deck::bisect
