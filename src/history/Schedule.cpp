#include "history/Schedule.h"

namespace deck {

bool Schedule::fallsOn(const QDate& date) const
{
    return cadence == Cadence::Daily ||
           (cadence == Cadence::Weekly ? date.dayOfWeek() == day : date.day() == std::min(day, date.daysInMonth()));
}

QDate Schedule::latestDate(const QDateTime& now) const
{
    QDate date = now.toTimeZone(zone).date();
    while (!fallsOn(date) || momentOn(date, time, zone) > now)
        date = date.addDays(-1);
    return date;
}

QDateTime Schedule::nextTime(const QDateTime& now) const
{
    QDate date = latestDate(now).addDays(1);
    while (!fallsOn(date))
        date = date.addDays(1);
    return momentOn(date, time, zone);
}

Period Schedule::periodBefore(const QDate& date) const
{
    const QDate end = cadence == Cadence::Monthly ? date.addDays(1 - date.day()) : date;
    const QDate start =
        cadence == Cadence::Monthly ? end.addMonths(-1) : end.addDays(cadence == Cadence::Weekly ? -7 : -1);
    return {momentOn(start, {0, 0}, zone), momentOn(end, {0, 0}, zone)};
}

std::optional<ScheduleRun> Schedule::dueRun(const QDateTime& now) const
{
    const QDate date = latestDate(now);
    if (momentOn(date, time, zone) < created)
        return std::nullopt;
    const auto run = std::ranges::find(runs, date, &ScheduleRun::date);
    if (run == runs.end())
        return ScheduleRun{date};
    // Just short of the timer's next round, then twice as long each time, up to about an hour.
    const Seconds pause = 4min * (1 << std::clamp(run->attempts - 1, 0, 4));
    return run->isDelivered || std::abs(run->tried.secsTo(now)) < pause.count() ? std::nullopt : std::optional(*run);
}

QList<ScheduleRun> Schedule::allRuns() const
{
    QList<ScheduleRun> all = runs;
    if (askedRun)
        all << *askedRun;
    std::ranges::stable_sort(all, std::greater(), &ScheduleRun::tried);
    return all;
}

} // namespace deck
