#include "history/AlertStore.h"

#include "history/Database.h"

#include <QJsonDocument>
#include <QSaveFile>

namespace deck {
namespace {

constexpr int messagesKept = 100;

QVariant sqlTime(const QDateTime& time)
{
    return time.isValid() ? time.toMSecsSinceEpoch() : QVariant();
}

QList<AlertedFault> faultsOfChannel(Sql& sql, const QVariant& id)
{
    QSqlQuery rows = sql.run("SELECT rule, node, summary, gaps, seen, cleared, flaps, objects, node_out "
                             "FROM alerted_faults "
                             "WHERE channel = ? ORDER BY rowid",
                             {id});
    QList<AlertedFault> faults;
    while (rows.next())
        faults.append({.rule = {rows.value(0).toString()},
                       .node = rows.value(1).toString(),
                       .objects = rows.value(7).toString(),
                       .summary = rows.value(2).toString(),
                       .gaps = rows.value(3).toString().split('\x1F', Qt::SkipEmptyParts),
                       .seen = timeFrom(rows.value(4)),
                       .cleared = timeFrom(rows.value(5)),
                       .flaps = rows.value(6).toBool(),
                       .isNodeOut = rows.value(8).toBool()});
    return faults;
}

QList<AlertMessage> messagesOfChannel(Sql& sql, const QVariant& id)
{
    QSqlQuery rows = sql.run("SELECT id, created, content, tried, attempts, delivered, result FROM alert_messages "
                             "WHERE channel = ? ORDER BY id",
                             {id});
    QList<AlertMessage> messages;
    while (rows.next())
        messages.append({.id = rows.value(0).toLongLong(),
                         .created = timeFrom(rows.value(1)),
                         .content = QJsonDocument::fromJson(rows.value(2).toString().toUtf8()).object(),
                         .tried = timeFrom(rows.value(3)),
                         .attempts = rows.value(4).toInt(),
                         .isDelivered = rows.value(5).toBool(),
                         .result = rows.value(6).toString()});
    return messages;
}

} // namespace

Result<> AlertStore::keepSecret(ChannelId id, const QString& webhook) const
{
    QSaveFile file(secretPath(id));
    if (m_secrets.mkpath(".") &&
        QFile::setPermissions(m_secrets.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner) &&
        file.open(QFile::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
        file.write(webhook.toUtf8()) > 0 && file.commit())
        return {};
    return fail(ErrorKind::Failed, Tr::tr("%1 cannot be written: %2").arg(file.fileName(), file.errorString()));
}

Result<AlertChannel> AlertStore::add(AlertChannel channel, const QString& webhook)
{
    DECK_LET(id, m_database.write([&](Sql& sql) {
        return sql.value(
            "INSERT INTO alert_channels (cluster, form, address, severity) VALUES (?, ?, ?, ?) RETURNING id",
            {qToUnderlying(channel.cluster), alertFormKeys[channel.form], channel.address,
             severityKeys[channel.least]});
    }));
    channel.id = ChannelId{id.toLongLong()};
    if (const Result<> kept = webhook.isEmpty() ? Result<>() : keepSecret(channel.id, webhook); !kept) {
        std::ignore = remove(channel.id);
        return fail(kept.error());
    }
    return channel;
}

Result<> AlertStore::remove(ChannelId id)
{
    DECK_TRY(
        m_database.write([&](Sql& sql) { sql.run("DELETE FROM alert_channels WHERE id = ?", {qToUnderlying(id)}); }));
    QFile::remove(secretPath(id));
    return {};
}

Result<QList<AlertChannel>> AlertStore::channels(std::optional<ClusterId> cluster) const
{
    const QVariant only = cluster ? QVariant(qToUnderlying(*cluster)) : QVariant();
    return m_database.read([&](Sql& sql) {
        QSqlQuery rows = sql.run(R"(SELECT id, cluster, form, address, severity, maintenance_start, maintenance_end
            FROM alert_channels WHERE cluster = coalesce(?, cluster)
            AND cluster IN (SELECT id FROM clusters WHERE NOT removed) ORDER BY id)",
                                 {only});
        QList<AlertChannel> found;
        while (rows.next())
            found.append({.id = ChannelId{rows.value(0).toLongLong()},
                          .cluster = ClusterId{rows.value(1).toLongLong()},
                          .form = alertFormKeys.find(rows.value(2).toString()).value_or(AlertForm::Json),
                          .address = rows.value(3).toString(),
                          .least = severityKeys.find(rows.value(4).toString()).value_or(Severity::Error),
                          .maintenance = {timeFrom(rows.value(5)), timeFrom(rows.value(6))},
                          .faults = faultsOfChannel(sql, rows.value(0)),
                          .messages = messagesOfChannel(sql, rows.value(0))});
        return found;
    });
}

Result<AlertChannel> AlertStore::find(ChannelId id) const
{
    DECK_LET(all, channels());
    const auto found = std::ranges::find(all, id, &AlertChannel::id);
    if (found == all.end())
        return fail(ErrorKind::BadInput, Tr::tr("There is no alert %1.").arg(qToUnderlying(id)));
    return *found;
}

Result<QString> AlertStore::webhookOf(ChannelId id) const
{
    QFile file(secretPath(id));
    if (!file.open(QFile::ReadOnly))
        return fail(ErrorKind::Failed, Tr::tr("%1 cannot be read: %2").arg(file.fileName(), file.errorString()),
                    Tr::tr("Remove the alert, and add it again."));
    return QString::fromUtf8(file.readAll());
}

Result<> AlertStore::save(const AlertChannel& channel, const QJsonObject& message, const QDateTime& now)
{
    const qint64 id = qToUnderlying(channel.id);
    QList<QVariantList> rows;
    for (const AlertedFault& fault : channel.faults)
        rows.append({id, fault.rule.text, fault.node, fault.summary, fault.gaps.join('\x1F'), sqlTime(fault.seen),
                     sqlTime(fault.cleared), fault.flaps, fault.objects, fault.isNodeOut});
    return m_database.write([&](Sql& sql) {
        sql.run("UPDATE alert_channels SET maintenance_start = ?, maintenance_end = ? WHERE id = ?",
                {sqlTime(channel.maintenance.from), sqlTime(channel.maintenance.until), id});
        sql.run("DELETE FROM alerted_faults WHERE channel = ?", {id});
        sql.runForEach("INSERT INTO alerted_faults VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows);
        if (message.isEmpty())
            return;
        sql.run("INSERT INTO alert_messages (channel, created, content) VALUES (?, ?, ?)",
                {id, sqlTime(now), QString(QJsonDocument(message).toJson(QJsonDocument::Compact))});
        sql.run("DELETE FROM alert_messages WHERE id IN (SELECT id FROM alert_messages WHERE channel = ? ORDER BY id "
                "DESC LIMIT -1 OFFSET ?)",
                {id, messagesKept});
    });
}

Result<> AlertStore::save(const AlertMessage& message)
{
    return m_database.write([&](Sql& sql) {
        sql.run("UPDATE alert_messages SET tried = ?, attempts = ?, delivered = ?, result = ? WHERE id = ?",
                {sqlTime(message.tried), message.attempts, message.isDelivered, message.result, message.id});
    });
}

} // namespace deck
