#include "base/HostList.h"
#include "base/Text.h"
#include "cli/Context.h"
#include "cli/HostArguments.h"
#include "cli/Json.h"
#include "cli/Syntax.h"
#include "cli/Verbs.h"
#include "procedures/JobEditing.h"
#include "procedures/NodeActions.h"
#include "procedures/maintenance/Maintenance.h"

namespace deck::cli {
namespace {

struct ReservationOptions {
    QString cluster;
    QString name;
    QString nodes;
    QString start;
    QString duration;
    bool isMaintenance = false;
    QStringList users;
    Consent consent;
};

/// What the options leave out stays empty.
Result<maintenance::Move> requestedMove(Context& context, const Cluster& cluster, const ReservationOptions& options)
{
    maintenance::Move move{options.name};
    if (options.nodes.compare("ALL", Qt::CaseInsensitive) == 0) {
        DECK_LET(all, cluster.scheduler->nodes(context.console.stop));
        move.nodes = namesOf(all);
    } else if (!options.nodes.isEmpty()) {
        DECK_LET(names, hostsFrom({options.nodes}, context.console.stop));
        move.nodes = names;
    }
    if (!options.start.isEmpty()) {
        DECK_LET(start, parseFuture(options.start, *parseZone({})));
        move.start = start;
    }
    if (!options.duration.isEmpty()) {
        DECK_LET(duration, parseTimeLimit(options.duration, cluster.scheduler->traits()));
        move.duration = std::chrono::ceil<std::chrono::minutes>(duration);
    }
    return move;
}

Result<maintenance::Window> requestedWindow(Context& context, const Cluster& cluster, const ReservationOptions& options)
{
    DECK_LET(move, requestedMove(context, cluster, options));
    if (move.nodes.isEmpty() || !move.start.isValid() || !move.duration)
        return fail(ErrorKind::BadInput, Tr::tr("Give --nodes, --start and --duration."));
    return maintenance::Window{move.nodes, {move.start, move.start.addSecs(move.duration->count())}};
}

/// Returns the notice for the users.
Result<QString> reportOutlook(Context& context, const Cluster& cluster, const maintenance::Window& window)
{
    constexpr qsizetype mostRows = 50;
    DECK_LET(lists, cluster.scheduler->read(fact::poll, context.console.stop));
    DECK_TRY(pickNodes(lists.nodes, window.nodes));
    const maintenance::Outlook outlook = maintenance::outlookFor(window, lists);
    const auto timeText = [](const QDateTime& time) {
        return time.isValid() ? formatTime(time) : Tr::tr("no time limit");
    };
    QJsonArray jobs;
    QList<QStringList> rows{{Tr::tr("JOB"), Tr::tr("USER"), Tr::tr("NODES"), Tr::tr("ENDS BY")}};
    for (const auto& [job, end] : outlook.overlaps) {
        jobs << QJsonObject{{"id", job.id.text}, {"user", job.user}, {"nodes", job.nodes}, {"ends_by", toJson(end)}};
        rows.append({job.id.text, job.user, job.nodes.left(40), timeText(end)});
    }
    QJsonObject emptyAt;
    QMap<QString, QStringList> byTime;
    for (const auto& [node, time] : outlook.emptyAt.asKeyValueRange()) {
        emptyAt[node] = toJson(time);
        byTime[timeText(time)] << node;
    }
    if (!jobs.isEmpty())
        context.console.table(rows.mid(0, mostRows + 1) + QList<QStringList>{QStringList(4)});
    rows = {{Tr::tr("NODES"), Tr::tr("EMPTY BY")}};
    if (const QStringList empty = without(window.nodes, outlook.emptyAt.keys()); !empty.isEmpty())
        rows.append({briefList(empty), Tr::tr("now")});
    for (const auto& [time, nodes] : byTime.asKeyValueRange())
        rows.append({briefList(nodes), time});
    context.console.table(rows.mid(0, mostRows + 1) + QList<QStringList>{QStringList(2)});
    const QString notice =
        maintenance::noticeFor(cluster.profile.name, window, outlook, window.nodes.size() == lists.nodes.size());
    context.reply["overlapping_jobs"] = jobs;
    context.reply["empty_at"] = emptyAt;
    context.reply["earliest_clean_start"] = toJson(outlook.earliestCleanStart);
    context.reply["summary"] = outlook.summary();
    context.reply["notice"] = notice;
    return notice;
}

Result<> carryOutWithNotice(Context& context, const Cluster& cluster, const Plan& plan,
                            const ReservationOptions& options)
{
    DECK_LET(notice, reportOutlook(context, cluster, maintenance::windowOf(plan).value_or(maintenance::Window())));
    DECK_TRY(context.carryOut(cluster, plan, options.consent));
    if (options.isMaintenance)
        context.console.say('\n' + Tr::tr("A notice for the users:") + "\n\n" + printable(notice));
    return {};
}

Result<> previewWindow(Context& context, const ReservationOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(window, requestedWindow(context, cluster, options));
    DECK_LET(notice, reportOutlook(context, cluster, window));
    context.console.say(
        printable(context.reply["summary"].toString() + "\n\n" + Tr::tr("A notice for the users:") + "\n\n" + notice));
    return {};
}

Result<> createReservation(Context& context, const ReservationOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(window, requestedWindow(context, cluster, options));
    maintenance::Booking booking{.name = options.name, .window = window, .isMaintenance = options.isMaintenance};
    if (!options.users.isEmpty())
        booking.users = options.users;
    DECK_LET(plan, maintenance::planBooking(cluster, booking, context.console.stop));
    return carryOutWithNotice(context, cluster, plan, options);
}

Result<> moveReservation(Context& context, const ReservationOptions& options)
{
    if ((options.nodes + options.start + options.duration).isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Give --nodes, --start or --duration."));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(move, requestedMove(context, cluster, options));
    DECK_LET(plan, maintenance::planMove(cluster, move, context.console.stop));
    return carryOutWithNotice(context, cluster, plan, options);
}

Result<> deleteReservation(Context& context, const ReservationOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(plan, maintenance::planDeletion(cluster, options.name, context.console.stop));
    return context.carryOut(cluster, plan, options.consent);
}

} // namespace

void addReservationVerb(Syntax& root)
{
    Syntax group = root.group("reservation", Tr::tr("Plan maintenance, and create, move or delete reservations"));
    const auto addWindow = [](Syntax& verb, ReservationOptions& options) {
        verb.option("--nodes", "HOSTLIST", options.nodes, Tr::tr("Such as n[01-04],gpu2, or ALL"));
        verb.option("--start", "TIME", options.start,
                    Tr::tr("Such as 2027-03-07T14:30 in this computer's time zone, now, or now+2h"));
        verb.option("--duration", "TIME", options.duration, Tr::tr("Such as 90m, 2h or 1-12:00:00"));
    };
    const auto addChange = [&](const char* name, const QString& help, auto* run) {
        auto added = group.clusterVerb(name, help, run);
        added.first.required("RESERVATION", "", added.second.name, Tr::tr("Its name"));
        added.second.consent.addTo(added.first);
        return added;
    };
    auto [preview, previewOptions] = group.clusterVerb(
        "preview", Tr::tr("Show the jobs that would overlap a window, and a notice for the users"), previewWindow);
    addWindow(preview, previewOptions);
    auto [create, options] = addChange("create", Tr::tr("Keep nodes free of jobs for a time"), createReservation);
    addWindow(create, options);
    create.flag("--maintenance", options.isMaintenance,
                Tr::tr("Mark it as maintenance, which may overlap other reservations"));
    create.option("--user", "NAME", options.users, Tr::tr("Who may run jobs in it; root unless given"));
    auto [move, moveOptions] =
        addChange("move", Tr::tr("Change its start, its duration or its nodes"), moveReservation);
    addWindow(move, moveOptions);
    addChange("delete", Tr::tr("Give its nodes back"), deleteReservation);
}

} // namespace deck::cli
