#pragma once

#include "procedures/bisect/BisectPlan.h"
#include "procedures/bisect/Probe.h"

namespace deck::bisect {

enum class Activity { Arranging, WaitingForJobs, Probing, Restoring };

struct Progress {
    Activity activity = Activity::Arranging;
    Trial trial;
    QList<Evidence> evidence;
    ProbeWait wait;
};

/// How a run reaches its user. Both are called on the thread that runs it.
struct Audience {
    std::function<void(const Progress&)> show = [](const Progress&) {};
    /// Needed only for ProbeKind::Person.
    std::function<Result<Reading>(const Trial&, const Stop&)> ask;
};

struct Report {
    Verdict verdict;
    QList<Evidence> evidence;
    QStringList notes; ///< On the state that the cluster is left in.
};

/// Whatever the result, the nodes have been put back, unless the error says that recovery is needed.
Result<Report> run(const Cluster& cluster, const Proposal& proposal, const Audience& audience, const Stop& stop);

QString headline(const Verdict& verdict);
QString describe(const Evidence& evidence);
/// The likeliest culprits and the confidence in them. Empty while no node stands out.
QString describeLead(const Trial& trial);
/// For the person who is the probe.
QString question(const Trial& trial);
QString label(Activity activity);

} // namespace deck::bisect
