#include "history/JobTotals.h"

#include "base/HostList.h"

#include <QVarLengthArray>
#include <map>

namespace deck {
namespace {

constexpr qint64 secondsInQuarter = 900;
constexpr qint64 secondsInDay = 86'400;
constexpr qint64 endOfTime = std::numeric_limits<qint32>::max() * qint64{100};
// Against a start that an unset clock has put in 1970.
constexpr qint64 longestRun = 1000 * secondsInDay;

const QStringList tallyColumns{"core_seconds", "ran",       "ended",        "completed",          "failed",
                               "cancelled",    "started",   "wait_seconds", "turnaround_seconds", "lost_core_seconds",
                               "over_minute",  "over_hour", "over_day",     "gpu_seconds"};

JobTally tallyFrom(const QSqlQuery& row)
{
    JobTally tally;
    for (int figure = 0; figure < JobTally::FigureCount; ++figure)
        tally.figures[figure] = row.value(figure + 1).toLongLong();
    return tally;
}

/// Deals jobs out to buckets of time, within a window.
class JobSums {
public:
    using Key = std::tuple<JobDimension, qint64, QString>;

    /// A job without an end runs until `lastSeen`.
    void add(const FinishedJob& job, qint64 from, qint64 until, int sign = 1, qint64 lastSeen = 0)
    {
        const Times times{job.submitted.toSecsSinceEpoch(),
                          job.eligible.toSecsSinceEpoch(),
                          job.started.isValid() ? job.started.toSecsSinceEpoch() : -1,
                          job.ended.isValid() ? job.ended.toSecsSinceEpoch() : lastSeen,
                          from,
                          until,
                          sign};
        for (const auto& [dimension, name] : namesOf(job))
            addUnder(dimension, name, job, times);
        if (job.state != JobState::Failed)
            return;
        addUnder(JobDimension::Cause,
                 job.ending.isEmpty() && job.exitStatus ? QString::number(*job.exitStatus) : job.ending, job, times);
        for (const QString& node : hostsNamedBy(job.nodes)) {
            if (times.has(times.ended) && job.mayBeFaultOfNode())
                sums[{JobDimension::Node, times.ended / secondsInDay * secondsInDay, node}].figures[JobTally::Failed] +=
                    sign;
        }
    }

    /// For a job that runs on past the end of the period, and so has not been counted with those that ended.
    void addStillRunning(const FinishedJob& job, qint64 time)
    {
        for (const auto& [dimension, name] : namesOf(job))
            ++sums[{dimension, time / secondsInQuarter * secondsInQuarter, name}].figures[JobTally::Ran];
    }

    std::map<Key, JobTally> sums;

private:
    struct Times {
        qint64 submitted, eligible, started, ended, from, until;
        int sign;

        bool has(qint64 time) const { return time >= from && time < until; }
    };

    static QVarLengthArray<std::pair<JobDimension, QString>, 5> namesOf(const FinishedJob& job)
    {
        QVarLengthArray<std::pair<JobDimension, QString>, 5> names{{JobDimension::Time, {}},
                                                                   {JobDimension::User, job.user},
                                                                   {JobDimension::Account, job.account},
                                                                   {JobDimension::Queue, job.queue}};
        // Most jobs have none. Their sums are what the others leave of the whole.
        if (!job.project.isEmpty())
            names.append({JobDimension::Project, job.project});
        return names;
    }

    void addUnder(JobDimension dimension, const QString& name, const FinishedJob& job, const Times& times)
    {
        const qint64 size = dimension == JobDimension::Time ? secondsInQuarter : secondsInDay;
        const auto count = [&](qint64 time, std::initializer_list<std::pair<JobTally::Figure, qint64>> amounts) {
            JobTally& tally = sums[{dimension, time / size * size, name}];
            for (const auto& [figure, amount] : amounts)
                tally.figures[figure] += times.sign * amount;
        };
        const bool ran = times.started >= 0;
        const qint64 started = ran ? std::clamp(times.started, times.ended - longestRun, times.ended) : times.ended;
        const qint64 last = std::min(times.ended, times.until);
        // When it was suspended is not known, so that time is taken evenly from the whole run.
        const qint64 length = times.ended - started;
        const qint64 active = std::max<qint64>(length - job.suspended.count(), 0);
        const auto activeBy = [&](qint64 time) { return active * (time - started) / length; };
        for (qint64 time = std::max(started, times.from); time < last; time = (time / size + 1) * size) {
            const qint64 seconds = activeBy(std::min((time / size + 1) * size, last)) - activeBy(time);
            count(time, {{JobTally::CoreSeconds, job.cores * seconds}, {JobTally::GpuSeconds, job.gpus * seconds}});
        }
        if (const qint64 wait = std::max<qint64>(started - times.eligible, 0); ran && times.has(started))
            count(started, {{JobTally::Started, 1},
                            {JobTally::WaitSeconds, wait},
                            {JobTally::WaitedOverMinute, wait > 60},
                            {JobTally::WaitedOverHour, wait > 3600},
                            {JobTally::WaitedOverDay, wait > secondsInDay}});
        const bool failed = job.state == JobState::Failed;
        // A job that was resized goes on in another record, and counts when that record ends.
        if (job.ended.isValid() && times.has(times.ended) && job.ending != "RESIZING")
            count(times.ended, {{JobTally::Ran, ran},
                                {JobTally::Ended, 1},
                                {JobTally::Completed, job.state == JobState::Completed},
                                {JobTally::Failed, failed},
                                {JobTally::Cancelled, job.state == JobState::Cancelled},
                                {JobTally::TurnaroundSeconds, std::max<qint64>(times.ended - times.submitted, 0)},
                                {JobTally::LostCoreSeconds, failed ? job.cores * active : 0}});
    }
};

/// What the sums by day do not give: parts of days, and jobs that run on.
JobSums sumsAtEdges(Sql& sql, qint64 cluster, qint64 from, qint64 until, std::pair<qint64, qint64> wholeDays)
{
    JobSums edges;
    const auto forEach = [&](const QString& condition, const QVariantList& values,
                             const std::function<void(const FinishedJob&)>& use) {
        QSqlQuery rows = sql.run(
            QString("SELECT %1 FROM jobs INDEXED BY jobs_by_end WHERE cluster = ? AND %2").arg(jobColumns, condition),
            QVariantList{cluster} + values);
        while (rows.next())
            use(jobFrom(rows));
    };
    const qint64 longest = sql.value("SELECT longest_run FROM job_sources WHERE cluster = ?", {cluster}).toLongLong();
    const auto addEdge = [&](qint64 start, qint64 end) {
        if (start < end)
            forEach("ended >= ? AND ended <= ? AND started < ?", {start, end + longest, end},
                    [&](const FinishedJob& job) { edges.add(job, start, end); });
    };
    addEdge(from, wholeDays.first);
    addEdge(wholeDays.second, until);
    forEach("ended >= ? AND ended <= ? AND started < ?", {until, until + longest, until},
            [&](const FinishedJob& job) { edges.addStillRunning(job, until - 1); });
    const qint64 lastSeen = sql.value("SELECT last_poll FROM job_sources WHERE cluster = ?", {cluster}).toLongLong();
    forEach("ended IS NULL AND started < ? AND ?", {until, lastSeen >= from}, [&](const FinishedJob& job) {
        edges.add(job, from, until, 1, lastSeen);
        edges.addStillRunning(job, until - 1);
    });
    return edges;
}

} // namespace

JobTally& JobTally::operator+=(const JobTally& other)
{
    std::ranges::transform(figures, other.figures, figures.begin(), std::plus());
    return *this;
}

JobTally JobTotals::during(const Period& step) const
{
    JobTally sum;
    const qint64 until = step.until.toSecsSinceEpoch();
    for (auto quarter = overTime.upperBound(step.from.toSecsSinceEpoch() - secondsInQuarter);
         quarter != overTime.end() && quarter.key() < until; ++quarter)
        sum += *quarter;
    return sum;
}

FinishedJob jobFrom(const QSqlQuery& row)
{
    const auto text = [&](int column) { return row.value(column).toString(); };
    const auto time = [&](int column) { return timeFromSeconds(row.value(column)); };
    return {{text(0)},
            text(1),
            text(2),
            text(3),
            text(4),
            jobStateKeys.find(text(5)).value_or(JobState::Other),
            row.isNull(6) ? std::nullopt : std::optional(row.value(6).toInt()),
            row.value(7).toInt(),
            row.value(8).toInt(),
            text(9),
            time(10),
            time(11),
            time(12),
            time(13),
            text(14),
            text(15),
            Seconds(row.value(16).toLongLong()),
            row.value(17).toBool(),
            text(18),
            row.isNull(19) ? std::nullopt : std::optional(Mebibytes{row.value(19).toLongLong()}),
            row.value(20).toInt()};
}

void rollUpJobs(Sql& sql)
{
    std::map<qint64, JobSums> byCluster;
    for (QSqlQuery rows = sql.run(QString("SELECT %1, cluster, sign FROM job_changes").arg(jobColumns)); rows.next();)
        byCluster[rows.value(21).toLongLong()].add(jobFrom(rows), 0, endOfTime, rows.value(22).toInt());
    QList<QVariantList> rows;
    for (const auto& [cluster, changes] : byCluster) {
        for (const auto& [key, tally] : changes.sums) {
            if (tally.figures == JobTally().figures)
                continue;
            rows.append({cluster, qToUnderlying(std::get<0>(key)), std::get<1>(key), std::get<2>(key)});
            for (const qint64 figure : tally.figures)
                rows.last() << figure;
        }
    }
    sql.addTo("job_sums", {"cluster", "dimension", "start", "name"}, tallyColumns, rows);
    sql.run(
        R"(INSERT INTO job_sources (cluster, longest_run) SELECT cluster, max(ended - started) FROM job_changes GROUP BY cluster
               ON CONFLICT DO UPDATE SET longest_run = max(longest_run, excluded.longest_run))");
    sql.run("DELETE FROM job_changes");
}

JobTotals totalsOf(Sql& sql, ClusterId cluster, const Period& period, const QList<JobDimension>& dimensions)
{
    const qint64 id = qToUnderlying(cluster);
    const qint64 from = period.from.toSecsSinceEpoch();
    const qint64 until = period.until.toSecsSinceEpoch();
    const qint64 firstDay = std::min((from + secondsInDay - 1) / secondsInDay * secondsInDay, until);
    const qint64 lastDay = std::max(until / secondsInDay * secondsInDay, firstDay);
    JobTotals totals;
    for (const JobDimension dimension : QList{JobDimension::Time} + dimensions) {
        const bool isTime = dimension == JobDimension::Time;
        QSqlQuery rows = sql.run(QString("SELECT %1, sum(%2) FROM job_sums WHERE cluster = ? AND dimension = ? AND "
                                         "start >= ? AND start < ? GROUP BY 1")
                                     .arg(isTime ? "start" : "name", tallyColumns.join("), sum(")),
                                 {id, qToUnderlying(dimension), firstDay, lastDay});
        while (rows.next())
            (isTime ? totals.overTime[rows.value(0).toLongLong()] : totals.by[dimension][rows.value(0).toString()]) =
                tallyFrom(rows);
    }
    for (const auto& [key, tally] : sumsAtEdges(sql, id, from, until, {firstDay, lastDay}).sums) {
        const auto& [dimension, start, name] = key;
        (dimension == JobDimension::Time ? totals.overTime[start] : totals.by[dimension][name]) += tally;
    }
    for (const JobTally& tally : std::as_const(totals.overTime))
        totals.all += tally;
    if (dimensions.contains(JobDimension::Project)) {
        JobTally rest = totals.all;
        for (const JobTally& tally : std::as_const(totals.by[JobDimension::Project]))
            std::ranges::transform(rest.figures, tally.figures, rest.figures.begin(), std::minus());
        totals.by[JobDimension::Project][QString()] = rest;
    }
    return totals;
}

} // namespace deck
