#include "base/Text.h"
#include "charts/Pictures.h"
#include "cli/Json.h"
#include "cli/reports/Verbs.h"
#include "reports/Catalogue.h"
#include "reports/Timer.h"
#include "wiring/Connect.h"
#include "wiring/Post.h"

#include <QCoreApplication>

namespace deck::cli {
namespace {

struct ScheduleOptions {
    QString cluster;
    QString subject;
    std::optional<QString> kind;
    std::optional<QString> every;
    std::optional<QString> day;
    std::optional<QString> time;
    std::optional<QString> zone;
    std::optional<QString> by;
    std::optional<QString> format;
    QString folder;
    QStringList recipients;
};

/// Does the work, and tells what came of it. Problems are only warnings, unless they `count`.
Result<> inRound(Context& context, bool count, const std::function<Result<>(reports::Round&)>& work)
{
    const auto open = [&](const ClusterProfile& profile) {
        return openCluster(context.history, profile, std::make_shared<Nobody>(), context.console.stop);
    };
    reports::Round round(*context.history, {open, charts::picturesOf, alertSenders()}, QDateTime::currentDateTimeUtc(),
                         context.console.stop);
    DECK_TRY(work(round));
    context.reply["delivered"] = toJson(round.deliveries);
    context.reply["problems"] = toJson(round.problems);
    for (const QString& line : std::as_const(round.deliveries))
        context.console.say(line);
    if (count && !round.problems.isEmpty())
        return fail(ErrorKind::Failed, round.problems.join('\n'));
    for (const QString& line : std::as_const(round.problems))
        Console::warn(line);
    return {};
}

Result<> checkLogins(Context& context, bool count, std::optional<ClusterId> only = {})
{
    // A timer does not have this session's agent.
    qunsetenv("SSH_AUTH_SOCK");
    return inRound(context, count, [&](reports::Round& round) { return round.checkLogins(only); });
}

QJsonObject scheduleJson(const Schedule& schedule, const QString& cluster)
{
    const ScheduleRun run = schedule.allRuns().value(0);
    const QJsonObject last{{"date", run.date.toString(Qt::ISODate)},
                           {"tried", toJson(run.tried)},
                           {"attempts", run.attempts},
                           {"delivered", run.isDelivered},
                           {"result", run.result}};
    return {{"id", qToUnderlying(schedule.id)},
            {"cluster", cluster},
            {"kind", reportKindKeys[schedule.kind]},
            {"every", cadenceKeys[schedule.cadence]},
            {"day", schedule.day},
            {"at", schedule.time.toString("HH:mm")},
            {"time_zone", QString(schedule.zone.id())},
            {"format", reportFormatKeys[schedule.format]},
            {"folder", schedule.folder},
            {"mail", toJson(schedule.recipients)},
            {"next", toJson(schedule.nextTime(QDateTime::currentDateTimeUtc()))},
            {"last_run", schedule.allRuns().isEmpty() ? QJsonValue() : last}};
}

void sayOfTimer(Context& context)
{
    const QString runner = reports::timer::installedWith(context.history->folder);
    context.reply["timer"] = runner.isEmpty() ? QJsonValue() : runner;
    context.console.say(runner.isEmpty()
                            ? Tr::tr("No timer is installed, so nothing runs by itself. To install one: "
                                     "clusterdeck-cli report schedule install")
                            : Tr::tr("Every 5 minutes, %1 collects and delivers what is due.").arg(runner));
}

/// What the options do not name stays as it is.
Result<Schedule> withOptions(Schedule schedule, const ScheduleOptions& options)
{
    const QMap<QString, QString> cadences{{"day", "daily"}, {"week", "weekly"}, {"month", "monthly"}};
    const bool becomesMonthly = options.kind == reportKindKeys[ReportKind::Monthly];
    const QString every = options.every.value_or(cadenceKeys[becomesMonthly ? Cadence::Monthly : schedule.cadence]);
    DECK_LET(kind, choice(reportKindKeys, options.kind.value_or(reportKindKeys[schedule.kind])));
    DECK_LET(by, choice(groupingKeys,
                        options.by.value_or(groupingKeys[kind == schedule.kind ? schedule.by : Grouping::Usual])));
    DECK_LET(format, choice(reportFormatKeys, options.format.value_or(reportFormatKeys[schedule.format])));
    DECK_LET(cadence, choice(cadenceKeys, cadences.value(every, every)));
    DECK_LET(zone, parseZone(options.zone.value_or(schedule.zone.id())));
    const QString day = options.day.value_or(QString::number(cadence == schedule.cadence ? schedule.day : 1));
    const qsizetype weekday =
        QStringList{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}.indexOf(day.left(3).toLower());

    schedule.kind = kind;
    schedule.by = by;
    schedule.format = format;
    schedule.cadence = cadence;
    schedule.day = weekday >= 0 && cadence == Cadence::Weekly ? static_cast<int>(weekday) + 1 : day.toInt();
    schedule.time = options.time ? QTime::fromString(*options.time, "H:mm") : schedule.time;
    schedule.zone = zone;
    if (!options.folder.isEmpty() || !options.recipients.isEmpty()) {
        schedule.folder = options.folder;
        schedule.recipients = options.recipients;
    }
    return schedule;
}

Result<> addOneSchedule(Context& context, const ScheduleOptions& options)
{
    DECK_LET(profile, context.history->clusters.find(options.cluster));
    DECK_LET(kind, choice(reportKindKeys, options.subject));
    const Cadence usual = kind == ReportKind::Monthly ? Cadence::Monthly : Cadence::Weekly;
    DECK_LET(wanted, withOptions({.cluster = profile.id, .kind = kind, .cadence = usual}, options));
    DECK_LET(schedule, reports::saveSchedule(*context.history, wanted));
    context.reply["schedule"] = scheduleJson(schedule, profile.name);
    context.console.say(
        Tr::tr("Added schedule %1: %2").arg(qToUnderlying(schedule.id)).arg(reports::timingText(schedule)));
    sayOfTimer(context);
    return checkLogins(context, false, profile.id);
}

Result<> listSchedules(Context& context)
{
    DECK_LET(schedules, context.history->schedules.all());
    QJsonArray found;
    QList<QStringList> rows{
        {Tr::tr("ID"), Tr::tr("CLUSTER"), Tr::tr("REPORT"), Tr::tr("WHEN"), Tr::tr("TO"), Tr::tr("LAST RUN")}};
    for (const Schedule& schedule : schedules) {
        DECK_LET(profile, context.history->clusters.find(schedule.cluster));
        found << scheduleJson(schedule, profile.name);
        rows.append({QString::number(qToUnderlying(schedule.id)), profile.name, reportKindKeys[schedule.kind],
                     reports::timingText(schedule), reports::destinationText(schedule),
                     reports::outcomeText(schedule)});
    }
    context.reply["schedules"] = found;
    context.console.table(rows);
    sayOfTimer(context);
    DECK_LET(problems, reports::loginProblems(*context.history));
    context.reply["problems"] = toJson(problems);
    for (const QString& problem : problems)
        Console::warn(problem);
    return {};
}

Result<Schedule> namedSchedule(const Context& context, const QString& id)
{
    if (id.toLongLong() <= 0)
        return fail(ErrorKind::BadInput, Tr::tr("There is no schedule %1.").arg(id));
    return context.history->schedules.find(ScheduleId{id.toLongLong()});
}

Result<> editOneSchedule(Context& context, const ScheduleOptions& options)
{
    DECK_LET(before, namedSchedule(context, options.subject));
    DECK_LET(profile, context.history->clusters.find(before.cluster));
    DECK_LET(wanted, withOptions(before, options));
    DECK_LET(schedule, reports::saveSchedule(*context.history, wanted));
    context.reply["schedule"] = scheduleJson(schedule, profile.name);
    context.console.say(
        Tr::tr("Schedule %1: %2")
            .arg(options.subject, QStringList{reports::label(schedule.kind), reports::timingText(schedule),
                                              reports::destinationText(schedule)}
                                      .join(", ")));
    return {};
}

Result<> removeOneSchedule(Context& context, const ScheduleOptions& options)
{
    DECK_LET(schedule, namedSchedule(context, options.subject));
    DECK_TRY(context.history->schedules.remove(schedule.id));
    context.console.say(Tr::tr("Removed schedule %1.").arg(options.subject));
    return {};
}

Result<> sendOneSchedule(Context& context, const ScheduleOptions& options)
{
    DECK_LET(schedule, namedSchedule(context, options.subject));
    return inRound(context, true, [&](reports::Round& round) { return round.sendNow(schedule); });
}

void addScheduleOptions(Syntax& verb, ScheduleOptions& options)
{
    verb.option("--every", "day|week|month", options.every,
                Tr::tr("How often, which is also the period that the report covers"));
    verb.option("--on", "DAY", options.day,
                Tr::tr("The weekday, such as fri, or the day of the month, such as 15; the first day unless given"));
    verb.option("--at", "HH:MM", options.time, Tr::tr("07:00 unless given"));
    verb.option("--time-zone", "ZONE", options.zone, Tr::tr("A time zone to use instead of this computer's"));
    verb.option("--by", "GROUPING", options.by, groupingKeys.all().mid(1).join(", "));
    verb.option("--format", "pdf|html|csv", options.format, Tr::tr("pdf unless given"));
    verb.option("--folder", "DIR", options.folder, Tr::tr("The folder to save the report in"));
    verb.option("--mail", "ADDRESS", options.recipients, Tr::tr("Or the addresses to mail the report to"));
}

Result<> installTimer(Context& context)
{
    DECK_TRY(reports::timer::install(QCoreApplication::applicationFilePath(), context.history->folder));
    sayOfTimer(context);
    return checkLogins(context, false);
}

Result<> removeTimer(Context& context)
{
    DECK_TRY(reports::timer::remove(context.history->folder));
    sayOfTimer(context);
    return {};
}

} // namespace

void addScheduleVerbs(Syntax& report)
{
    Syntax group = report.group("schedule", Tr::tr("Deliver reports automatically on a schedule"));
    auto [add, options] = group.clusterVerb("add", Tr::tr("Schedule a report"), addOneSchedule);
    add.required("KIND", "", options.subject, reportKindKeys.all().mid(0, reportKindKeys.all().size() - 1).join(", "));
    addScheduleOptions(add, options);
    auto [edit, changes] =
        group.verb("edit", Tr::tr("Change a schedule; what you do not name stays as it is"), editOneSchedule);
    edit.required("ID", "", changes.subject, Tr::tr("The schedule's id, as “list” shows it"));
    edit.option("--report", "KIND", changes.kind, Tr::tr("Another kind of report"));
    addScheduleOptions(edit, changes);
    group.verb("list", Tr::tr("List the schedules, with the result of their last run"), listSchedules);
    for (auto [verb, given] :
         {group.verb("remove", Tr::tr("Remove a schedule"), removeOneSchedule),
          group.verb("send", Tr::tr("Deliver a schedule's report now, as a test"), sendOneSchedule)})
        verb.required("ID", "", given.subject, Tr::tr("The schedule's id, as “list” shows it"));
    group.verb("run", Tr::tr("Collect from every cluster, and deliver what is due"),
               [](Context& context) { return inRound(context, true, &reports::Round::runAll); });
    group.verb("check", Tr::tr("Test whether each cluster's login works unattended"), [](Context& context) -> Result<> {
        DECK_TRY(checkLogins(context, true));
        context.console.say(Tr::tr("Every cluster can be reached unattended."));
        return {};
    });
    group.verb("install", Tr::tr("Install a system timer that calls “run” every 5 minutes"), installTimer);
    group.verb("uninstall", Tr::tr("Remove that timer"), removeTimer);
}

} // namespace deck::cli
