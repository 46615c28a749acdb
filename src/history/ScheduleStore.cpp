#include "history/ScheduleStore.h"

#include "history/Database.h"

namespace deck {
namespace {

constexpr auto scheduleColumns =
    "(cluster, kind, grouping, format, cadence, day, time, zone, folder, recipients, created)";
constexpr auto scheduleMarks = "(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

QVariantList valuesOf(const Schedule& schedule)
{
    return {qToUnderlying(schedule.cluster),     reportKindKeys[schedule.kind],       groupingKeys[schedule.by],
            reportFormatKeys[schedule.format],   cadenceKeys[schedule.cadence],       schedule.day,
            schedule.time.toString(Qt::ISODate), QString(schedule.zone.id()),         schedule.folder,
            schedule.recipients.join(','),       schedule.created.toMSecsSinceEpoch()};
}

Schedule scheduleFrom(const QSqlQuery& row)
{
    const auto text = [&](const char* column) { return row.value(column).toString(); };
    return {ScheduleId{row.value("id").toLongLong()},
            ClusterId{row.value("cluster").toLongLong()},
            reportKindKeys.find(text("kind")).value_or(ReportKind::Status),
            groupingKeys.find(text("grouping")).value_or(Grouping::Usual),
            reportFormatKeys.find(text("format")).value_or(ReportFormat::Pdf),
            cadenceKeys.find(text("cadence")).value_or(Cadence::Daily),
            row.value("day").toInt(),
            QTime::fromString(text("time"), Qt::ISODate),
            parseZone(text("zone")).value_or(QTimeZone::utc()),
            text("folder"),
            text("recipients").split(',', Qt::SkipEmptyParts),
            timeFrom(row.value("created"))};
}

} // namespace

Result<Schedule> ScheduleStore::add(Schedule schedule)
{
    schedule.created = schedule.created.isValid() ? schedule.created : QDateTime::currentDateTimeUtc();
    return m_database.write([&](Sql& sql) {
        const QVariant id =
            sql.value(QString("INSERT INTO schedules %1 VALUES %2 RETURNING id").arg(scheduleColumns, scheduleMarks),
                      valuesOf(schedule));
        schedule.id = ScheduleId{id.toLongLong()};
        return schedule;
    });
}

Result<Schedule> ScheduleStore::update(Schedule schedule)
{
    DECK_LET(before, find(schedule.id));
    const auto timingOf = [](const Schedule& one) { return std::tie(one.cadence, one.day, one.time, one.zone); };
    schedule.created = timingOf(schedule) == timingOf(before) ? before.created : QDateTime::currentDateTimeUtc();
    DECK_TRY(m_database.write([&](Sql& sql) {
        sql.run(QString("UPDATE schedules SET %1 = %2 WHERE id = ?").arg(scheduleColumns, scheduleMarks),
                valuesOf(schedule) << qToUnderlying(schedule.id));
    }));
    return find(schedule.id);
}

Result<> ScheduleStore::noteAskedRun(ScheduleId id, const QDateTime& time, const QString& result)
{
    return m_database.write([&](Sql& sql) {
        sql.run("UPDATE schedules SET asked = ?, asked_result = ? WHERE id = ?",
                {time.toMSecsSinceEpoch(), result, qToUnderlying(id)});
    });
}

Result<> ScheduleStore::remove(ScheduleId id)
{
    DECK_TRY(find(id));
    return m_database.write([&](Sql& sql) { sql.run("DELETE FROM schedules WHERE id = ?", {qToUnderlying(id)}); });
}

Result<QList<Schedule>> ScheduleStore::all() const
{
    return m_database.read([&](Sql& sql) {
        QList<Schedule> schedules;
        for (QSqlQuery rows = sql.run(
                 "SELECT * FROM schedules WHERE cluster IN (SELECT id FROM clusters WHERE NOT removed) ORDER BY id");
             rows.next();) {
            schedules << scheduleFrom(rows);
            if (const QDateTime asked = timeFrom(rows.value("asked")); asked.isValid())
                schedules.last().askedRun = {.date = asked.date(),
                                             .tried = asked,
                                             .attempts = 1,
                                             .isDelivered = true,
                                             .result = rows.value("asked_result").toString()};
            QSqlQuery runs = sql.run("SELECT date, tried, attempts, delivered, result FROM schedule_runs WHERE "
                                     "schedule = ? ORDER BY tried DESC",
                                     {rows.value("id")});
            while (runs.next())
                schedules.last().runs.append({QDate::fromString(runs.value(0).toString(), Qt::ISODate),
                                              timeFrom(runs.value(1)), runs.value(2).toInt(), runs.value(3).toBool(),
                                              runs.value(4).toString()});
        }
        return schedules;
    });
}

Result<Schedule> ScheduleStore::find(ScheduleId id) const
{
    DECK_LET(schedules, all());
    const auto found = std::ranges::find(schedules, id, &Schedule::id);
    if (found == schedules.end())
        return fail(ErrorKind::BadInput, Tr::tr("There is no schedule %1.").arg(qToUnderlying(id)));
    return *found;
}

Result<> ScheduleStore::save(ScheduleId id, const ScheduleRun& run)
{
    return m_database.write([&](Sql& sql) {
        sql.run("INSERT OR REPLACE INTO schedule_runs VALUES (?, ?, ?, ?, ?, ?)",
                {qToUnderlying(id), run.date.toString(Qt::ISODate), run.tried.toMSecsSinceEpoch(), run.attempts,
                 run.isDelivered, run.result});
    });
}

Result<QMap<ClusterId, Visit>> ScheduleStore::visits() const
{
    return m_database.read([&](Sql& sql) {
        QMap<ClusterId, Visit> found;
        for (QSqlQuery rows = sql.run("SELECT cluster, time, problem, needs_person FROM visits"); rows.next();)
            found[ClusterId{rows.value(0).toLongLong()}] = {timeFrom(rows.value(1)), rows.value(2).toString(),
                                                            rows.value(3).toBool()};
        return found;
    });
}

Result<> ScheduleStore::save(ClusterId cluster, const Visit& visit)
{
    return m_database.write([&](Sql& sql) {
        sql.run("INSERT OR REPLACE INTO visits VALUES (?, ?, ?, ?)",
                {qToUnderlying(cluster), visit.time.toMSecsSinceEpoch(), visit.problem, visit.needsPerson});
    });
}

Result<MailServer> ScheduleStore::mailServer() const
{
    return m_database.read([&](Sql& sql) {
        QSqlQuery row = sql.run(
            "SELECT host, port, security, sender, user, password_file, authority_file, refused FROM mail_server");
        const auto text = [&](int column) { return row.value(column).toString(); };
        return row.next() ? MailServer{text(0),
                                       text(1).toUShort(),
                                       mailSecurityKeys.find(text(2)).value_or(MailSecurity::StartTls),
                                       text(3),
                                       text(4),
                                       text(5),
                                       text(6),
                                       timeFrom(row.value(7))}
                          : MailServer();
    });
}

Result<> ScheduleStore::save(const MailServer& server)
{
    return m_database.write([&](Sql& sql) {
        sql.run("INSERT OR REPLACE INTO mail_server VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?)",
                {server.host, server.port, mailSecurityKeys[server.security], server.sender, server.user,
                 server.passwordFile, server.authorityFile,
                 server.refused.isValid() ? server.refused.toMSecsSinceEpoch() : QVariant()});
    });
}

Result<std::chrono::days> ScheduleStore::retention() const
{
    return m_database.read([&](Sql& sql) {
        return std::chrono::days(sql.value("SELECT coalesce(max(days), 1100) FROM retention").toInt());
    });
}

Result<> ScheduleStore::setRetention(std::chrono::days retention)
{
    return m_database.write([&](Sql& sql) {
        sql.run("INSERT OR REPLACE INTO retention VALUES (1, ?)", {static_cast<int>(retention.count())});
    });
}

} // namespace deck
