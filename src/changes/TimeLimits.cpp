#include "changes/TimeLimits.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "facts/Facts.h"

namespace deck {
namespace {

// Schedulers signal a job some minutes before its limit, and the user needs time to read the plan.
constexpr Seconds leastTimeLeft = 5min;

Seconds limitIn(const SettingValue& value)
{
    return value.value_or(QString()).isEmpty() ? Seconds::max() : Seconds(value->toLongLong());
}

bool runsInto(const Job& job, Seconds limit, const Reservation& reservation, const QDateTime& now)
{
    const Seconds untilStart(now.secsTo(reservation.start));
    return untilStart > 0s && untilStart < limit - job.runTime &&
           !intersection(hostsNamedBy(job.nodes), hostsNamedBy(reservation.nodes)).isEmpty();
}

} // namespace

Result<Cautions> weighTimeLimits(const QList<Change>& changes, FactSet& facts)
{
    QHash<QString, Change> byJob;
    for (const Change& change : changes) {
        if (change.setting.kind == kinds::jobTimeLimit && change.before != change.after)
            byJob.insert(change.setting.object, change);
    }
    if (byJob.isEmpty())
        return Cautions();
    DECK_LET(jobs, facts.get(fact::jobsNamed, byJob.keys()));
    DECK_LET(reservations, facts.get(fact::reservations));
    QMap<qsizetype, QStringList> overlapping;
    for (const Job& job : expandArrays(jobs)) {
        if (job.isWaiting() || !byJob.contains(job.id.text))
            continue;
        const Seconds limit = limitIn(byJob[job.id.text].after);
        const bool isExtended = limit > limitIn(byJob[job.id.text].before);
        if (!isExtended && limit < job.runTime + leastTimeLeft)
            return fail(ErrorKind::Refused,
                        Tr::tr("Job %1 has run for %2, so a time limit of %3 would end it now or within minutes.")
                            .arg(job.id.text, formatDuration(job.runTime), formatDuration(limit)),
                        Tr::tr("Nothing was changed. If the job should end, cancel it."));
        for (qsizetype index = 0; isExtended && index < reservations.size(); ++index) {
            if (runsInto(job, limit, reservations[index], facts.now()))
                overlapping[index] << job.id.text;
        }
    }
    Cautions cautions;
    for (const auto& [index, ids] : overlapping.asKeyValueRange())
        cautions.warnings << Tr::tr("With this limit, job %1 can run into reservation %2, which starts at %3.")
                                 .arg(briefList(ids), reservations[index].name, formatTime(reservations[index].start));
    return cautions;
}

} // namespace deck
