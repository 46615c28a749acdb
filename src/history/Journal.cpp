#include "history/Journal.h"

#include "history/Database.h"

#include <QJsonDocument>

#include <mutex>

namespace deck {
namespace {

/// The changes of one cluster, each with its operation `o`, and in `roots` the kind of what that operation undoes.
constexpr auto withChangesOfCluster = R"(
    WITH RECURSIVE roots (id, kind) AS (
        SELECT id, kind FROM operations WHERE cluster = ? AND undoes IS NULL
        UNION ALL SELECT o.id, roots.kind FROM operations o JOIN roots ON o.undoes = roots.id)
    SELECT %1 FROM roots JOIN operations o USING (id) JOIN steps ON steps.operation = o.id
                         JOIN changes ON changes.step = steps.id
    WHERE aspect = ? AND effect != 'failed' %2)";

QString jsonText(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

QVariant clusterOrNull(std::optional<ClusterId> cluster)
{
    return cluster ? QVariant(qToUnderlying(*cluster)) : QVariant();
}

OperationRecord operationFrom(const QSqlQuery& row)
{
    const auto text = [&](const char* column) { return row.value(column).toString(); };
    const auto optionalId = [&](const char* column) {
        return row.isNull(column) ? std::nullopt : std::optional(OperationId{text(column)});
    };
    return {
        .id = {text("id")},
        .cluster = ClusterId{row.value("cluster").toLongLong()},
        .clusterName = text("cluster_name"),
        .kind = operationKindKeys.find(text("kind")).value_or(OperationKind::Undo),
        .title = text("title"),
        .actor = text("actor"),
        .started = timeFrom(row.value("started")),
        .finished = timeFrom(row.value("finished")),
        .status = operationStatusKeys.find(text("status")).value_or(OperationStatus::Failed),
        .summary = text("summary"),
        .undoes = optionalId("undoes"),
        .undoneBy = optionalId("undone_by"),
        .revertAt = timeFrom(row.value("revert_at")),
    };
}

/// The columns that name a setting, in the order of keyOf().
constexpr auto isThisSetting = "aspect = ? AND object = ? AND attribute = ? AND provider = ?";

constexpr auto releaseFromOperation =
    "UPDATE changes SET released = 1 WHERE step IN (SELECT id FROM steps WHERE operation = ?) AND ";

QVariantList keyOf(const Setting& setting)
{
    return {setting.kind.key(), setting.object, setting.attribute, setting.provider.text};
}

/// From a row that has the columns aspect, object, attribute, provider, old_value and new_value.
Change changeFrom(const QSqlQuery& row, Sql& sql)
{
    const auto text = [&](const char* column) { return row.value(column).toString(); };
    const std::optional<Kind> kind = Kind::withKey(text("aspect"));
    if (!kind) {
        sql.refuse(Tr::tr("An operation changed “%1”, a kind of setting that this version does not know.")
                       .arg(text("aspect")));
        return {};
    }
    return {{*kind, text("object"), text("attribute"), {text("provider")}},
            optionalText(row.value("old_value")),
            optionalText(row.value("new_value"))};
}

} // namespace

Result<Journal::Claim> Journal::begin(const OperationRecord& record, const QJsonObject& progress)
{
    DECK_LET(held, claim(record.id, 0));
    DECK_TRY(m_database.write([&](Sql& sql) {
        sql.run(
            R"(INSERT INTO operations (id, cluster, kind, title, actor, started, status, undoes, progress, revert_at)
                   VALUES (?, ?, ?, ?, ?, ?, 'running', ?, ?, ?))",
            {record.id.text, qToUnderlying(record.cluster), operationKindKeys[record.kind], record.title, record.actor,
             sqlNow(), record.undoes ? QVariant(record.undoes->text) : QVariant(), jsonText(progress),
             record.revertAt.isValid() ? QVariant(record.revertAt.toMSecsSinceEpoch()) : QVariant()});
    }));
    return std::move(held);
}

Result<Journal::Claim> Journal::reopen(const OperationId& id)
{
    // Whoever lists operations holds the claim for an instant.
    DECK_LET(held, claim(id, 500));
    DECK_TRY(m_database.write([&](Sql& sql) {
        sql.run("UPDATE operations SET status = 'running', finished = NULL WHERE id = ?", {id.text});
    }));
    return std::move(held);
}

Result<> Journal::finish(const OperationId& id, OperationStatus status, const QString& summary)
{
    return m_database.write([&](Sql& sql) {
        sql.run("UPDATE operations SET status = ?, summary = ?, finished = ? WHERE id = ?",
                {operationStatusKeys[status], summary, sqlNow(), id.text});
    });
}

Result<> Journal::makePermanent(const OperationId& id)
{
    return m_database.write(
        [&](Sql& sql) { sql.run("UPDATE operations SET revert_at = NULL WHERE id = ?", {id.text}); });
}

Result<StepId> Journal::recordIntent(const OperationId& id, const QString& command, const QList<Change>& changes)
{
    return m_database.write([&](Sql& sql) {
        const QVariant step = sql.value(
            "INSERT INTO steps (operation, started, command, outcome) VALUES (?, ?, ?, 'unknown') RETURNING id",
            {id.text, sqlNow(), command});
        QList<QVariantList> rows;
        for (const Change& change : changes) {
            rows << keyOf(change.setting) + QVariantList{step, nullable(change.before), nullable(change.after)};
        }
        sql.runForEach(R"(INSERT INTO changes (aspect, object, attribute, provider, step, old_value, new_value, effect)
                          VALUES (?, ?, ?, ?, ?, ?, ?, 'unknown'))",
                       rows);
        return StepId{step.toLongLong()};
    });
}

Result<> Journal::recordOutcome(StepId step, StepOutcome outcome, const QString& output,
                                const QHash<Setting, StepOutcome>& effects)
{
    QList<QVariantList> rows;
    for (const auto& [setting, effect] : effects.asKeyValueRange())
        rows << QVariantList{stepOutcomeKeys[effect], qToUnderlying(step)} + keyOf(setting);
    return m_database.write([&](Sql& sql) {
        sql.run("UPDATE steps SET outcome = ?, output = ? WHERE id = ?",
                {stepOutcomeKeys[outcome], output, qToUnderlying(step)});
        sql.runForEach(QString("UPDATE changes SET effect = ? WHERE step = ? AND ") + isThisSetting, rows);
    });
}

Result<> Journal::release(const OperationId& id, const QList<Setting>& settings)
{
    QList<QVariantList> rows;
    for (const Setting& setting : settings)
        rows << QVariantList{id.text} + keyOf(setting);
    return m_database.write([&](Sql& sql) { sql.runForEach(QString(releaseFromOperation) + isThisSetting, rows); });
}

Result<> Journal::handOver(const QList<Handover>& handovers, const OperationId& maker)
{
    return m_database.write([&](Sql& sql) {
        QHash<QString, QVariant> steps;
        for (const auto& [from, change, to] : handovers) {
            const QString receiver = to.value_or(maker).text;
            QVariant& step = steps[receiver];
            if (step.isNull())
                step = sql.value("INSERT INTO steps (operation, started, command, outcome, output) "
                                 "VALUES (?, ?, '', 'done', ?) RETURNING id",
                                 {receiver, sqlNow(), Tr::tr("Out of service already, so no command was needed.")});
            const QVariantList setting = keyOf(change.setting);
            sql.run(QString(releaseFromOperation) + isThisSetting, QVariantList{from.text} + setting);
            sql.run(R"(INSERT INTO changes (aspect, object, attribute, provider, step, old_value, new_value, effect)
                       VALUES (?, ?, ?, ?, ?, ?, ?, 'done'))",
                    setting + QVariantList{step, nullable(change.before), nullable(change.after)});
        }
    });
}

Result<> Journal::markLost(const OperationId& id, const QString& summary)
{
    return m_database.write([&](Sql& sql) {
        sql.run("UPDATE operations SET status = 'lost', summary = ? WHERE id = ? AND status = 'done'",
                {summary, id.text});
    });
}

Result<> Journal::saveProgress(const OperationId& id, const QJsonObject& progress)
{
    return m_database.write([&](Sql& sql) {
        sql.run("UPDATE operations SET progress = ? WHERE id = ?", {jsonText(progress), id.text});
    });
}

Result<QJsonObject> Journal::progress(const OperationId& id) const
{
    return m_database.read([&](Sql& sql) {
        const QVariant text = sql.value("SELECT progress FROM operations WHERE id = ?", {id.text});
        return QJsonDocument::fromJson(text.toByteArray()).object();
    });
}

Result<QList<OperationRecord>> Journal::operations(std::optional<ClusterId> cluster) const
{
    return select("o.cluster = coalesce(?, o.cluster)", {clusterOrNull(cluster)});
}

Result<QList<OperationRecord>> Journal::unfinished(std::optional<ClusterId> cluster) const
{
    return select("o.status = 'running' AND NOT c.removed AND o.cluster = coalesce(?, o.cluster)",
                  {clusterOrNull(cluster)});
}

Result<QList<OperationRecord>> Journal::dueForReverting(std::optional<ClusterId> cluster) const
{
    DECK_LET(records, select("revert_at IS NOT NULL AND NOT c.removed AND o.cluster = coalesce(?, o.cluster)",
                             {clusterOrNull(cluster)}));
    records.removeIf([](const OperationRecord& record) { return !record.isDueForReverting(); });
    return records;
}

Result<OperationRecord> Journal::find(const OperationId& id) const
{
    DECK_LET(records, select("o.id = ?", {id.text}));
    if (records.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("There is no operation “%1”.").arg(id.text),
                    Tr::tr("To list the operations, open the Operations Log, or use “history” on the command line."));
    return records.first();
}

Result<QHash<QString, QString>> Journal::objectsByOperation(ClusterId cluster) const
{
    return m_database.read([&](Sql& sql) {
        // A queue instance stands for its host.
        QSqlQuery rows = sql.run(R"(SELECT operation, group_concat(DISTINCT substr(object, instr(object, '@') + 1))
                                    FROM changes JOIN steps ON steps.id = step JOIN operations o ON o.id = operation
                                    WHERE cluster = ? GROUP BY operation)",
                                 {qToUnderlying(cluster)});
        QHash<QString, QString> objects;
        while (rows.next())
            objects[rows.value(0).toString()] = rows.value(1).toString();
        return objects;
    });
}

Result<QList<StepRecord>> Journal::steps(const OperationId& id) const
{
    return m_database.read([&](Sql& sql) {
        QList<StepRecord> records;
        QSqlQuery rows = sql.run(
            "SELECT id, started, command, outcome, output FROM steps WHERE operation = ? ORDER BY id", {id.text});
        while (rows.next()) {
            records << StepRecord{timeFrom(rows.value(1)), rows.value(2).toString(),
                                  stepOutcomeKeys.find(rows.value(3).toString()).value_or(StepOutcome::Unknown),
                                  rows.value(4).toString()};
            QSqlQuery changes = sql.run("SELECT * FROM changes WHERE step = ?", {rows.value(0)});
            while (changes.next())
                records.last().changes << changeFrom(changes, sql);
        }
        return records;
    });
}

Result<QList<Change>> Journal::outstandingChanges(const OperationId& id) const
{
    return m_database.read([&](Sql& sql) {
        QSqlQuery rows = sql.run(R"(SELECT aspect, object, old_value, new_value, attribute, effect = 'done', provider
                                    FROM changes JOIN steps ON steps.id = changes.step
                                    WHERE operation = ? AND effect != 'failed' AND NOT released ORDER BY changes.rowid)",
                                 {id.text});
        QList<Change> net;
        QHash<Setting, qsizetype> positions;
        while (rows.next()) {
            const Change change = changeFrom(rows, sql);
            if (!positions.contains(change.setting)) {
                positions[change.setting] = net.size();
                net << change;
            }
            // A reversal that was never confirmed leaves the setting on the list.
            Change& total = net[positions[change.setting]];
            if (rows.value(5).toBool() || change.after != total.before)
                total.after = change.after;
        }
        net.removeIf([](const Change& change) { return change.before == change.after; });
        return net;
    });
}

Result<QHash<Setting, LastChange>> Journal::lastChanges(ClusterId cluster, Kind kind) const
{
    return m_database.read([&](Sql& sql) {
        // SQLite takes the other columns from the row that has the maximum.
        const QString columns = "aspect, object, old_value, new_value, attribute, o.id, roots.kind, "
                                "o.status = 'running', released, provider, max(changes.rowid)";
        QSqlQuery rows = sql.run(QString(withChangesOfCluster).arg(columns, "GROUP BY object, attribute, provider"),
                                 {qToUnderlying(cluster), kind.key()});
        QHash<Setting, LastChange> found;
        while (rows.next()) {
            const Change change = changeFrom(rows, sql);
            if (!rows.value(8).toBool())
                found[change.setting] = {
                    .operation = {rows.value(5).toString()},
                    .kind = operationKindKeys.find(rows.value(6).toString()).value_or(OperationKind::Undo),
                    .isUnfinished = rows.value(7).toBool(),
                    .value = change.after,
                    .wasSoAlready = change.before == change.after};
        }
        return found;
    });
}

Result<QHash<QString, OperationId>> Journal::queueClosings(ClusterId cluster) const
{
    return m_database.read([&](Sql& sql) {
        const QString columns = "substr(object, 1, instr(object, '@') - 1), o.id, new_value, max(changes.rowid)";
        // A closing that needed no command has no change that an undo would reverse.
        const QString condition = R"(AND (new_value IS NULL OR roots.kind = ?)
            AND NOT (object LIKE '%@*' AND o.id IN (SELECT undoes FROM operations WHERE undoes NOT NULL AND status = 'done'))
            GROUP BY 1)";
        QSqlQuery rows = sql.run(
            QString(withChangesOfCluster).arg(columns, condition),
            {qToUnderlying(cluster), Kind(kinds::queueDisabled).key(), operationKindKeys[OperationKind::QueueSwitch]});
        QHash<QString, OperationId> closings;
        while (rows.next()) {
            if (!rows.isNull(2))
                closings[rows.value(0).toString()] = {rows.value(1).toString()};
        }
        return closings;
    });
}

Result<QList<OperationRecord>> Journal::select(const QString& condition, const QVariantList& values) const
{
    DECK_LET(records, m_database.read([&](Sql& sql) {
        QSqlQuery rows = sql.run(R"(
            SELECT o.id, o.cluster, c.name AS cluster_name, kind, title, actor, started, finished, status, summary,
                   revert_at, undoes,
                   (SELECT u.id FROM operations u WHERE u.undoes = o.id AND u.status = 'done') AS undone_by
            FROM operations o JOIN clusters c ON c.id = o.cluster WHERE )" +
                                     condition + " ORDER BY o.rowid DESC",
                                 values);
        QList<OperationRecord> found;
        while (rows.next())
            found << operationFrom(rows);
        return found;
    }));
    for (OperationRecord& record : records) {
        if (record.status != OperationStatus::Running)
            continue;
        // Two threads that look at once would each take the other for the owner.
        static std::mutex looking;
        const std::scoped_lock alone(looking);
        // Its owner may have finished since the rows were read, so look again while nobody can write.
        if (const Result<Claim> held = claim(record.id, 0)) {
            DECK_LET(status, m_database.read([&](Sql& sql) {
                return sql.value("SELECT status FROM operations WHERE id = ?", {record.id.text}).toString();
            }));
            if (status == operationStatusKeys[OperationStatus::Running])
                record.status = OperationStatus::Interrupted;
        }
    }
    return records;
}

Result<Journal::Claim> Journal::claim(const OperationId& id, int waitMilliseconds) const
{
    auto lock = std::make_unique<QLockFile>(m_claimsFolder.filePath(id.text + ".lock"));
    lock->setStaleLockTime(0);
    if (lock->tryLock(waitMilliseconds))
        return lock;
    if (lock->error() == QLockFile::LockFailedError)
        return fail(ErrorKind::Refused, Tr::tr("Operation %1 is still running.").arg(id.text),
                    Tr::tr("Wait for it, or cancel it where it was started."));
    return fail(ErrorKind::Failed, Tr::tr("No file can be created in %1.").arg(m_claimsFolder.path()),
                Tr::tr("Check the free space and the permissions there."));
}

} // namespace deck
