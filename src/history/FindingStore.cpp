#include "history/FindingStore.h"

#include "history/Database.h"

#include <QJsonDocument>

namespace deck {
namespace {

constexpr int diagnosesKept = 100;

QVariantMap stored(const Finding& finding)
{
    QVariantMap figures;
    for (const auto& [key, value] : finding.figures.asKeyValueRange())
        figures[key] = value;
    QVariantList remedies;
    for (const Remedy& remedy : finding.remedies) {
        QStringList edits;
        for (const Edit& edit : remedy.edits)
            edits << edit.text();
        remedies << QVariantMap{{"action", remedyKeys[remedy.action]}, {"targets", remedy.targets}, {"edits", edits}};
    }
    return {{"rule", finding.rule.text},
            {"severity", severityKeys[finding.severity]},
            {"summary", finding.summary},
            {"subjects", finding.subjects},
            {"evidence", finding.evidence},
            {"advice", finding.advice},
            {"tool", toolKeys[finding.next.tool]},
            {"targets", finding.next.targets},
            {"cores", finding.coresAffected},
            {"jobs", finding.jobsAffected},
            {"figures", figures},
            {"remedies", remedies}};
}

QList<Remedy> remediesFrom(const QVariantList& items)
{
    QList<Remedy> remedies;
    for (const QVariant& item : items) {
        const QVariantMap map = item.toMap();
        const std::optional<Remedy::Action> action = remedyKeys.find(map["action"].toString());
        if (!action)
            continue;
        remedies.append({*action, map["targets"].toStringList()});
        for (const QString& edit : map["edits"].toStringList())
            remedies.last().edits.append({edit.section('=', 0, 0), edit.section('=', 1)});
    }
    return remedies;
}

Finding findingFrom(const QVariantMap& map)
{
    Figures figures;
    const QVariantMap stored = map["figures"].toMap();
    for (const auto& [key, value] : stored.asKeyValueRange())
        figures[key] = value.toDouble();
    return {.rule = {map["rule"].toString()},
            .severity = severityKeys.find(map["severity"].toString()).value_or(Severity::Info),
            .summary = map["summary"].toString(),
            .subjects = map["subjects"].toStringList(),
            .evidence = map["evidence"].toStringList(),
            .advice = map["advice"].toString(),
            .next = {toolKeys.find(map["tool"].toString()).value_or(Tool::None), map["targets"].toStringList()},
            .coresAffected = map["cores"].toInt(),
            .jobsAffected = map["jobs"].toInt(),
            .figures = figures,
            .remedies = remediesFrom(map["remedies"].toList())};
}

} // namespace

Result<> FindingStore::save(ClusterId cluster, const Diagnosis& diagnosis)
{
    QVariantList findings;
    for (const Finding& finding : diagnosis.findings)
        findings << stored(finding);
    QVariantMap unchecked;
    for (const auto& [rule, reason] : diagnosis.unchecked)
        unchecked[rule.text] = reason;
    const QString json = QJsonDocument::fromVariant(QVariantMap{{"findings", findings},
                                                                {"notes", diagnosis.notes},
                                                                {"complete", diagnosis.isComplete},
                                                                {"unchecked", unchecked}})
                             .toJson(QJsonDocument::Compact);
    return m_database.write([&](Sql& sql) {
        const qint64 id = qToUnderlying(cluster);
        sql.run("INSERT INTO diagnoses (cluster, time, result) VALUES (?, ?, ?)",
                {id, diagnosis.time.toMSecsSinceEpoch(), json});
        sql.run("DELETE FROM diagnoses WHERE id IN (SELECT id FROM diagnoses WHERE cluster = ? ORDER BY id DESC LIMIT "
                "-1 OFFSET ?)",
                {id, diagnosesKept});
    });
}

Result<Diagnosis> FindingStore::latest(ClusterId cluster) const
{
    DECK_LET(diagnosis, m_database.read([&](Sql& sql) {
        QSqlQuery row = sql.run("SELECT time, result FROM diagnoses WHERE cluster = ? ORDER BY id DESC LIMIT 1",
                                {qToUnderlying(cluster)});
        if (!row.next())
            return Diagnosis();
        const QVariantMap result = QJsonDocument::fromJson(row.value(1).toString().toUtf8()).toVariant().toMap();
        Diagnosis read{timeFrom(row.value(0)), {}, result["notes"].toStringList()};
        read.isComplete = result.value("complete", read.notes.isEmpty()).toBool();
        for (const QVariant& finding : result["findings"].toList())
            read.findings << findingFrom(finding.toMap());
        const QVariantMap unchecked = result["unchecked"].toMap();
        for (const auto& [rule, reason] : unchecked.asKeyValueRange())
            read.unchecked.append({{rule}, reason.toString()});
        return read;
    }));
    DECK_TRY(markMuted(cluster, diagnosis.findings));
    return diagnosis;
}

Result<> FindingStore::setMuted(ClusterId cluster, const QString& key, bool muted)
{
    return m_database.write([&](Sql& sql) {
        sql.run(muted ? "INSERT OR IGNORE INTO muted_findings VALUES (?, ?)"
                      : "DELETE FROM muted_findings WHERE cluster = ? AND key = ?",
                {qToUnderlying(cluster), key});
    });
}

Result<> FindingStore::markMuted(ClusterId cluster, QList<Finding>& findings) const
{
    return m_database.read([&](Sql& sql) {
        QStringList keys;
        for (QSqlQuery rows = sql.run("SELECT key FROM muted_findings WHERE cluster = ?", {qToUnderlying(cluster)});
             rows.next();)
            keys << rows.value(0).toString();
        for (Finding& finding : findings)
            finding.isMuted = keys.contains(finding.id()) || keys.contains(finding.rule.text);
    });
}

} // namespace deck
