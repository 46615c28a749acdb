#include "backends/slurm/SlurmReservations.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmText.h"
#include "base/HostList.h"
#include "base/Text.h"
#include "facts/Facts.h"
#include "model/ReservationValue.h"

namespace deck::slurm {
namespace {

bool isOfReservation(const Setting& setting)
{
    return setting.kind == kinds::reservation || setting.kind == kinds::reservationEnd;
}

Result<QStringList> jobsInReservation(FactSet& facts, const QString& name, const QString& states)
{
    DECK_LET(text, ask(facts, {"slurm/reserved-jobs", query({"squeue", "--all", "--noheader", "--reservation=" + name,
                                                             "--states=" + states, "--format=%i"})}));
    return text.split('\n', Qt::SkipEmptyParts);
}

Result<> weighReservation(const Change& change, Cautions& cautions, FactSet& facts)
{
    // Slurm takes a start of up to ten minutes ago.
    constexpr qint64 lateness = 540;
    const QString& name = change.setting.object;
    const Reservation before = reservationIn(change.before.value_or(QString()));
    const Reservation after = reservationIn(change.after.value_or(QString()));
    DECK_LET(clock, facts.get(fact::clock));
    if (change.after && after.start != before.start && after.start.addSecs(lateness) < clock.time)
        return fail(ErrorKind::Refused,
                    Tr::tr("Reservation %1 would start at %2, which has passed.").arg(name, formatTime(after.start)),
                    Tr::tr("Choose a later start."));
    if (!change.before ||
        (change.after && after.start == before.start && after.nodes == before.nodes && after.end >= before.end))
        return {};
    DECK_LET(hidden, facts.get(fact::blindSpot));
    if (!hidden.isEmpty())
        return fail(ErrorKind::Refused, Tr::tr("ClusterDeck cannot see whether jobs run in reservation %1.").arg(name),
                    hidden);
    DECK_LET(running, jobsInReservation(facts, name, "running,suspended"));
    if (!running.isEmpty())
        return fail(ErrorKind::Refused,
                    Tr::tr("Job %1 runs in reservation %2, and would end with it.").arg(briefList(running), name),
                    Tr::tr("Nothing was changed. Wait for the job, or cancel it."));
    DECK_LET(waiting, change.after ? QStringList() : jobsInReservation(facts, name, "pending"));
    if (!waiting.isEmpty())
        cautions.warnings
            << Tr::tr("Job %1 waits for this reservation. Slurm will hold it, and an undo does not release it.")
                   .arg(briefList(waiting));
    return {};
}

} // namespace

Result<> observeReservations(Observations& observations, const QList<Setting>& settings, FactSet& facts)
{
    for (const Setting& setting : settings) {
        if (!isOfReservation(setting))
            continue;
        DECK_LET(all, facts.get(fact::reservations));
        const auto found = std::ranges::find(all, setting.object, &Reservation::name);
        observations[setting] = {found == all.end() ? std::nullopt : SettingValue(valueOf(*found))};
    }
    return {};
}

QStringList reservationArguments(const Change& change)
{
    const QString name = "reservationname=" + change.setting.object;
    if (!change.after)
        return {"delete", name};
    const Reservation before = reservationIn(change.before.value_or(QString()));
    const Reservation after = reservationIn(*change.after);
    // Commands run with TZ=UTC0.
    QStringList words = change.before ? QStringList{"update", name} : QStringList{"create", "reservation", name};
    if (after.start != before.start)
        words << "starttime=" + utcArgument(after.start);
    words << "endtime=" + utcArgument(after.end);
    if (after.nodes != before.nodes)
        words << "nodes=" + after.nodes;
    const QMap<QString, QStringList> lists{
        {"users=", after.users}, {"accounts=", after.accounts}, {"flags=", after.flags}};
    for (const auto& [key, list] : lists.asKeyValueRange()) {
        if (!change.before && !list.isEmpty())
            words << key + list.join(',');
    }
    return words;
}

Result<Cautions> weighReservations(const QList<Change>& changes, FactSet& facts)
{
    Cautions cautions;
    for (const Change& change : changes) {
        if (isOfReservation(change.setting))
            DECK_TRY(weighReservation(change, cautions, facts));
    }
    return cautions;
}

} // namespace deck::slurm
