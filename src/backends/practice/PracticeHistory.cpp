#include "backends/practice/PracticeHistory.h"

#include "backends/practice/PracticeGroup.h"
#include "base/Utc.h"

#include <array>

namespace deck::practice {
namespace {

constexpr int daysOfHistory = 42;

QList<FinishedJob> jobsOfDay(const QDate& day)
{
    QRandomGenerator random(static_cast<quint32>(day.toJulianDay()));
    QList<FinishedJob> jobs;
    const auto add = [&](const char* name, const QDateTime& submitted, int cores, Seconds duration) {
        const int nodes = (cores + groupCores - 1) / groupCores;
        const bool fails = random.bounded(25) == 0;
        const QDateTime started = submitted.addSecs(random.bounded(5, 420));
        jobs.append({{QString::number(day.toJulianDay() % 1000 * 1000 + jobs.size())},
                     name,
                     "user" + QString::number(random.bounded(1, 6)),
                     "research",
                     groupQueueName,
                     fails ? JobState::Failed : JobState::Completed,
                     fails ? 1 : 0,
                     cores,
                     nodes,
                     nodes > 1 ? "flight-[031,144]" : groupNodeName(31),
                     submitted,
                     submitted,
                     started,
                     started.addSecs(duration.count())});
    };
    const auto officeHour = [&] {
        return day.startOfDay(utcZone).addSecs(8 * 3600 + random.bounded(18'000) + random.bounded(18'000));
    };

    static constexpr std::array sizes{1, 1, 2, 4, 4, 8, 8, 16};
    const bool isWorkday = day.dayOfWeek() <= Qt::Friday;
    for (int count = isWorkday ? random.bounded(35, 60) : random.bounded(6); count > 0; --count) {
        const QDateTime submitted = officeHour();
        const int cores = sizes[random.bounded(static_cast<quint32>(sizes.size()))];
        add("render-scene", submitted, cores, Seconds(random.bounded(120, 3600)));
    }
    const QDateTime burst = officeHour();
    for (int count = isWorkday && random.bounded(3) == 0 ? 24 : 0; count > 0; --count)
        add("parameter-scan", burst, 2, Seconds(random.bounded(600, 1200)));
    return jobs;
}

} // namespace

QList<FinishedJob> pastJobs(const QDateTime& since)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QList<FinishedJob> jobs;
    for (QDate day = now.date().addDays(-daysOfHistory); day <= now.date(); day = day.addDays(1))
        jobs += jobsOfDay(day);
    jobs.removeIf([&](const FinishedJob& job) { return job.ended < since || job.ended > now; });
    return jobs;
}

} // namespace deck::practice
