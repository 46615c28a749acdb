#include "backends/gridengine/GridEngineAccounting.h"
#include "backends/slurm/SlurmAccounting.h"
#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmNodes.h"
#include "base/Utc.h"
#include "history/Database.h"
#include "history/Migrations.h"
#include "procedures/Retention.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

/// How jobs are counted, and that wrong clocks lose nothing.
class FiguresTest : public QObject {
    Q_OBJECT

    static QDateTime at(Seconds time) { return QDateTime({2026, 3, 2}, {0, 0}, utcZone).addSecs(time.count()); }

    static FinishedJob job(const QString& id, Seconds start, Seconds end, JobState state = JobState::Completed)
    {
        return {.id = {id},
                .name = "solve",
                .state = state,
                .cores = 8,
                .nodes = "n1",
                .submitted = at(start),
                .eligible = at(start),
                .started = at(start),
                .ended = at(end)};
    }

    static FinishedJob fromSacct(const QString& state, const QString& suspended = "00:00:00")
    {
        const QString line = "7|" + state + "|0:0|100|100|100|135|8|1|n1|user1|research|batch|" + suspended + "|solve|";
        return must(slurm::parseFinishedJobs(line, "|")).value(0);
    }

    static FinishedJob fromGridEngine(int failed, int exitStatus)
    {
        const QString line =
            QString("all.q:z1:g:user1:solve:7:grantX:0:100:100:200:%1:%2").arg(failed).arg(exitStatus) +
            QString(":0").repeated(18) + ":climate:d:NONE:1:0:0:0:0:NONE:0:NONE:0:0:0\n";
        return gridengine::parseFinishedJobs(line).value_or(Accounting()).jobs.value(0);
    }

    History& history() const { return *m_box->cluster.history; }
    ClusterId id() const { return m_box->cluster.profile.id; }
    JobTotals totals(const QList<JobDimension>& dimensions = {}) const
    {
        return must(history().jobs.totals(id(), {at(0s), at(96h)}, dimensions));
    }

    std::unique_ptr<Sandbox> m_box;

private Q_SLOTS:
    void init() { m_box = std::make_unique<Sandbox>(); }

    void onlyAPlainFailureMayBeTheFaultOfANode()
    {
        QVERIFY(fromSacct("FAILED").mayBeFaultOfNode() && fromSacct("NODE_FAIL").mayBeFaultOfNode());
        for (const char* state : {"TIMEOUT", "OUT_OF_MEMORY", "REQUEUED", "CANCELLED by 0"})
            QVERIFY2(!fromSacct(state).mayBeFaultOfNode(), state);
        QVERIFY(fromGridEngine(0, 1).mayBeFaultOfNode() && fromGridEngine(100, 139).mayBeFaultOfNode());
        QCOMPARE(fromGridEngine(100, 137).state, JobState::Cancelled);
        QVERIFY(!fromGridEngine(37, 137).mayBeFaultOfNode());
    }

    void failuresByNodeLeaveOutLimitsAndProbes()
    {
        QList jobs{job("1", 0s, 1h, JobState::Failed), job("2", 0s, 1h, JobState::Failed),
                   job("3", 0s, 1h, JobState::Failed)};
        jobs[1].brokeLimit = true;
        jobs[2].name = newProbeJobName(OperationId::generate());
        must(history().jobs.addAccounted(id(), at(0s), jobs));
        const JobTotals sums = totals({JobDimension::Node});
        QCOMPARE(sums.by[JobDimension::Node]["n1"][JobTally::Failed], 1);
        QCOMPARE(sums.all[JobTally::Failed], 2);
        QCOMPARE(sums.all[JobTally::CoreSeconds], 3 * 8 * 3600);
    }

    void aResizedJobRanOnce()
    {
        QList records{job("1", 0s, 1h, JobState::Other), job("1", 1h, 3h)};
        records[0].ending = fromSacct("RESIZING").ending;
        records[1].cores = 4;
        must(history().jobs.addAccounted(id(), at(0s), records));
        const JobTally sum = totals({}).all;
        QCOMPARE(sum[JobTally::Ran], 1);
        QCOMPARE(sum[JobTally::Ended], 1);
        QCOMPARE(sum[JobTally::CoreSeconds], (8 + 2 * 4) * 3600);
    }

    void timeSuspendedIsNoCoreTime()
    {
        QCOMPARE(fromSacct("COMPLETED", "00:00:30").suspended, 30s);
        FinishedJob overMidnight = job("1", 24h - 17s, 24h + 18s);
        overMidnight.suspended = 30s;
        must(history().jobs.addAccounted(id(), at(0s), {overMidnight}));
        QCOMPARE(totals().all[JobTally::CoreSeconds], 40);
    }

    void accountsAndProjectsAreToldApart()
    {
        QCOMPARE(fromGridEngine(0, 0).account, "grantX");
        QCOMPARE(fromGridEngine(0, 0).project, "climate");
        QList jobs{job("1", 0s, 1h), job("2", 0s, 2h)};
        jobs[0].project = "climate";
        must(history().jobs.addAccounted(id(), at(0s), jobs));
        const QHash<QString, JobTally> projects = totals({JobDimension::Project}).by[JobDimension::Project];
        QCOMPARE(projects["climate"][JobTally::CoreSeconds], 8 * 3600);
        QCOMPARE(projects[""][JobTally::CoreSeconds], 16 * 3600);
    }

    void threadsAreToldFromCores()
    {
        const auto nodeWith = [](int processors) {
            return must(slurm::parseNodes(QString("NodeName=n1 CoresPerSocket=8\n   CPUTot=%1\n   Sockets=2\n"
                                                  "   State=IDLE ThreadsPerCore=2\n")
                                              .arg(processors)))
                .value(0);
        };
        QCOMPARE(nodeWith(32).physicalCores(), 16);
        VERIFY_CONTAINS(processorText(nodeWith(32)), "32 threads");
        QCOMPARE(nodeWith(16).physicalCores(), 16);
    }

    void aSweepBehindOtherJobsCannotTell()
    {
        const auto isHeldBack = [](const QString& reason) {
            return slurm::parseProbeJob("PENDING 1 0:00 0 " + reason).value_or(ProbeJobStatus()).heldBackByPolicy;
        };
        QVERIFY(isHeldBack("Priority") && isHeldBack("None") && isHeldBack("Nodes required for job are DOWN"));
        QVERIFY(!isHeldBack("Resources"));
    }

    void anEndInTheFutureDoesNotMoveTheNextImport()
    {
        must(history().jobs.addAccounted(id(), at(0s), {job("1", 0s, 1h), job("2", 1h, 9000h)}, at(2h)));
        QCOMPARE(must(history().jobs.accountedPeriod(id())).until, at(2h));
    }

    void pollsAreRecordedAfterTheClockWasAhead()
    {
        const Job running{.id = {"1"}, .state = JobState::Running, .cores = 8, .started = at(1h)};
        must(history().jobs.addPoll(id(), {}, at(50h)));
        must(history().jobs.addPoll(id(), {running}, at(2h)));
        must(history().jobs.addPoll(id(), {}, at(2h + 2min)));
        QCOMPARE(must(history().jobs.endedSince(id(), at(0s))).size(), 1);
    }

    void aClockThatIsYearsAheadDeletesNothing()
    {
        const auto pollAt = [&](const QDateTime& time) {
            must(history().observations.add(id(), {Snapshot{time, {{.name = "n1", .state = NodeState::Idle}}}}));
        };
        const auto rows = [&] {
            return must(Database(history().folder.filePath("history.sqlite")).read([](Sql& sql) {
                return sql.value("SELECT (SELECT count(*) FROM node_usage) + (SELECT count(*) FROM jobs)").toInt();
            }));
        };
        for (Seconds time = 0s; time < 1h; time += 5min)
            pollAt(at(time));
        must(history().jobs.addAccounted(id(), at(0s), {job("1", 0s, 1h)}));
        const int before = rows();

        const QDateTime ahead = at(0s).addYears(4);
        pollAt(ahead);
        must(forgetExpired(history(), ahead, ahead));
        QCOMPARE(rows(), before + 1);
        must(forgetExpired(history(), at(48h), ahead.addDays(2)));
        QCOMPARE(rows(), before + 1);

        // Once both clocks have said so for a day, it is true.
        must(forgetExpired(history(), ahead.addDays(2), ahead.addDays(2)));
        QCOMPARE(rows(), 1);
    }

    void networkFileSystemsGetNoWriteAheadLog()
    {
        QVERIFY(isSafeForWriteAheadLog("ext4", "/dev/sda1") && isSafeForWriteAheadLog("NTFS", R"(\\?\Volume{1}\)"));
        for (const char* type : {"nfs", "nfs4", "cifs", "lustre", "gpfs", "fuse.sshfs"})
            QVERIFY2(!isSafeForWriteAheadLog(type, "server:/home"), type);
        QVERIFY(!isSafeForWriteAheadLog("NTFS", R"(\\server\homes)"));
    }

    void theUpgradeCorrectsStoredJobs()
    {
        const QTemporaryDir folder;
        must(Database(folder.filePath("history.sqlite")).write([](Sql& sql) {
            migrate(sql, 9);
            sql.run("INSERT INTO clusters (id, name, access, scheduler) VALUES (2, 'a', 'ssh', 'hpcpack'), "
                    "(3, 'b', 'ssh', 'gridengine')");
            const qint64 start = at(0s).toSecsSinceEpoch();
            sql.runForEach(
                "INSERT INTO jobs VALUES (?, ?, '1', 1, ?, ?, ?, 'solve', 'user1', 'climate', 'q', ?, 137, ?, "
                "1, 'n1', 0, ?)",
                {{2, start, start, start, start + 3600, "completed", 48'764, ""},
                 {3, start, start, start, start + 3600, "failed", 1, "failed 100"}});
        }));
        const std::shared_ptr<History> upgraded = must(History::open(folder.path()));
        const auto totalsOf = [&](qint64 cluster) {
            return must(upgraded->jobs.totals(ClusterId{cluster}, {at(0s), at(24h)}, {JobDimension::Project}));
        };
        QCOMPARE(totalsOf(2).all[JobTally::CoreSeconds], 49 * 3600);
        QCOMPARE(totalsOf(3).all[JobTally::Failed], 0);
        QCOMPARE(totalsOf(3).by[JobDimension::Project]["climate"][JobTally::Cancelled], 1);
    }
};

DECK_SUITE(FiguresTest);

} // namespace deck::test

#include "FiguresTest.moc"
