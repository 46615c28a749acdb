#include "procedures/Retention.h"

#include "base/Text.h"
#include "base/Utc.h"

namespace deck {
namespace {

QDateTime oldestKept(std::chrono::days retention, const QDateTime& now)
{
    return now.toUTC().date().addDays(-retention.count()).startOfDay(utcZone);
}

Result<> forgetBefore(History& history, const QDateTime& limit)
{
    DECK_TRY(history.observations.forgetBefore(limit));
    DECK_TRY(history.health.forgetBefore(limit));
    return history.jobs.forgetBefore(limit);
}

} // namespace

Result<QString> lossOfRetention(const History& history, std::chrono::days retention)
{
    if (retention.count() == 0)
        return QString();
    const QDateTime limit = oldestKept(retention, QDateTime::currentDateTimeUtc());
    DECK_LET(observed, history.observations.lastBefore(limit));
    DECK_LET(jobs, history.jobs.countBefore(limit));
    if (!observed.isValid() && jobs == 0)
        return QString();
    return Tr::tr("This deletes everything that was recorded before %1 for every cluster, including %L2 finished jobs. "
                  "That cannot be undone.")
        .arg(formatTime(limit))
        .arg(jobs);
}

Result<> setRetention(History& history, std::chrono::days retention)
{
    DECK_TRY(history.schedules.setRetention(retention));
    return retention.count() == 0 ? Result<>()
                                  : forgetBefore(history, oldestKept(retention, QDateTime::currentDateTimeUtc()));
}

Result<> forgetExpired(History& history, const QDateTime& clusterTime, const QDateTime& now)
{
    DECK_LET(retention, history.schedules.retention());
    // Both clocks are one where ClusterDeck runs on the head node. So a time counts only once it has stood for a day.
    DECK_LET(confirmed, history.observations.lastBefore(now.addDays(-1)));
    if (retention.count() == 0 || !confirmed.isValid())
        return {};
    return forgetBefore(history, oldestKept(retention, std::min(confirmed, clusterTime)));
}

} // namespace deck
