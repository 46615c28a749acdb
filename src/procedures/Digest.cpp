#include "procedures/Digest.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "procedures/LookingBack.h"

namespace deck {
namespace {

Result<QStringList> nodeChangesSince(const History& history, ClusterId cluster, const QList<Node>& nodes,
                                     const QDateTime& time)
{
    DECK_LET(observed, history.observations.observed(cluster));
    if (observed.isEmpty() || nodes.isEmpty())
        return QStringList();
    // The last observation up to that time, or else the first of all.
    QDateTime then = observed.first().from;
    for (const Period& period : std::as_const(observed)) {
        if (period.from <= time)
            then = std::min(period.until, time);
    }
    DECK_LET(before, history.observations.at(cluster, then));
    QList<Node> after = nodes;
    after.removeIf([](const Node& node) { return node.isOfflineByDesign; });
    QStringList lines;
    for (const NodeDifference& difference : differences(before.nodes, after))
        lines << QString("%1: %2 → %3").arg(briefList(difference.nodes), difference.before, difference.after);
    return lines;
}

} // namespace

Result<Digest> digestOf(const History& history, ClusterId cluster, const QList<Node>& nodes, const QDateTime& lastLook)
{
    constexpr qint64 stepSeconds = 1800;
    constexpr qint64 stepCount = 48;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QList<Period> steps;
    for (qint64 step = -stepCount; step < 0; ++step)
        steps.append({now.addSecs(step * stepSeconds), now.addSecs((step + 1) * stepSeconds)});
    DECK_LET(trend, history.observations.averages(cluster, steps));
    DECK_LET(diagnosis, history.findings.latest(cluster));
    diagnosis.findings.removeIf([](const Finding& finding) { return finding.isMuted; });

    DECK_LET(changes, nodeChangesSince(history, cluster, nodes, lastLook));
    DECK_LET(jobs, history.jobs.totals(cluster, {lastLook, now.addSecs(1)}, {}));
    if (jobs.all[JobTally::Ended] > 0)
        changes.prepend(Tr::tr("Jobs that ended: %L1. Failed: %L2.")
                            .arg(jobs.all[JobTally::Ended])
                            .arg(jobs.all[JobTally::Failed]));
    DECK_LET(operations, history.journal.operations(cluster));
    for (const OperationRecord& record : std::as_const(operations)) {
        if (record.started >= lastLook)
            changes << QString("%1: %2 (%3)").arg(record.actor, record.title, statusText(record));
    }
    return Digest{trend, diagnosis, changes};
}

QStringList comingMaintenance(QList<Reservation> reservations, const QDateTime& now)
{
    std::ranges::sort(reservations, {}, &Reservation::start);
    QStringList lines;
    for (const Reservation& window : std::as_const(reservations)) {
        if (!window.isMaintenance() || window.end < now)
            continue;
        const QString nodes = briefList(hostsNamedBy(window.nodes));
        if (window.start <= now)
            lines << Tr::tr("%1 is under way on %2, until %3.").arg(window.name, nodes, formatTime(window.end));
        else
            lines << Tr::tr("%1 starts on %2 in %3, at %4.")
                         .arg(window.name, nodes, formatDuration(Seconds(now.secsTo(window.start))),
                              formatTime(window.start));
    }
    return lines;
}

} // namespace deck
