#pragma once

#include "changes/Plan.h"
#include "model/Finding.h"

namespace deck {

Result<Plan> planRemedy(const Cluster& cluster, const Remedy& remedy, const Stop& stop);
Result<> applyRemedy(const Cluster& cluster, const Remedy& remedy, const Plan& plan, const Stop& stop);

/// Where a finding comes from: the answer about one job, or without a job a diagnosis.
using FindingSource = std::optional<JobId>;

/// As it stands now. An id may be that of a finding, or of a rule that has only one.
Result<Finding> currentFinding(const Cluster& cluster, const QString& id, const FindingSource& source,
                               const Stop& stop);

/// What has become of a finding after a remedy.
struct Recheck {
    enum class Outcome { Gone, StillThere, Unknown };

    Outcome outcome = Outcome::Unknown;
    QString reason;          ///< Why it is unknown.
    QList<Finding> findings; ///< Those about the same nodes or jobs now, the finding itself first.

    QString headline() const;
};

/// A scheduler takes some seconds to act on a change, so it looks a few times.
Recheck recheck(const Cluster& cluster, const Finding& finding, const FindingSource& source, const Stop& stop);

} // namespace deck
