#include "procedures/JobHistory.h"
#include "backends/gridengine/GridEngineAccounting.h"
#include "backends/slurm/SlurmAccounting.h"
#include "base/Utc.h"
#include "history/Database.h"
#include "history/Migrations.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

class JobHistoryTest : public QObject {
    Q_OBJECT

    static QDateTime at(qint64 seconds) { return QDateTime::fromSecsSinceEpoch(1'700'000'000 + seconds, utcZone); }

    static QString periods(const QList<FinishedJob>& jobs)
    {
        QStringList texts;
        for (const FinishedJob& job : jobs)
            texts << QString("%1:%2-%3")
                         .arg(job.id.text,
                              job.started.isValid() ? QString::number(at(0).secsTo(job.started)) : QString())
                         .arg(at(0).secsTo(job.ended));
        return texts.join(' ');
    }

private Q_SLOTS:
    void importsOnlyWhatItLacks()
    {
        const Sandbox box;
        const JobHistory first = must(jobHistory(box.cluster, 14 * 24h, {}));
        QVERIFY(first.jobs.size() > 300);
        QCOMPARE(first.fetched, first.jobs.size());
        const JobHistory again = must(jobHistory(box.cluster, 7 * 24h, {}));
        QVERIFY(again.fetched < 60 && again.jobs.size() > 100 && again.jobs.size() < first.jobs.size());
        const JobHistory longer = must(jobHistory(box.cluster, 28 * 24h, {}));
        QCOMPARE(longer.fetched, longer.jobs.size());
    }

    void pollsStandInUntilTheAccountingIsRead()
    {
        const Sandbox box;
        JobStore& store = box.cluster.history->jobs;
        const ClusterId id = box.cluster.profile.id;
        const auto running = [](const char* name, int start) {
            return Job{.id = {name}, .state = JobState::Running, .started = at(start)};
        };
        must(store.addPoll(id, {running("1", 0), running("2", 5), {.id = {"3"}, .state = JobState::Pending}}, at(10)));
        must(store.addPoll(id, {running("2", 5)}, at(30)));
        must(store.addPoll(id, {running("1", 90'000)}, at(90'010)));
        QCOMPARE(periods(must(store.endedSince(id, at(0)))), "1:0-20 2:5-330");

        must(store.addAccounted(
            id, at(0),
            {{.id = {"2"}, .submitted = at(1), .eligible = at(1), .started = at(6), .ended = at(4000)},
             {.id = {"3"}, .submitted = at(1), .eligible = at(1), .ended = at(50)}}));
        QCOMPARE(periods(must(store.endedSince(id, at(0)))), "1:0-20 3:-50 2:6-4000");
    }

    void readsSacct()
    {
        const QString text =
            "5_1|COMPLETED|0:0|1700000000|1700000040|1700000050|1700000090|4|2|n[1-2]|u|a|q|00:00:00|two\nlines|\n"
            "6|CANCELLED by 7|0:0|1700000000|Unknown|None|1700000095|1|1|None assigned|u|a|q|00:00:00|x|\n"
            "7|RUNNING|0:0|1700000000|1700000000|1700000001|Unknown|1|1|n1|u|a|q|00:00:00|x|\n";
        const QList<FinishedJob> jobs = must(slurm::parseFinishedJobs(text, "|"));
        QCOMPARE(periods(jobs), "5_1:50-90 6:-95");
        QVERIFY(jobs[0].eligible == at(40) && jobs[0].name == "two\nlines" && jobs[1].state == JobState::Cancelled);
        mustFail(ErrorKind::Failed, slurm::parseFinishedJobs(u"5|COMPLETED|0:", "|"));
    }

    void readsGridEnginesThreeLayouts()
    {
        const QString colons = "q:h:g:u:n:%1:sge:0:1700000000%2:1700000010%2:1700000020%2:0:0" +
                               QString(":0").repeated(18) + ":NONE:d:mpi:4:%3:0:0:0:%4:0:%5:0:0:0\n";
        const QString text =
            colons.arg("1", "", "2", "-l h_rt=1:00:00", "NONE") + colons.arg("2", "500", "0", "NONE", "NONE") +
            colons.arg("2", "", "0", "NONE", "1.h") +
            R"({"job_number":3,"submission_time":1700000000000001,"start_time":1700000010000001,"end_time":1700000020000001})";
        const QList<FinishedJob> jobs = gridengine::parseFinishedJobs(text).value().jobs;
        QCOMPARE(periods(jobs), "1.2:10-20 2:10-20 3:10-20");
        QCOMPARE(jobs[0].cores, 4);
    }

    void migratesVersion2Whole()
    {
        const QTemporaryDir folder;
        must(Database(folder.filePath("history.sqlite")).write([](Sql& sql) {
            migrate(sql, 2);
            sql.run("INSERT INTO clusters (name, access, host, sudo) VALUES ('old', 'ssh', 'head', 1)");
            sql.run(
                "INSERT INTO operations VALUES ('a1', 2, 'thresholds', 'Old', 'me', 5, 6, 'done', '', NULL, '', 7)");
        }));
        const auto history = must(History::open(folder.path()));
        const ClusterProfile old = must(history->clusters.find("old"));
        QVERIFY(old.sudo && old.ssh.host == "head" && old.scaling.awsRegion.isEmpty() && !old.scaling.price);
        QCOMPARE(must(history->journal.dueForReverting()).size(), 1);
        must(
            history->clusters.setScaling(old.id, {.awsRegion = "eu-west-1", .awsGroups = {"a", "b c"}, .price = 0.25}));
        QCOMPARE(must(history->clusters.find("old")).scaling.awsGroups.size(), 2);
    }
};

DECK_SUITE(JobHistoryTest);

} // namespace deck::test

#include "JobHistoryTest.moc"
