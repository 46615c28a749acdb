#include "history/HealthStore.h"

#include "history/Database.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace deck {
namespace {

QJsonObject storedTraits(const QMap<QString, QString>& traits)
{
    QJsonObject json;
    for (const auto& [check, trait] : traits.asKeyValueRange())
        json[check] = trait;
    return json;
}

QString storedHealth(const health::NodeHealth& result)
{
    QJsonArray problems;
    for (const health::Problem& problem : result.problems)
        problems << QJsonArray{problem.check, severityKeys[problem.severity], problem.subject, problem.evidence};
    QJsonObject counters;
    for (const auto& [name, value] : result.counters.asKeyValueRange())
        counters[name] = value;

    return QJsonDocument(QJsonObject{{"passed", result.passed.join('\n')},
                                     {"unknown", result.unknown.join('\n')},
                                     {"problems", problems},
                                     {"gaps", result.gaps.join('\n')},
                                     {"boot", result.boot},
                                     {"counters", counters},
                                     {"model", result.model},
                                     {"traits", storedTraits(result.traits)},
                                     {"former", storedTraits(result.formerTraits)}})
        .toJson(QJsonDocument::Compact);
}

/// Thousands of nodes have the same few lists and traits, which it shares among them.
class HealthReader {
public:
    health::NodeHealth read(const QSqlQuery& row)
    {
        const QJsonObject json = QJsonDocument::fromJson(row.value(2).toString().toUtf8()).object();
        health::NodeHealth result{.node = row.value(0).toString(),
                                  .time = timeFrom(row.value(1)),
                                  .passed = listOf(json["passed"]),
                                  .unknown = listOf(json["unknown"]),
                                  .gaps = listOf(json["gaps"]),
                                  .boot = json["boot"].toString(),
                                  .model = shared(json["model"].toString())};
        for (const QJsonValue problem : json["problems"].toArray())
            result.problems.append({problem[0].toString(),
                                    severityKeys.find(problem[1].toString()).value_or(Severity::Info),
                                    problem[2].toString(), problem[3].toString()});
        const QJsonObject counters = json["counters"].toObject();
        for (auto counter = counters.begin(); counter != counters.end(); ++counter)
            result.counters.insert(shared(counter.key()), counter->toInteger());
        result.traits = traitsOf(json["traits"].toObject());
        result.formerTraits = traitsOf(json["former"].toObject());
        return result;
    }

private:
    QString shared(const QString& text) { return *m_texts.insert(text); }

    QMap<QString, QString> traitsOf(const QJsonObject& json)
    {
        QMap<QString, QString> traits;
        for (auto trait = json.begin(); trait != json.end(); ++trait)
            traits.insert(shared(trait.key()), shared(trait->toString()));
        return traits;
    }

    QStringList listOf(const QJsonValue& value)
    {
        const QString text = value.toString();
        if (!m_lists.contains(text))
            m_lists.insert(text, text.split('\n', Qt::SkipEmptyParts));
        return m_lists[text];
    }

    QSet<QString> m_texts;
    QHash<QString, QStringList> m_lists;
};

/// A null string would be stored as NULL.
QString orEmpty(const QString& text)
{
    return text.isNull() ? QString("") : text;
}

void forgetSiteCheck(Sql& sql, ClusterId cluster, const health::SiteCheck& check)
{
    sql.run("DELETE FROM site_checks WHERE cluster = ? AND name = ?", {qToUnderlying(cluster), check.name});
    sql.run("DELETE FROM node_health WHERE cluster = ? AND source = ?", {qToUnderlying(cluster), check.key()});
}

} // namespace

Result<> HealthStore::save(ClusterId cluster, const QString& source, const QList<health::NodeHealth>& results,
                           const QList<Offence>& offences)
{
    const qint64 id = qToUnderlying(cluster);
    return m_database.write([&](Sql& sql) {
        QSqlQuery ofNode = sql.prepare("INSERT OR REPLACE INTO node_health VALUES (?, ?, ?, ?, ?)");
        for (const health::NodeHealth& result : results)
            sql.execute(ofNode,
                        {id, orEmpty(source), result.node, result.time.toMSecsSinceEpoch(), storedHealth(result)});
        QSqlQuery ofOffence = sql.prepare("INSERT OR IGNORE INTO health_offences VALUES (?, ?, ?, ?, ?)");
        for (const auto& [node, rule, time] : offences)
            sql.execute(ofOffence, {id, time.toUTC().date().toJulianDay(), node, rule.text, time.toMSecsSinceEpoch()});
    });
}

Result<QList<health::NodeHealth>> HealthStore::latest(ClusterId cluster, const QString& source) const
{
    return m_database.read([&](Sql& sql) {
        QList<health::NodeHealth> results;
        HealthReader reader;
        for (QSqlQuery rows = sql.run("SELECT node, time, result FROM node_health WHERE cluster = ? AND source = ?",
                                      {qToUnderlying(cluster), orEmpty(source)});
             rows.next();)
            results << reader.read(rows);
        return results;
    });
}

Result<QList<HealthStore::Offence>> HealthStore::offences(ClusterId cluster, const Period& period) const
{
    return m_database.read([&](Sql& sql) {
        QList<Offence> found;
        for (QSqlQuery rows =
                 sql.run("SELECT node, rule, time FROM health_offences WHERE cluster = ? AND time >= ? AND time < ? "
                         "ORDER BY time",
                         {qToUnderlying(cluster), period.from.toMSecsSinceEpoch(), period.until.toMSecsSinceEpoch()});
             rows.next();)
            found.append({rows.value(0).toString(), {rows.value(1).toString()}, timeFrom(rows.value(2))});
        return found;
    });
}

Result<> HealthStore::forgetBefore(const QDateTime& time)
{
    return m_database.write([&](Sql& sql) {
        sql.run("DELETE FROM node_health WHERE time < ?", {time.toMSecsSinceEpoch()});
        sql.run("DELETE FROM health_offences WHERE time < ?", {time.toMSecsSinceEpoch()});
    });
}

Result<QList<health::SiteCheck>> HealthStore::siteChecks(ClusterId cluster) const
{
    return m_database.read([&](Sql& sql) {
        QList<health::SiteCheck> checks;
        for (QSqlQuery rows = sql.run(
                 "SELECT name, command, exit_status, text, timeout FROM site_checks WHERE cluster = ? ORDER BY name",
                 {qToUnderlying(cluster)});
             rows.next();)
            checks.append({rows.value(0).toString(), rows.value(1).toString(), rows.value(2).toInt(),
                           rows.value(3).toString(), Seconds(rows.value(4).toLongLong())});
        return checks;
    });
}

Result<> HealthStore::setSiteCheck(ClusterId cluster, const health::SiteCheck& check)
{
    return m_database.write([&](Sql& sql) {
        forgetSiteCheck(sql, cluster, check);
        sql.run("INSERT INTO site_checks VALUES (?, ?, ?, ?, ?, ?)",
                {qToUnderlying(cluster), check.name, check.commandLine, check.exitStatus, orEmpty(check.text),
                 static_cast<qint64>(check.timeout.count())});
    });
}

Result<> HealthStore::removeSiteCheck(ClusterId cluster, const health::SiteCheck& check)
{
    return m_database.write([&](Sql& sql) { forgetSiteCheck(sql, cluster, check); });
}

} // namespace deck
