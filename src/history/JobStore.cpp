#include "history/JobStore.h"

#include "history/Database.h"

#include <QSet>

namespace deck {
namespace {

QVariant sqlSeconds(const QDateTime& time)
{
    return time.isValid() ? time.toSecsSinceEpoch() : QVariant();
}

void insertJobs(Sql& sql, ClusterId cluster, const QList<FinishedJob>& jobs, bool polled)
{
    QList<QVariantList> rows;
    for (const FinishedJob& job : jobs) {
        const bool ran = job.started.isValid();
        rows.append({qToUnderlying(cluster), sqlSeconds(ran ? job.started : job.ended), job.id.text, ran,
                     job.submitted.toSecsSinceEpoch(), job.eligible.toSecsSinceEpoch(), sqlSeconds(job.ended), job.name,
                     job.user, job.account, job.queue, jobStateKeys[job.state], nullable(job.exitStatus), job.cores,
                     job.nodeCount, job.nodes, polled, job.ending});
    }
    sql.runForEach(QString("INSERT OR %1 INTO jobs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
                       .arg(polled ? "IGNORE" : "REPLACE"),
                   rows);
}

/// A poll shows neither how a job ends nor, on some schedulers, when a running one was submitted.
FinishedJob asPolled(const Job& job)
{
    const QDateTime submitted = job.submitted.isValid() ? job.submitted : job.started;
    return {job.id,    job.name,      job.user,  job.account, job.queue, JobState::Other, std::nullopt,
            job.cores, job.nodeCount, job.nodes, submitted,   submitted, job.started};
}

} // namespace

Result<AccountedPeriod> JobStore::accountedPeriod(ClusterId cluster) const
{
    return m_database.read([&](Sql& sql) {
        QSqlQuery row = sql.run(R"(SELECT accounted_from, accounted_until, imported,
                                          (SELECT min(started) FROM jobs WHERE cluster = job_sources.cluster)
                                   FROM job_sources WHERE cluster = ?)",
                                {qToUnderlying(cluster)});
        return row.next() ? AccountedPeriod{timeFromSeconds(row.value(0)), timeFromSeconds(row.value(1)),
                                            timeFromSeconds(row.value(2)), timeFromSeconds(row.value(3))}
                          : AccountedPeriod();
    });
}

Result<> JobStore::addAccounted(ClusterId cluster, const QDateTime& since, const QList<FinishedJob>& jobs)
{
    // The latest end is by the cluster's clock, which may differ from ours.
    QDateTime until = since;
    for (const FinishedJob& job : jobs)
        until = std::max(until, job.ended);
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
        const qint64 before = sql.value("SELECT last_poll FROM job_sources WHERE cluster = ?", {id}).toLongLong();
        if (now < before)
            return;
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
    return m_database.read([&](Sql& sql) {
        QSqlQuery rows =
            sql.run(QString("SELECT %1 FROM jobs WHERE cluster = ? AND ended >= ? ORDER BY ended").arg(jobColumns),
                    {qToUnderlying(cluster), sqlSeconds(since)});
        QList<FinishedJob> jobs;
        while (rows.next())
            jobs << jobFrom(rows);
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

Result<> JobStore::forgetBefore(const QDateTime& time)
{
    const QVariant limit = sqlSeconds(time);
    return m_database.write([&](Sql& sql) {
        sql.run("DELETE FROM jobs WHERE cluster IN (SELECT id FROM clusters) AND ended < ?", {limit});
        rollUpJobs(sql);
        sql.run(
            R"(DELETE FROM job_sums WHERE cluster IN (SELECT id FROM clusters) AND dimension IN (0, 1, 2, 3, 4, 5) AND start < ?
                   AND core_seconds = 0 AND started = 0 AND ended = 0 AND failed = 0)",
            {limit});
        sql.run("UPDATE job_sources SET accounted_from = ? WHERE accounted_from < ?", {limit, limit});
    });
}

} // namespace deck
