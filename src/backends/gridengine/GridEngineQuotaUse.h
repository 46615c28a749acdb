#pragma once

#include "backends/gridengine/GridEngineOffers.h"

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

/// With the remedy that raises the limit by what is lacking.
Shortage shortageOf(const QString& rule, const QuotaUse& use, double wanted);

/// The ids of the user's jobs that run on that host, or on any if `host` is empty.
QStringList jobsOfUser(const QList<Job>& running, const QString& user, const QString& host = {});

} // namespace deck::gridengine
