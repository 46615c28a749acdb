#pragma once

#include "changes/Plan.h"
#include "changes/Strays.h"

namespace deck::deferral {

/// Those that the scheduler itself has deferred, or holds after many deferrals.
Result<QList<Fault>> deferredJobs(const Cluster& cluster, const Stop& stop);
QList<Fault> deferralsAmong(QList<Fault> faults);

/// Why this process must not be ended. Empty if it may be.
QString protectionOf(const Process& process, const QStringList& daemons);

struct ProcessChoice {
    QString node;
    QString identity; ///< A pid, or a pid and its start as Process::identity gives them.
};

struct StrayRemedy {
    QStringList drain;
    QList<ProcessChoice> end;
    bool force = false; ///< SIGKILL in place of SIGTERM.
    QStringList release;

    bool isEmpty() const { return drain.isEmpty() && end.isEmpty() && release.isEmpty(); }
};

/// Drains, ends processes, waits for their load to fall, and releases the jobs, in that order.
Result<Plan> planStrayRemedy(const Cluster& cluster, const StrayRemedy& remedy, const Stop& stop);

} // namespace deck::deferral
