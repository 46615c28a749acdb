#pragma once

#include "model/Edit.h"
#include "model/Job.h"

namespace deck::gridengine {

/// Where a job would run. The names of lists and groups start with "@".
struct Placement {
    QString queue;
    QString host;
    QStringList groupsOfHost;
    QStringList listsOfOwner;
};

/// One line of a resource quota set.
struct QuotaRule {
    enum class Match { No, Yes, Unknown };

    QString set;
    QString name; ///< Its own, or else its number.
    int number = 0;
    bool isEnabled = true;
    QMap<QString, QString> filters; ///< By "users", "projects", "pes", "queues" or "hosts".
    QList<Edit> limits;

    QString id() const { return set + '/' + name; }
    QString filterText() const;
    /// Unknown where that depends on a list of users, or on where the job will run.
    Match covers(const Job& job) const;
    bool coversPlacement(const Job& job, const Placement& placement) const;
    bool countsEach(const QString& filter) const { return filters.value(filter).startsWith('{'); }
    /// The same for jobs that count against one amount. A filter in braces gives each user or project its own.
    QString counterOf(const Job& job) const;
};

/// From `qconf -srqs`.
QList<QuotaRule> parseQuotaRules(QString text);

} // namespace deck::gridengine
