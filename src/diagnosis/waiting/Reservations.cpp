#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/waiting/Causes.h"
#include <numeric>

namespace deck::waiting {
namespace {

/// Its cores, and any memory and GPUs. Empty if it holds whole nodes.
QStringList amountsOf(const Reservation& reservation)
{
    const int cores = std::accumulate(reservation.coresByNode.begin(), reservation.coresByNode.end(), 0);
    const int gpus = std::accumulate(reservation.gpusByNode.begin(), reservation.gpusByNode.end(), 0);
    Mebibytes memory;
    for (const Mebibytes part : reservation.memoryByNode)
        memory.count += part.count;
    QStringList amounts;
    if (cores > 0)
        amounts << coreCount(cores);
    if (memory.count > 0)
        amounts << Tr::tr("%1 of memory").arg(formatSize(memory));
    if (gpus > 0)
        amounts << gpuCount(gpus);
    return amounts;
}

QString describeReservation(const Reservation& reservation)
{
    const QStringList amounts = amountsOf(reservation);
    const QString held =
        amounts.isEmpty() ? reservation.nodes : Tr::tr("%1 on %2").arg(amounts.join(", "), reservation.nodes);
    const QString period = Tr::tr("Reservation %1 holds %2 from %3 to %4.")
                               .arg(reservation.name, held, formatTime(reservation.start), formatTime(reservation.end));
    const QStringList people = reservation.users + reservation.accounts;
    return people.isEmpty() ? period : period + ' ' + Tr::tr("It is for %1.").arg(people.join(", "));
}

} // namespace

// Both lists must let the job in. A name with a minus shuts only that one out.
bool isOpenTo(const Reservation& reservation, const Job& job)
{
    const auto admits = [](const QStringList& list, const QString& name) {
        return list.isEmpty() || list.contains(name) || (list.first().startsWith('-') && !list.contains('-' + name));
    };
    return !(reservation.users + reservation.accounts).isEmpty() && admits(reservation.users, job.user) &&
           admits(reservation.accounts, job.account);
}

Finding reservationNotBegun(const Job& job, const Reservation& own)
{
    const QString summary = Tr::tr("Job %1 waits for its own reservation, %2, which begins at %3.")
                                .arg(job.id.text, own.name, formatTime(own.start));
    return {.rule = rule::whyReservation,
            .summary = summary,
            .evidence = {describeReservation(own)},
            .forOwner = summary + ' ' + Tr::tr("To start sooner, you can submit it without the reservation.")};
}

Finding reservationTooSmall(const Job& job, const Reservation& own, const QString& request)
{
    const QString summary = Tr::tr("Job %1 needs %2, which the working nodes of its reservation %3 cannot give.")
                                .arg(job.id.text, request, own.name);
    return {.rule = rule::whyReservation,
            .severity = Severity::Warning,
            .summary = summary,
            .evidence = {describeReservation(own)},
            .advice = Tr::tr("The owner can ask for less, or an administrator can add nodes to the reservation."),
            .forOwner = summary + ' ' + Tr::tr("You can ask for less, or submit it without the reservation.")};
}

Finding reservedForOthers(const WaitEvidence& evidence, const QList<Reservation>& inTheWay, const QDateTime& now)
{
    const Job& job = evidence.job;
    const Reservation first = std::ranges::min(inTheWay, {}, &Reservation::start);
    Finding cause{.rule = rule::whyReservation};
    QStringList names;
    QString invitation;
    for (const Reservation& reservation : inTheWay) {
        names << reservation.name;
        cause.evidence << describeReservation(reservation);
        if (reservation.start <= now && isOpenTo(reservation, job))
            invitation = reservation.name;
    }
    if (first.start > now) {
        const QString gap = formatDuration(Seconds(now.secsTo(first.start)));
        const QString limit = job.timeLimit ? formatDuration(*job.timeLimit) : Tr::tr("unlimited");
        cause.summary =
            Tr::tr("Job %1 could not finish before reservation %2 takes the nodes in %3. The job's time limit is %4.")
                .arg(job.id.text, first.name, gap, limit);
        cause.evidence << evidence.needs.settings.timeLimit;
        cause.advice =
            Tr::tr("With a time limit under %1, the job could run first. Otherwise it can start after the reservation.")
                .arg(gap);
        cause.forOwner =
            cause.summary + ' ' +
            Tr::tr("If you give the job a time limit under %1, it can run before the reservation.").arg(gap);
        return cause;
    }
    QString summary = Tr::tr("Nodes that job %1 could use are held by reservation %2.");
    if (amountsOf(first).size() > 1)
        summary = Tr::tr("Resources that job %1 could use are held by reservation %2.");
    else if (!first.coresByNode.isEmpty())
        summary = Tr::tr("Cores that job %1 could use are held by reservation %2.");
    cause.summary = summary.arg(job.id.text, names.join(", "));
    cause.advice = invitation.isEmpty()
                       ? Tr::tr("The job can start after the reservation ends, or inside the reservation if an "
                                "administrator gives the owner access.")
                       : Tr::tr("The owner may use reservation %1, but the job does not ask for it.").arg(invitation);
    cause.forOwner =
        cause.summary + ' ' +
        (invitation.isEmpty() ? Tr::tr("Reservation %1 ends at %2.").arg(first.name, formatTime(first.end))
                              : Tr::tr("You may use reservation %1: name it when you submit the job.").arg(invitation));
    return cause;
}

} // namespace deck::waiting
