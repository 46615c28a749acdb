#include "backends/pbs/PbsHarm.h"

#include "backends/pbs/PbsFacts.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

/// pbsnodes sets the state and the comment of all of a host's vnodes alike.
Result<> checkVnodes(const Change& change, const QList<Host>& hosts)
{
    const auto host =
        std::ranges::find_if(hosts, [&](const Host& one) { return one.first().name() == change.setting.object; });
    if (host == hosts.end() || host->size() == 1)
        return {};
    const Record& natural = host->first();
    const bool needsQmgr = change.after.value_or(QString()).toUtf8().size() > longestComment;
    for (const Record& vnode : host->mid(1)) {
        const QString comment = vnode["comment"];
        const bool hasOwnComment = comment != natural["comment"] && !comment.startsWith(lostComment);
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
    const Result<ListedJob> listed = findListedJob(facts, {change.setting.object});
    if (!listed || listed->job.isWaiting() || listed->job.array || !change.after.value_or(QString()).isEmpty())
        return {};
    return fail(
        ErrorKind::Refused,
        Tr::tr("PBS would kill job %1 if its time limit were removed while it runs.").arg(change.setting.object),
        Tr::tr("Give the job a longer limit instead."));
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
    Cautions cautions;
    for (const Change& change : changes) {
        const Kind kind = change.setting.kind;
        if (kind == kinds::nodeOffline) {
            DECK_LET(hosts, facts.get(listedHosts));
            DECK_TRY(checkVnodes(change, hosts));
        } else if (kind == kinds::jobTimeLimit) {
            DECK_TRY(checkTimeLimit(change, facts));
            if (change.setting.object.endsWith("[]"))
                cautions.notes = {Tr::tr("Subjobs that have started keep their time limit.")};
            else if (change.before == "")
                cautions.warnings = {Tr::tr("While a job runs, its time limit cannot be removed again.")};
        } else if ((kind == kinds::reservation || kind == kinds::reservationEnd) && change.before) {
            DECK_TRY(checkReservation(change, facts));
        }
    }
    return cautions;
}

} // namespace deck::pbs
