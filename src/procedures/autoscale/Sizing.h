#pragma once

#include "procedures/JobHistory.h"
#include "scaling/sizing/Advice.h"

namespace deck::autoscale {

/// Which history to size a group by.
struct StudyRequest {
    QString group;
    int days = 30;
    QStringList queues;       ///< Empty for those of the group's nodes.
    std::optional<int> cores; ///< Of a node, where the group has none to tell.
};

/// All that the replay needs from the cluster. With it, any number of questions are answered without I/O.
struct Study {
    ScalingGroup group;
    JobSource source = JobSource::Accounting;
    qsizetype fetched = 0;
    std::shared_ptr<const sizing::Workload> workload;
    sizing::Question question; ///< With today's policy, and the cluster's price and billing.
    QString basis;             ///< How much history this rests on.
    QStringList caveats;
};

Result<Study> study(const Cluster& cluster, const StudyRequest& request, const Stop& stop);

} // namespace deck::autoscale
