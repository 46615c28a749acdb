#pragma once

#include "backends/gridengine/GridEngineQuotaEvidence.h"

namespace deck::gridengine {

/// How much is used of one limit of a rule.
struct QuotaUse {
    QString resource;
    QString allowed;
    QString used;
    QString host;  ///< What the rule's filter of hosts gives, which is one host if it counts each by itself.
    QString queue; ///< Likewise.
    bool isOfUser = false;
};

/// The uses of a rule that bear on the job. `qquota -xml` lists a limit only while some of it is used.
QList<QuotaUse> usesOf(const QString& rule, const Element& qquota, const Job& job);

/// qquota never lists a rule that is for jobs without a project or a parallel environment, so the use of such a rule
/// is counted from the `running` jobs.
UseByCounter useByCounter(const QuotaSets& sets, const Element& qquota, const QList<Job>& running,
                          const QList<thresholds::Resource>& complexes);

/// With the remedy that raises the limit by what is lacking.
Shortage shortageOf(const QString& rule, const QuotaUse& use, const QuotaEvidence& evidence);

/// The ids of the running jobs that count against a use of the rule with this id. None if that depends on
/// the lists that other users are in.
QStringList holdersOf(const QString& id, const QuotaUse& use, const QuotaEvidence& evidence);

} // namespace deck::gridengine
