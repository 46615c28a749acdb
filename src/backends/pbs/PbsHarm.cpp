#include "backends/pbs/PbsHarm.h"

#include "backends/pbs/PbsCommands.h"
#include "backends/pbs/PbsFacts.h"
#include "backends/pbs/PbsJobList.h"
#include "base/HostList.h"
#include "model/ReservationValue.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

/// pbsnodes sets the state and the comment of all of a host's vnodes alike.
Result<> checkVnodes(const Change& change, const Host& host)
{
    if (host.size() <= 1)
        return {};
    const Record& natural = host.first();
    const bool needsQmgr = change.after.value_or(QString()).toUtf8().size() > longestComment;
    for (const Record& vnode : host.mid(1)) {
        const bool hasOwnComment = personsCommentOn(vnode) != personsCommentOn(natural);
        if (needsQmgr || hasOwnComment || isOffline(vnode) != isOffline(natural))
            return fail(
                ErrorKind::Refused,
                Tr::tr("ClusterDeck could not restore the state and comment of vnode %1 after changing all of %2.")
                    .arg(vnode.name(), natural.name()),
                Tr::tr("Change that host's vnodes with qmgr."));
    }
    return {};
}

Result<> checkTimeLimit(const Change& change, FactSet& facts)
{
    DECK_LET(listed, findListedJob(facts, {change.setting.object}));
    if (!listed || listed->job.isWaiting() || listed->job.array || !change.after.value_or(QString()).isEmpty())
        return {};
    return fail(
        ErrorKind::Refused,
        Tr::tr("PBS would kill job %1 if its time limit were removed while it runs.").arg(change.setting.object),
        Tr::tr("Give the job a longer limit instead."));
}

/// What a job in that queue gets of each resource that it does not ask for.
Values defaultsIn(const QString& queue, const Fields& fields)
{
    Values defaults;
    for (const QString prefix : {"resources_max.", "resources_default."}) {
        for (const Values& values : {fields[serverTarget], fields[queue]}) {
            for (const auto& [name, value] : values.asKeyValueRange()) {
                if (name.startsWith(prefix))
                    defaults[name.mid(prefix.size())] = value;
            }
        }
    }
    return defaults;
}

/// qmove replaces what a job has from its old queue's defaults. PBS does not tell which values those are.
Result<> checkMove(const Change& move, const QList<Change>& changes, FactSet& facts)
{
    DECK_LET(fields, facts.get(tunableFields));
    DECK_LET(listed, findListedJob(facts, {move.setting.object}));
    if (!listed)
        return {};
    const Values requests = listed->record.resources("Resource_List");
    const Values before = defaultsIn(move.before.value_or(QString()), fields);
    const Values after = defaultsIn(move.after.value_or(QString()), fields);
    const bool setsTime =
        std::ranges::count(changes, Setting{kinds::jobTimeLimit, move.setting.object}, &Change::setting) > 0;
    for (const QString& resource : before.keys() + after.keys()) {
        if (before[resource] == after[resource] || requests[resource] != before[resource] ||
            (setsTime && resource == "walltime"))
            continue;
        return fail(
            ErrorKind::Refused,
            Tr::tr("Moving job %1 could change its %2 from %3 to %4, because the two queues have different defaults.")
                .arg(move.setting.object, resource, valueOrNotSet(before[resource]), valueOrNotSet(after[resource])),
            Tr::tr("If that is what you want, use qmove."));
    }
    return {};
}

/// Once a job's chunks have had memory, PBS keeps their total.
Result<> checkMemory(const Change& change)
{
    if (change.before.value_or(QString()).contains(QRegularExpression("(?:^|[:+])mem=")))
        return {};
    return fail(ErrorKind::Refused,
                Tr::tr("Job %1 asks for no memory, and PBS could not take a request for memory away again.")
                    .arg(change.setting.object),
                Tr::tr("If that is what you want, use qalter."));
}

/// A maintenance reservation takes its nodes from other reservations, and deleting it does not give them back.
Result<> checkBooking(const Change& change, FactSet& facts)
{
    DECK_LET(booked, facts.get(bookedReservations));
    const Reservation wanted = reservationIn(change.after.value_or(QString()));
    for (const auto& [id, other] : booked) {
        // Of a standing reservation, only the next occurrence is listed.
        const bool overlaps = other.start < wanted.end && (other.end > wanted.start || id.startsWith('S'));
        if (!other.isMaintenance() && overlaps &&
            !intersection(hostsNamedBy(other.nodes), hostsNamedBy(wanted.nodes)).isEmpty())
            return fail(
                ErrorKind::Refused,
                Tr::tr("PBS would take these nodes away from reservation %1, and an undo would not give them back.")
                    .arg(other.name),
                Tr::tr("Choose another time, or first have that reservation moved or deleted."));
    }
    return {};
}

/// pbs_rdel deletes the jobs in a reservation too, and so does moving one.
Result<> checkReservation(const Change& change, FactSet& facts)
{
    DECK_LET(booked, facts.get(bookedReservations));
    DECK_LET(queues, facts.get(queueSettings));
    for (const auto& [id, reservation] : booked) {
        if (reservation.name != change.setting.object)
            continue;
        if (!queues[id]["state_count"].contains(QRegularExpression(":[1-9]")))
            continue;
        return fail(ErrorKind::Refused,
                    Tr::tr("PBS would delete the jobs in reservation %1 along with it.").arg(reservation.name),
                    Tr::tr("First move those jobs to another queue, or cancel them."));
    }
    return {};
}

} // namespace

Result<Cautions> weighChanges(const QList<Change>& changes, FactSet& facts)
{
    DECK_LET(hosts, hasKind(settingsOf(changes), kinds::nodeOffline) ? facts.get(listedHosts) : QList<Host>());
    QHash<QString, Host> hostsByName;
    for (const Host& host : std::as_const(hosts))
        hostsByName[host.first().name()] = host;
    Cautions cautions;
    for (const Change& change : changes) {
        const Kind kind = change.setting.kind;
        if (kind == kinds::nodeOffline) {
            DECK_TRY(checkVnodes(change, hostsByName.value(change.setting.object)));
        } else if (kind == kinds::jobTimeLimit) {
            DECK_TRY(checkTimeLimit(change, facts));
            if (change.setting.object.endsWith("[]"))
                cautions.notes = {Tr::tr("Subjobs that have started keep their time limit.")};
            else if (change.before == "")
                cautions.warnings << Tr::tr("While a job runs, its time limit cannot be removed again.");
        } else if (kind == kinds::jobField && change.setting.attribute == selectField) {
            DECK_TRY(checkMemory(change));
        } else if (kind == kinds::jobField && change.setting.attribute == jobFieldKeys[JobField::Queue]) {
            DECK_TRY(checkMove(change, changes, facts));
            cautions.warnings << Tr::tr(
                "A job that is moved loses its place in the queue, and an undo does not give it back.");
        } else if (kind == kinds::reservation || kind == kinds::reservationEnd) {
            DECK_TRY(checkReservation(change, facts));
            DECK_TRY(checkBooking(change, facts));
        }
    }
    cautions.warnings.removeDuplicates();
    return cautions;
}

} // namespace deck::pbs
