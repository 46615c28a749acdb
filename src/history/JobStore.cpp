#include "history/JobStore.h"

#include "history/Database.h"
#include "model/EndedRun.h"

#include <QSet>

namespace deck {
namespace {

constexpr Seconds longestPoll = 10min;

QVariant sqlSeconds(const QDateTime& time)
{
    return time.isValid() ? time.toSecsSinceEpoch() : QVariant();
}

void insertJobs(Sql& sql, ClusterId cluster, const QList<FinishedJob>& jobs, bool polled)
{
    QList<QVariantList> rows;
    for (const FinishedJob& job : jobs) {
        const bool ran = job.started.isValid();
        rows.append({qToUnderlying(cluster),
                     sqlSeconds(ran ? job.started : job.ended),
                     job.id.text,
                     ran,
                     job.submitted.toSecsSinceEpoch(),
                     job.eligible.toSecsSinceEpoch(),
                     sqlSeconds(job.ended),
                     job.name,
                     job.user,
                     job.account,
                     job.queue,
                     jobStateKeys[job.countedState()],
                     nullable(job.exitStatus),
                     job.cores,
                     job.nodeCount,
                     job.nodes,
                     polled,
                     job.ending,
                     job.project,
                     static_cast<qint64>(job.suspended.count()),
                     job.brokeLimit,
                     job.qos,
                     job.memory ? QVariant(job.memory->count) : QVariant(),
                     job.gpus});
    }
    sql.runForEach(
        QString("INSERT OR %1 INTO jobs VALUES (?%2)").arg(polled ? "IGNORE" : "REPLACE", QString(", ?").repeated(23)),
        rows);
}

/// A poll shows neither how a job ends nor, on some schedulers, when a running one was submitted.
FinishedJob asPolled(const Job& job)
{
    const QDateTime submitted = job.submitted.isValid() ? job.submitted : job.started;
    return {.id = job.id,
            .name = job.name,
            .user = job.user,
            .account = job.spec->project.isEmpty() ? job.account : QString(),
            .queue = job.queue,
            .cores = job.cores,
            .nodeCount = job.nodeCount,
            .nodes = job.nodes,
            .submitted = submitted,
            .eligible = submitted,
            .started = job.started,
            .project = job.spec->project,
            .qos = job.spec->qos,
            .memory = job.spec->memory,
            .gpus = job.spec->gpus};
}

} // namespace

Result<AccountedPeriod> JobStore::accountedPeriod(ClusterId cluster) const
{
    return m_database.read([&](Sql& sql) {
        QSqlQuery row = sql.run(R"(SELECT accounted_from, accounted_until, imported,
                                          (SELECT min(started) FROM jobs WHERE cluster = job_sources.cluster),
                                          complete_from, blind_spot, counts_gpus FROM job_sources WHERE cluster = ?)",
                                {qToUnderlying(cluster)});
        return row.next() ? AccountedPeriod{timeFromSeconds(row.value(0)), timeFromSeconds(row.value(1)),
                                            timeFromSeconds(row.value(2)), timeFromSeconds(row.value(3)),
                                            timeFromSeconds(row.value(4)), row.value(5).toString(),
                                            row.value(6).toBool()}
                          : AccountedPeriod();
    });
}

Result<> JobStore::addAccounted(ClusterId cluster, const QDateTime& since, const QList<FinishedJob>& jobs,
                                const QDateTime& now, const QString& blindSpot)
{
    // The next import starts from here, so an end that a node's wrong clock has put in the future must not count.
    QDateTime until = since;
    for (const FinishedJob& job : jobs)
        until = std::max(until, job.ended);
    until = std::min(until, now);
    return m_database.write([&](Sql& sql) {
        insertJobs(sql, cluster, jobs, false);
        // A poll and the accounting may disagree on the start. A run that ended before is that of a requeued job.
        sql.run(R"(DELETE FROM jobs WHERE cluster = ? AND polled AND (ended IS NULL OR ended >= ?) AND EXISTS (
                       SELECT 1 FROM jobs twin WHERE twin.cluster = jobs.cluster AND twin.id = jobs.id
                       AND twin.started BETWEEN jobs.started - 600 AND jobs.started + 600 AND NOT twin.polled
                       AND (twin.ended > jobs.started OR abs(twin.started - jobs.started) <= 5)))",
                {qToUnderlying(cluster), sqlSeconds(since.addDays(-1))});
        sql.run(R"(INSERT INTO job_sources (cluster, accounted_from, accounted_until, imported) VALUES (?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET imported = excluded.imported,
                       accounted_from = min(coalesce(accounted_from, excluded.accounted_from), excluded.accounted_from),
                       accounted_until = max(coalesce(accounted_until, 0), excluded.accounted_until))",
                {qToUnderlying(cluster), sqlSeconds(since), sqlSeconds(until), QDateTime::currentSecsSinceEpoch()});
        sql.run(R"(UPDATE job_sources SET blind_spot = ?, accounted_until = min(accounted_until, ?),
                       complete_from = iif(? = '', min(coalesce(complete_from, ?), ?), NULL) WHERE cluster = ?)",
                {blindSpot, sqlSeconds(now), blindSpot, sqlSeconds(since), sqlSeconds(since), qToUnderlying(cluster)});
        if (std::ranges::any_of(jobs, [](const FinishedJob& job) { return job.gpus > 0; }))
            sql.run("UPDATE job_sources SET counts_gpus = 1 WHERE cluster = ?", {qToUnderlying(cluster)});
        rollUpJobs(sql);
    });
}

Result<> JobStore::addPoll(ClusterId cluster, const QList<Job>& jobs, const QDateTime& time)
{
    QHash<std::pair<QString, qint64>, const Job*> unknown;
    for (const Job& job : jobs) {
        if (job.started.isValid() && (job.state == JobState::Running || job.state == JobState::Suspended))
            unknown[{job.id.text, job.started.toSecsSinceEpoch()}] = &job;
    }
    return m_database.write([&](Sql& sql) {
        const qint64 id = qToUnderlying(cluster);
        const qint64 now = time.toSecsSinceEpoch();
        const qint64 last = sql.value("SELECT last_poll FROM job_sources WHERE cluster = ?", {id}).toLongLong();
        // A slow poll may be overtaken by another. One from much later was made by a clock that has been put right.
        if (now < last && Seconds(last - now) < longestPoll)
            return;
        const qint64 before = std::min(last, now);
        // Halfway between the polls, but a night without any must not be counted as running time.
        const qint64 ended = before + std::min<qint64>((now - before) / 2, Seconds(5min).count());
        QList<QVariantList> gone;
        for (QSqlQuery open = sql.run("SELECT id, started FROM jobs WHERE cluster = ? AND ended IS NULL", {id});
             open.next();) {
            if (!unknown.remove({open.value(0).toString(), open.value(1).toLongLong()}))
                gone.append({ended, id, open.value(0), open.value(1)});
        }
        sql.runForEach("UPDATE jobs SET ended = max(?, started) WHERE cluster = ? AND id = ? AND started = ?", gone);

        QList<FinishedJob> fresh;
        for (const Job* job : std::as_const(unknown))
            fresh << asPolled(*job);
        insertJobs(sql, cluster, fresh, true);
        sql.run("INSERT INTO job_sources (cluster, last_poll) VALUES (?, ?) ON CONFLICT DO UPDATE SET last_poll = ?",
                {id, now, now});
        rollUpJobs(sql);
    });
}

Result<QList<FinishedJob>> JobStore::endedSince(ClusterId cluster, const QDateTime& since) const
{
    return endedIn(cluster, {since, since.addYears(100)}, std::numeric_limits<qint64>::max());
}

Result<QList<FinishedJob>> JobStore::endedIn(ClusterId cluster, const Period& period, qint64 most) const
{
    return m_database.read([&](Sql& sql) {
        QSqlQuery rows =
            sql.run(QString("SELECT %1 FROM jobs WHERE cluster = ? AND ended >= ? AND ended < ? ORDER BY ended LIMIT ?")
                        .arg(jobColumns),
                    {qToUnderlying(cluster), sqlSeconds(period.from), sqlSeconds(period.until), most});
        QList<FinishedJob> jobs;
        while (rows.next())
            jobs << jobFrom(rows);
        return jobs;
    });
}

Result<QList<FinishedJob>> JobStore::runsOf(ClusterId cluster, const JobId& id) const
{
    return m_database.read([&](Sql& sql) {
        QSqlQuery rows = sql.run(
            QString("SELECT %1 FROM jobs WHERE cluster = ? AND instr(id, ?) = 1 AND ended IS NOT NULL ORDER BY +ended")
                .arg(jobColumns),
            {qToUnderlying(cluster), stemOfArray(id)});
        QList<FinishedJob> jobs;
        while (rows.next()) {
            if (const FinishedJob job = jobFrom(rows); isPartOf(job.id, id))
                jobs << job;
        }
        return jobs;
    });
}

Result<JobTotals> JobStore::totals(ClusterId cluster, const Period& period, const QList<JobDimension>& dimensions) const
{
    // Changes are left over only by a migration or a rescue.
    DECK_LET(isBehind,
             m_database.read([](Sql& sql) { return sql.value("SELECT EXISTS (SELECT 1 FROM job_changes)").toBool(); }));
    DECK_TRY(isBehind ? m_database.write(rollUpJobs) : Result<>());
    return m_database.read([&](Sql& sql) { return totalsOf(sql, cluster, period, dimensions); });
}

Result<qint64> JobStore::countBefore(const QDateTime& time) const
{
    return m_database.read([&](Sql& sql) {
        return sql
            .value("SELECT count(*) FROM jobs WHERE cluster IN (SELECT id FROM clusters) AND ended < ?",
                   {sqlSeconds(time)})
            .toLongLong();
    });
}

Result<> JobStore::forgetBefore(const QDateTime& time)
{
    const QVariant limit = sqlSeconds(time);
    return m_database.write([&](Sql& sql) {
        sql.run("DELETE FROM jobs WHERE cluster IN (SELECT id FROM clusters) AND ended < ?", {limit});
        rollUpJobs(sql);
        sql.run(
            R"(DELETE FROM job_sums WHERE cluster IN (SELECT id FROM clusters) AND dimension IN (0, 1, 2, 3, 4, 5, 6) AND start < ?
                   AND core_seconds = 0 AND started = 0 AND ended = 0 AND failed = 0)",
            {limit});
        sql.run("UPDATE job_sources SET accounted_from = ? WHERE accounted_from < ?", {limit, limit});
        sql.run("UPDATE job_sources SET complete_from = ? WHERE complete_from < ?", {limit, limit});
    });
}

} // namespace deck
