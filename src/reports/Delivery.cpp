#include "reports/Delivery.h"

#include "base/Text.h"
#include "procedures/Collecting.h"
#include "reports/Catalogue.h"

#include <QRegularExpression>

namespace deck::reports {
namespace {

// After that, a report that says that the cluster is away is better than none.
constexpr int attemptsToReachTheCluster = 3;

QString fileNameOf(const ClusterProfile& cluster, const Schedule& schedule, const QDate& date)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_-]+");
    return QString("%1-%2-%3-%4.%5")
        .arg(QString(cluster.name).replace(unsafe, "_"), reportKindKeys[schedule.kind],
             QString::number(qToUnderlying(schedule.id)), date.toString(Qt::ISODate),
             reportFormatKeys[schedule.format]);
}

} // namespace

Result<Schedule> saveSchedule(History& history, Schedule schedule)
{
    if (schedule.kind == ReportKind::Incident)
        return fail(ErrorKind::BadInput, Tr::tr("An incident report cannot be scheduled."));
    if (!schedule.time.isValid() || schedule.day < 1 || schedule.day > (schedule.cadence == Cadence::Weekly ? 7 : 31))
        return fail(
            ErrorKind::BadInput, Tr::tr("The day or the time is wrong."),
            Tr::tr("Write the day like mon for a weekly report or 15 for a monthly report, and the time like 07:30."));
    DECK_TRY(validate(Request{schedule.kind, schedule.by, schedule.periodBefore(QDate::currentDate().addDays(-2))}));
    if (schedule.folder.isEmpty() == schedule.recipients.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Give either a folder or mail addresses."));
    if (schedule.folder.isEmpty()) {
        DECK_TRY(validateAddresses(schedule.recipients));
        DECK_LET(server, history.schedules.mailServer());
        DECK_TRY(validate(server));
    } else if (const QFileInfo folder(schedule.folder); folder.isDir()) {
        schedule.folder = folder.absoluteFilePath();
    } else {
        return fail(ErrorKind::BadInput, Tr::tr("There is no folder %1.").arg(schedule.folder));
    }
    return schedule.id == ScheduleId() ? history.schedules.add(schedule) : history.schedules.update(schedule);
}

QString timingText(const Schedule& schedule)
{
    const QStringList days{Tr::tr("Each day"), Tr::tr("Each %1").arg(QLocale().dayName(std::min(schedule.day, 7))),
                           Tr::tr("Day %1 of each month").arg(schedule.day)};
    return Tr::tr("%1 at %2 (%3)")
        .arg(days[qToUnderlying(schedule.cadence)], schedule.time.toString("HH:mm"), schedule.zone.id());
}

QString destinationText(const Schedule& schedule)
{
    return schedule.folder.isEmpty() ? schedule.recipients.join(", ") : QDir::toNativeSeparators(schedule.folder);
}

QString outcomeText(const Schedule& schedule)
{
    const QList<ScheduleRun> runs = schedule.allRuns();
    if (runs.isEmpty())
        return Tr::tr("Not run yet");
    const ScheduleRun& run = runs.first();
    return run.isDelivered
               ? (Tr::tr("Delivered %1").arg(formatTime(run.tried)) + ' ' + run.result.section('\n', 1)).simplified()
               : Tr::tr("Failed %1, and will be tried again: %2").arg(formatTime(run.tried), run.result.simplified());
}

Result<QStringList> loginProblems(const History& history)
{
    DECK_LET(visits, history.schedules.visits());
    QStringList problems;
    for (const auto& [id, visit] : visits.asKeyValueRange()) {
        if (const Result<ClusterProfile> profile = history.clusters.find(id); profile && !visit.problem.isEmpty())
            problems << QString("%1, %2: %3").arg(profile->name, formatTime(visit.time), visit.problem);
    }
    return problems;
}

Result<QList<ClusterProfile>> Round::clusters() const
{
    DECK_LET(profiles, m_history.clusters.all());
    profiles.removeIf([](const ClusterProfile& profile) { return profile.access == Access::Simulated; });
    return profiles;
}

Result<Cluster> Round::reach(const ClusterProfile& profile)
{
    if (!m_reached.contains(profile.id))
        m_reached.emplace(profile.id, m_services.open(profile));
    return m_reached.at(profile.id);
}

Result<> Round::noteVisit(const ClusterProfile& profile, const Result<>& outcome)
{
    Visit visit{m_now, outcome ? QString() : outcome.error().message, outcome.failedWith(ErrorKind::LoginRefused)};
    if (visit.needsPerson) {
        visit.problem = Tr::tr("The login to this cluster needs input from a person, so it cannot run unattended. %1")
                            .arg(visit.problem);
        m_reached.insert_or_assign(profile.id, Result<Cluster>(fail(ErrorKind::LoginRefused, visit.problem)));
    }
    if (!outcome)
        problems << QString("%1: %2").arg(profile.name, visit.problem);
    return m_history.schedules.save(profile.id, visit);
}

Result<> Round::checkLogins(std::optional<ClusterId> only)
{
    DECK_LET(profiles, clusters());
    for (const ClusterProfile& profile : profiles) {
        const auto logIn = [&]() -> Result<> {
            DECK_LET(cluster, reach(profile));
            DECK_TRY(cluster.scheduler->read(fact::info, m_stop));
            return {};
        };
        if (only.value_or(profile.id) == profile.id)
            DECK_TRY(noteVisit(profile, logIn()));
    }
    return {};
}

Result<> Round::collectFromAll()
{
    DECK_LET(profiles, clusters());
    DECK_LET(visits, m_history.schedules.visits());
    for (const ClusterProfile& profile : profiles) {
        // A refusal every few minutes would get the workstation banned.
        if (const Visit last = visits.value(profile.id); last.needsPerson && std::abs(last.time.secsTo(m_now)) < 3600) {
            m_reached.emplace(profile.id, fail(ErrorKind::LoginRefused, last.problem));
            problems << QString("%1: %2").arg(profile.name, last.problem);
            judgeAlerts(profile);
            continue;
        }
        const auto visit = [&]() -> Result<> {
            DECK_LET(cluster, reach(profile));
            DECK_TRY(collect(cluster, usualImportStart(), m_stop));
            return {};
        };
        DECK_TRY(noteVisit(profile, visit()));
        judgeAlerts(profile);
    }
    return {};
}

void Round::judgeAlerts(const ClusterProfile& profile)
{
    const auto look = [&] { return alerts::lookAt(reach(profile), m_stop); };
    const Result<alerts::Outcome> outcome =
        alerts::judge(m_history, profile, look, m_services.senders, QDateTime::currentDateTimeUtc());
    deliveries += outcome ? outcome->deliveries : QStringList();
    problems += outcome ? outcome->problems : QStringList{outcome.error().text()};
}

Result<QString> Round::deliver(const Schedule& schedule, const ScheduleRun& run)
{
    DECK_LET(profile, m_history.clusters.find(schedule.cluster));
    const Request request{schedule.kind, schedule.by, schedule.periodBefore(run.date), schedule.zone};
    const auto refreshing = [&]() -> Result<QStringList> {
        DECK_LET(cluster, reach(profile));
        return refresh(cluster, request, m_stop);
    };
    const Result<QStringList> refreshed = needsTheCluster(schedule.kind) ? refreshing() : QStringList();
    if (!refreshed && run.attempts < attemptsToReachTheCluster)
        return fail(refreshed.error());
    DECK_LET(report, build(m_history, profile, request, refreshed));
    const QByteArray bytes = render(report, m_services.paint(report.plots), schedule.format);
    const QString name = fileNameOf(profile, schedule, run.date);
    const QString caveat = refreshed ? QString() : '\n' + report.warnings.first();
    if (!schedule.folder.isEmpty()) {
        const QString path = QDir(schedule.folder).filePath(name);
        DECK_TRY(save(bytes, path));
        return Tr::tr("Wrote %1").arg(QDir::toNativeSeparators(path)) + caveat;
    }
    DECK_LET(refused, mailThroughServer(m_history, m_services.senders.mail,
                                        mailOf(report, schedule.recipients, name, bytes), run.attempts == 0));
    if (refused.isEmpty())
        return Tr::tr("Sent %1 to %2").arg(name, destinationText(schedule)) + caveat;
    // It counts as delivered, or the others would get it again and again.
    problems << Tr::tr("Schedule %1: %2").arg(qToUnderlying(schedule.id)).arg(refusalText(refused));
    QStringList reached = schedule.recipients;
    for (const QString& refusal : refused)
        reached.removeAll(refusal.section(' ', 0, 0));
    return Tr::tr("Sent %1 to %2").arg(name, reached.join(", ")) + '\n' + refusalText(refused) + caveat;
}

Result<> Round::runAll()
{
    QLockFile lock(m_history.folder.filePath("schedules.lock"));
    lock.setStaleLockTime(0);
    if (!lock.tryLock(0))
        return lock.error() == QLockFile::LockFailedError
                   ? Result<>()
                   : fail(ErrorKind::Failed, Tr::tr("No file can be created in %1.").arg(m_history.folder.path()));
    DECK_TRY(collectFromAll());
    // It is not collected, but its alerts can be tried.
    if (const Result<ClusterProfile> practice = m_history.clusters.find("practice"))
        judgeAlerts(*practice);
    DECK_LET(schedules, m_history.schedules.all());
    for (const Schedule& schedule : schedules) {
        std::optional<ScheduleRun> run = schedule.dueRun(m_now);
        if (!run || m_stop.stop_requested())
            continue;
        // Noted first, so that a crash or a full disk does not send it at every round.
        *run = {run->date, m_now, run->attempts + 1, false, Tr::tr("The run was interrupted.")};
        DECK_TRY(m_history.schedules.save(schedule.id, *run));
        const Result<QString> delivered = deliver(schedule, *run);
        run->isDelivered = delivered.has_value();
        run->result = delivered ? *delivered : delivered.error().text();
        (delivered ? deliveries : problems)
            << Tr::tr("Schedule %1: %2").arg(qToUnderlying(schedule.id)).arg(run->result);
        DECK_TRY(m_history.schedules.save(schedule.id, *run));
    }
    return {};
}

Result<> Round::sendNow(const Schedule& schedule)
{
    DECK_LET(result, deliver(schedule, {m_now.toTimeZone(schedule.zone).date()}));
    deliveries << result;
    return m_history.schedules.noteAskedRun(schedule.id, m_now, result);
}

} // namespace deck::reports
