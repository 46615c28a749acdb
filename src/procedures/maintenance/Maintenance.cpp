#include "procedures/maintenance/Maintenance.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "base/Utc.h"
#include "diagnosis/waiting/Occupancy.h"
#include "model/ReservationValue.h"
#include "procedures/NodeActions.h"

#include <QRegularExpression>

namespace deck::maintenance {
namespace {

/// An invalid time stands for "never".
bool endsLater(const QDateTime& end, const QDateTime& other)
{
    return other.isValid() && (!end.isValid() || end > other);
}

Window windowOfReservation(const Reservation& reservation)
{
    return {hostsNamedBy(reservation.nodes), {reservation.start, reservation.end}};
}

Result<Snapshot> listsForBooking(const Cluster& cluster, const Stop& stop)
{
    if (const QString lack = cluster.scheduler->lacks(Feature::Reservations); !lack.isEmpty())
        return fail(ErrorKind::BadInput, lack);
    return cluster.scheduler->read(fact::poll, stop);
}

Result<Reservation> reservationNamed(const Snapshot& lists, const QString& name)
{
    QStringList names;
    for (const Reservation& reservation : lists.reservations) {
        if (reservation.name == name)
            return reservation;
        names << reservation.name;
    }
    return fail(ErrorKind::BadInput, Tr::tr("The cluster has no reservation named %1.").arg(name),
                names.isEmpty() ? lists.blindSpot : Tr::tr("These exist: %1").arg(names.join(", ")));
}

/// Gives the plan what the user must know of the reservation as it will be.
Result<Plan> planReservation(const Cluster& cluster, const Snapshot& lists, const SettingValue& before,
                             const Reservation& after, Plan plan, const Stop& stop)
{
    const Window window = windowOfReservation(after);
    DECK_TRY(pickNodes(lists.nodes, window.nodes));
    if (after.end <= lists.time)
        return fail(ErrorKind::BadInput,
                    Tr::tr("The reservation would end at %1, which has passed.").arg(formatTime(after.end)));
    const Outlook outlook = outlookFor(window, lists);
    (outlook.overlaps.isEmpty() && outlook.blindSpot.isEmpty() ? plan.notes : plan.warnings) << outlook.summary();
    plan.notes << Tr::tr("From now on, a job starts on these nodes only if its time limit ends before %1.")
                      .arg(formatTime(after.start));
    for (const Reservation& other : lists.reservations) {
        const Window taken = windowOfReservation(other);
        if (other.name != after.name && taken.period.overlaps(window.period) &&
            !intersection(taken.nodes, window.nodes).isEmpty())
            plan.warnings
                << Tr::tr("Reservation %1 already includes some of these nodes during that time.").arg(other.name);
    }
    return makeWeighedPlan(cluster, {{{kinds::reservation, after.name}, before, valueOf(after)}}, plan, stop);
}

/// Invalid if the job has no time limit, or is suspended.
QDateTime latestEndAt(const QDateTime& now, const Job& job)
{
    // Some schedulers update a job's run time only every few minutes.
    constexpr Seconds longestLag = 5min;
    if (job.state == JobState::Completing)
        return now;
    if (job.state == JobState::Suspended || !job.timeLimit)
        return {};
    // The time for which a job was suspended does not count towards its limit.
    const bool wasSuspended = job.runTime > 0s && Seconds(job.started.secsTo(now)) > job.runTime + longestLag;
    return wasSuspended ? now.addSecs((*job.timeLimit - job.runTime).count()) : waiting::latestEndOf(job);
}

} // namespace

QString Outlook::summary() const
{
    if (overlaps.isEmpty())
        return blindSpot.isEmpty() ? Tr::tr("No running job reaches into this window.") : blindSpot;
    QStringList ids;
    for (const Overlap& overlap : overlaps)
        ids << overlap.job.id.text;
    const QString clean =
        earliestCleanStart.isValid()
            ? Tr::tr("The earliest clean start (no overlap with a running job) is %1.")
                  .arg(formatTime(earliestCleanStart))
            : Tr::tr(
                  "A job has no time limit or is suspended, so it may overlap the window whenever the window starts.");
    return QStringList{
        Tr::tr("%Ln running job(s) may reach into this window, and a reservation does not end them: job(s) %1.",
               nullptr, static_cast<int>(ids.size()))
            .arg(briefList(ids)),
        clean, blindSpot}
        .join(' ')
        .trimmed();
}

Outlook outlookFor(const Window& window, const Snapshot& snapshot)
{
    Outlook outlook{.earliestCleanStart = snapshot.time, .blindSpot = snapshot.blindSpot};
    const QSet<QString> wanted(window.nodes.begin(), window.nodes.end());
    for (const Job& job : snapshot.jobs) {
        QStringList hosts = job.isWaiting() || isOver(job.state) ? QStringList() : hostsNamedBy(job.nodes);
        hosts.removeIf([&](const QString& host) { return !wanted.contains(host); });
        if (hosts.isEmpty())
            continue;
        const QDateTime end = latestEndAt(snapshot.time, job);
        for (const QString& host : std::as_const(hosts)) {
            if (!outlook.emptyAt.contains(host) || endsLater(end, outlook.emptyAt[host]))
                outlook.emptyAt[host] = end;
        }
        if (endsLater(end, outlook.earliestCleanStart))
            outlook.earliestCleanStart = end;
        if (job.state != JobState::Completing && endsLater(end, window.period.from))
            outlook.overlaps.append({job, end});
    }
    std::ranges::stable_sort(outlook.overlaps, endsLater, &Outlook::Overlap::end);
    // Times are shown and typed to the minute.
    if (QDateTime& clean = outlook.earliestCleanStart; clean.isValid())
        clean = QDateTime::fromSecsSinceEpoch((clean.toSecsSinceEpoch() + 59) / 60 * 60, utcZone);
    return outlook;
}

QString noticeFor(const QString& cluster, const Window& window, const Outlook& outlook, bool isOfAllNodes)
{
    const QString from = formatTime(window.period.from) + ' ' + window.period.from.toLocalTime().timeZoneAbbreviation();
    const QString until = formatTime(window.period.until);
    QStringList paragraphs{
        isOfAllNodes ? Tr::tr("The cluster %1 will be down for maintenance from %2 until %3.").arg(cluster, from, until)
                     : Tr::tr("These nodes of the cluster %1 will be down for maintenance from %2 until %3: %4.")
                           .arg(cluster, from, until, foldHostList(window.nodes)),
        Tr::tr("You can go on submitting jobs. A job that could not finish before the maintenance will wait until it "
               "is over, or run on other nodes. With a shorter time limit, your job may start sooner.")};
    QStringList ids;
    for (const Outlook::Overlap& overlap : outlook.overlaps)
        ids << overlap.job.id.text;
    if (!ids.isEmpty())
        paragraphs << Tr::tr("These jobs may still be running when the maintenance begins, so please save their work "
                             "before then: %1.")
                          .arg(sortedNaturally(ids).join(", "));
    return paragraphs.join("\n\n");
}

Result<Plan> planBooking(const Cluster& cluster, const Booking& booking, const Stop& stop)
{
    static const QRegularExpression name(R"(\A[A-Za-z0-9][\w.-]{0,63}\z)");
    for (const QString& word : booking.users + QStringList{booking.name}) {
        if (!word.contains(name))
            return fail(ErrorKind::BadInput, Tr::tr("“%1” cannot be used as a name.").arg(word),
                        Tr::tr("Use letters, digits, dots, hyphens and underscores."));
    }
    DECK_LET(lists, listsForBooking(cluster, stop));
    if (reservationNamed(lists, booking.name))
        return fail(ErrorKind::BadInput, Tr::tr("The cluster has a reservation named %1 already.").arg(booking.name),
                    Tr::tr("Move that reservation, or choose another name."));
    const Reservation wanted{.name = booking.name,
                             .nodes = foldHostList(booking.window.nodes),
                             .start = booking.window.period.from,
                             .end = booking.window.period.until,
                             .users = booking.users,
                             .flags = booking.isMaintenance ? QStringList{"MAINT", "IGNORE_JOBS"}
                                                            : QStringList{"IGNORE_JOBS"}};
    const QString title =
        booking.isMaintenance ? Tr::tr("Reserve %1 for maintenance, as %2") : Tr::tr("Reserve %1, as %2");
    return planReservation(
        cluster, lists, std::nullopt, wanted,
        {.kind = OperationKind::Reservation, .title = title.arg(briefList(booking.window.nodes), booking.name)}, stop);
}

Result<Plan> planMove(const Cluster& cluster, const Move& move, const Stop& stop)
{
    DECK_LET(lists, listsForBooking(cluster, stop));
    DECK_LET(before, reservationNamed(lists, move.name));
    Reservation after = before;
    if (!move.nodes.isEmpty())
        after.nodes = foldHostList(move.nodes);
    if (move.start.isValid())
        after.start = move.start;
    after.end = after.start.addSecs(move.duration.value_or(Seconds(before.start.secsTo(before.end))).count());
    if (after.start != before.start && before.start <= lists.time)
        return fail(ErrorKind::Refused,
                    Tr::tr("Reservation %1 has begun, so its start cannot be moved.").arg(move.name),
                    Tr::tr("Change its duration, or delete it and make a new one."));
    if (!before.isPlain && windowOfReservation(after).nodes != windowOfReservation(before).nodes)
        return fail(ErrorKind::Refused,
                    Tr::tr("Reservation %1 has options that could be lost if its nodes are changed.").arg(move.name),
                    Tr::tr("Change only its times here."));
    return planReservation(cluster, lists, valueOf(before), after,
                           {.kind = OperationKind::Reservation, .title = Tr::tr("Move reservation %1").arg(move.name)},
                           stop);
}

Result<Plan> planDeletion(const Cluster& cluster, const QString& name, const Stop& stop)
{
    DECK_LET(lists, listsForBooking(cluster, stop));
    DECK_LET(reservation, reservationNamed(lists, name));
    Plan plan{.kind = OperationKind::Reservation,
              .title = Tr::tr("Delete reservation %1").arg(name),
              .notes = {Tr::tr("Jobs that wait for the reserved nodes may start at once.")}};
    const bool hasBegun = reservation.start <= lists.time;
    if (hasBegun)
        plan.notes << Tr::tr("The reservation has begun, so it cannot be created again as it was.");
    else if (!reservation.isPlain)
        plan.notes << Tr::tr("The reservation has options that ClusterDeck could not restore.");
    const Kind kind = hasBegun || !reservation.isPlain ? kinds::reservationEnd : kinds::reservation;
    return makeWeighedPlan(cluster, {{{kind, name}, valueOf(reservation), std::nullopt}}, plan, stop);
}

std::optional<Window> windowOf(const Plan& plan)
{
    const SettingValue value = plan.everyChange().value(0).after;
    return value ? std::optional(windowOfReservation(reservationIn(*value))) : std::nullopt;
}

} // namespace deck::maintenance
