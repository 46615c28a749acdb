#pragma once

#include "model/Edit.h"
#include "model/Job.h"

namespace deck::gridengine {

/// What the filters of a rule select by.
struct Placement {
    QString user;
    QString project;
    QString environment;
    QString queue;
    QString host;

    static Placement of(const Job& job, const QString& queue, const QString& host);
};

/// Such a limit has a value of its own on each host.
inline bool isFormula(const QString& limit)
{
    return limit.contains('$');
}

/// One line of a resource quota set.
struct QuotaRule {
    QString set;
    QString name; ///< Its own, or else its number.
    int number = 0;
    bool isEnabled = true;
    QMap<QString, QString> filters; ///< By "users", "projects", "pes", "queues" or "hosts".
    QList<Edit> limits;

    QString id() const { return set + '/' + name; }
    QString filterText() const;
    /// Empty if it has none.
    QString limitOn(const QString& complex) const;
    bool hasFormulaFor(const QString& complex) const { return isFormula(limitOn(complex)); }
    bool countsEach(const QString& filter) const { return filters.value(filter).startsWith('{'); }
    bool countsApart(const QString& user) const { return countsEach("users") || filters.value("users") == user; }
    /// The same for placements that count against one amount. A filter in braces gives each of its values its own.
    QString counterAt(const Placement& placement) const;
};

/// The rules, and who is in the lists and groups that they name. Those names start with "@".
struct QuotaSets {
    QList<QuotaRule> rules;
    QHash<QString, QStringList> listsByUser;
    QHash<QString, QStringList> groupsByHost;

    /// Null if there is none.
    const QuotaRule* find(const QString& id) const;
    /// Of each enabled set, the first rule that covers the placement.
    QList<const QuotaRule*> rulesAt(const Placement& placement) const;
    QStringList namedLists() const;
    bool namesHostGroups() const;
};

/// From `qconf -srqs`.
QList<QuotaRule> parseQuotaRules(QString text);

} // namespace deck::gridengine
