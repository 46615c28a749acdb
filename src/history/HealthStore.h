#pragma once

#include "base/Period.h"
#include "base/Result.h"
#include "model/Ids.h"
#include "model/NodeHealth.h"

namespace deck {

class Database;

/// The latest health of each node, the days on which nodes had faults of their own, and the site's checks.
class HealthStore {
public:
    struct Offence {
        QString node;
        RuleId rule;
        QDateTime time; ///< The first on its day.
    };

    explicit HealthStore(Database& database) : m_database(database) {}

    /// `source` is empty for a sweep, and otherwise the key of a site's check.
    Result<> save(ClusterId cluster, const QString& source, const QList<health::NodeHealth>& results,
                  const QList<Offence>& offences);
    Result<QList<health::NodeHealth>> latest(ClusterId cluster, const QString& source = {}) const;
    Result<QList<Offence>> offences(ClusterId cluster, const Period& period) const;
    Result<> forgetBefore(const QDateTime& time);

    /// By name.
    Result<QList<health::SiteCheck>> siteChecks(ClusterId cluster) const;
    /// Both forget the results of an earlier check of that name.
    Result<> setSiteCheck(ClusterId cluster, const health::SiteCheck& check);
    Result<> removeSiteCheck(ClusterId cluster, const health::SiteCheck& check);

private:
    Database& m_database;
};

} // namespace deck
