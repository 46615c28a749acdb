#include "backends/gridengine/GridEngineAccounting.h"
#include "backends/moab/TorqueJobs.h"
#include "backends/slurm/SlurmEndings.h"
#include "base/Utc.h"
#include "diagnosis/ended/Endings.h"
#include "diagnosis/ended/PostMortem.h"
#include "diagnosis/ended/StuckJobs.h"
#include "support/Findings.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

/// The ends of jobs that the lab cannot stage.
class EndedJobsTest : public QObject {
    Q_OBJECT

    static QDateTime now() { return QDateTime::fromSecsSinceEpoch(1'770'000'000, utcZone); }

    static QString sacctText(const QStringList& names, const QStringList& values)
    {
        const QString separator = QString(QChar(0x1F)) + "abcde";
        return names.join(separator) + separator + '\n' + values.join(separator) + separator + '\n';
    }

    static slurm::RunRecord failedRecord(const QString& exitCode)
    {
        return {{"JobID", "7"},   {"State", "FAILED"}, {"ExitCode", exitCode},
                {"Start", "100"}, {"End", "200"},      {"NodeList", "n1"}};
    }

    static QString stuck(const Job& job, const QDateTime& since, const Node& node = {.name = "n1"})
    {
        FactSet facts({.headNode = {.clock = Clock::stoppedAt(now())}});
        facts.put(fact::poll, Snapshot{.nodes = {node}, .jobs = {job}});
        return digest(orphanedJobs(facts, {job}) + stuckJobs(facts, {{job, since}}));
    }

private Q_SLOTS:
    void namesTheMessageThatCausedTheOthers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("key");
        QTest::newRow("cgroup") << "slurmstepd: error: Detected 1 oom_kill event in StepId=7.batch."
                                << "oom-kill";
        QTest::newRow("dos") << "bash: ./a.sh: /bin/bash^M: bad interpreter: No such file or directory"
                             << "dos-line-ends";
        QTest::newRow("dos in a line") << "a.sh: line 2: $'\\r': command not found"
                                       << "dos-line-ends";
        QTest::newRow("interpreter") << "./a.py: /opt/python: bad interpreter: No such file or directory"
                                     << "bad-interpreter";
        QTest::newRow("library")
            << "a: error while loading shared libraries: libmpi.so.40: cannot open shared object file: "
               "No such file or directory"
            << "missing-library";
        QTest::newRow("quota") << "write: Disk quota exceeded\nSegmentation fault"
                               << "quota";
        QTest::newRow("gpu") << "torch.OutOfMemoryError: CUDA out of memory."
                             << "gpu-memory";
        QTest::newRow("memlock") << "ibv_reg_mr failed: Cannot allocate memory. Please set max locked memory"
                                 << "locked-memory";
        QTest::newRow("nothing") << "No errors were found.\n3 solutions not found"
                                 << "";
    }

    void namesTheMessageThatCausedTheOthers()
    {
        QFETCH(const QString, text);
        QTEST(knownMessagesIn(text).value(0), "key");
    }

    void aMessageIsNoCauseOfAJobThatCompleted()
    {
        const Finding finding = findingOf(plainRunOf({.id = {"7"}, .state = JobState::Completed}),
                                          {{.onHeadNode = OutputState::Text, .messages = {outOfMemoryMessage}}});
        QCOMPARE(finding.rule.text, "ended.completed");
    }

    void aGuessedPathIsNoCause()
    {
        const Finding finding = findingOf({.job = {.id = {"7"}}, .ending = Ending::LaunchFailed, .guessesOutput = true},
                                          {{.path = "/data/slurm-7.out", .onHeadNode = OutputState::FolderDenied}});
        QCOMPARE(finding.summary, "Job 7 could not be started.");
    }

    void theScriptsOwnOptionsAreNotSbatchs()
    {
        const auto recordOf = [](const QString& line) {
            return slurm::parseRunRecords(sacctText({"JobID", "SubmitLine"}, {"7", line})).value(0);
        };
        const slurm::RunRecord ofScript = recordOf("sbatch -p gpu --hold align.sh -t 8 -o reads.bam");
        QCOMPARE(ofScript["AskedTime"] + ofScript["StdOut"], "");
        const slurm::RunRecord ofSbatch = recordOf("sbatch -t10 --mem=4G --output a.log align.sh");
        QCOMPARE(ofSbatch["AskedTime"] + ofSbatch["AskedMemory"] + ofSbatch["StdOut"], "yesyesa.log");
    }

    void aSnapshotLacksTheSubmitLine()
    {
        const QString kept = slurm::runsQuery("7", {"7"}, {})
                                 .disclosure->withoutSecrets(sacctText({"JobID", "SubmitLine"},
                                                                       {"7", "sbatch --export=KEY=hunter2 -t 5 a.sh"}));
        QVERIFY(!kept.contains("hunter2"));
        QCOMPARE(slurm::parseRunRecords(kept).value(0)["AskedTime"], "yes");
    }

    void aStepThatRanOutOfMemoryExplainsItsJob()
    {
        EndedRun run = slurm::runOf(failedRecord("1:0"));
        slurm::addSteps(run, {{{"JobID", "7.0"},
                               {"State", "OUT_OF_MEMORY"},
                               {"Start", "110"},
                               {"NNodes", "2"},
                               {"MaxRSS", "1048576K"},
                               {"TRESUsageInTot", "cpu=00:00:01,mem=8G,vmem=20G"}}});
        QCOMPARE(run.ending, Ending::MemoryLimit);
        QCOMPARE(run.peakMemory.value_or(Mebibytes()).count, 4096);
    }

    void aKillWellBelowTheLimitIsNotBlamedOnMemory()
    {
        EndedRun run = slurm::runOf(failedRecord("0:9"));
        run.memory = {.amount = {4096}};
        slurm::addSteps(run, {{{"JobID", "7.batch"}, {"Start", "100"}, {"MaxRSS", "100M"}},
                              {{"JobID", "7.batch"}, {"Start", "50"}, {"MaxRSS", "5G"}}});
        VERIFY_CONTAINS(findingOf(run, {}).summary, "signal 9 (SIGKILL)");
    }

    void readsGridEnginesLimitsAndPeakFromASnapshotToo()
    {
        const QString line =
            "all.q:z2:users:alice:a:3:sge:0:100:101:105:37:137:4:0:0:900:0:0:0:0:0:0:0:0:0:0:0:0:0:0:NONE:"
            "defaultdepartment:NONE:1:0:0.01:0.0:0.0:-q all.q -l h_rt=100,h_vmem=50M:0.0:NONE:3702784.0:0:0";
        for (const QString& text : {line, gridengine::onlyFieldsInUse(line)}) {
            const gridengine::AccountedRun run = gridengine::parseAccountedRuns(text).first.value(0);
            QCOMPARE(run.limits, (QMap<QString, QString>{{"h_rt", "100"}, {"h_vmem", "50M"}}));
            QCOMPARE(run.peakBytes, 3702784.0);
            QCOMPARE(gridengine::parseUsage(text, QDateTime::currentDateTimeUtc()).value(0).cpuTime, Milliseconds(10));
        }
    }

    void tellsTorquesDeletionsFromItsTimeLimit()
    {
        const QString records = "02/01/2026 10:00:00;D;7.head;requestor=root@head\n"
                                "02/01/2026 10:00:01;E;7.head;user=alice start=100 end=%1 Exit_status=271 "
                                "Resource_List.walltime=00:10:00 resources_used.mem=2048kb\n";
        const EndedRun deleted = runsOf(pbsfamily::parseAccounting(records.arg(200)), moab::torqueDialect()).value(0);
        QCOMPARE(findingOf(deleted, {}).summary, "Job 7 was cancelled by root.");
        QCOMPARE(deleted.peakMemory.value_or(Mebibytes()).count, 2);
        QCOMPARE(runsOf(pbsfamily::parseAccounting(records.arg(710)), moab::torqueDialect()).value(0).ending,
                 Ending::TimeLimit);
    }

    void fallsBackOnTheHistory()
    {
        FactSet facts;
        facts.provide(fact::runsOfJob, readsAsEmpty<QList<EndedRun>, JobId>);
        QVERIFY(explainEnd(facts, {"7"}).failedWith(ErrorKind::BadInput));
        facts.provide(fact::rememberedRuns, [](FactSet&, const JobId& id) {
            return QList<EndedRun>{plainRunOf({.id = id, .nodes = "n1", .started = now(), .ended = now().addSecs(60)})};
        });
        const WhyAnswer answer = must(explainEnd(facts, {"7"}));
        QCOMPARE(digest(answer.causes), "unknown 7");
        VERIFY_CONTAINS(answer.headline(), "ran on n1 for 1 min");
    }

    void anEverydayMessageCountsOnlyAsTheLastWords()
    {
        QCOMPARE(knownMessagesIn("cache: Permission denied, going on\ndone\n"), QStringList());
        QCOMPARE(knownMessagesIn("start\n./run: Permission denied\nsrun: error: n1: task 0: Exited\n"),
                 {"permission-denied"});
    }

    void aJobThatNeverRanIsNotSentToItsOutput()
    {
        const Finding finding =
            findingOf({.job = {.id = {"7"}, .state = JobState::Failed}, .ending = Ending::Failed}, {});
        VERIFY_CONTAINS(finding.summary, "never ran");
        QVERIFY(!finding.forOwner.contains("output"));
    }

    void onlyALongTransitionIsStuck()
    {
        for (const JobState state : {JobState::Completing, JobState::Running}) {
            const Job job{.id = {"7"}, .state = state, .nodes = "n1"};
            QCOMPARE(stuck(job, {}), "");
            QCOMPARE(stuck(job, now().addSecs(-10)), "");
            QCOMPARE(stuck(job, now().addSecs(-3600)), "stuck 7 n1");
            QCOMPARE(stuck(job, now().addSecs(-3600), {.name = "n1", .down = true, .responding = false}),
                     "orphaned 7 n1");
            QCOMPARE(stuck(job, {}, {.name = "n1", .down = true, .responding = false, .starting = true}), "");
        }
    }
};

DECK_SUITE(EndedJobsTest);

} // namespace deck::test

#include "EndedJobsTest.moc"
