
#include "backends/slurm/SlurmJobs.h"
#include "base/FilterIndex.h"
#include "diagnosis/Runner.h"
#include "diagnosis/rules/Rules.h"
#include "facts/Facts.h"
#include "facts/UsageFacts.h"
#include "model/JobFields.h"
#include "model/NodeFields.h"
#include "model/Sample.h"
#include "procedures/usage/Accounts.h"
#include "procedures/usage/Efficiency.h"
#include "support/Suite.h"

#include <QRegularExpression>

namespace deck::test {

/// GPUs, memory, accounts and efficiency.
class UsageTest : public QObject {
    Q_OBJECT

    static Job runningJob(int cores, int gpus = 0)
    {
        return {.id = {"7"},
                .user = "ann",
                .account = "physics",
                .state = JobState::Running,
                .cores = cores,
                .nodes = "n1",
                .runTime = 2h,
                .spec = JobSpec{.memory = Mebibytes{8192}, .gpus = gpus}};
    }

    static QList<Finding> idleFindings(const Job& job, std::optional<double> load, std::optional<Milliseconds> cpuTime)
    {
        FactSet facts;
        facts.put(fact::poll, Snapshot{.nodes = {{.name = "n1", .load = load}}, .jobs = {job}});
        facts.provide(fact::usageOfRunningJobs, [=](FactSet&, const QList<Job>&) {
            return UsageList{{{job, cpuTime}}};
        });
        return must(runRules({idleAllocationRule()}, facts)).findings;
    }

    /// What squeue prints for a job on two nodes that has these fields.
    static Job listed(const QMap<QString, QString>& fields)
    {
        static const QRegularExpression field("([a-z-]+):0([^,]*),?");
        const QString separator = slurm::randomSeparator();
        QMap<QString, QString> values{{"jobarrayid", "7"}, {"numnodes", "2"}, {"numtasks", "3"}};
        values.insert(fields);
        QString line;
        for (const auto& match : field.globalMatch(slurm::jobFormatWithResources(separator)))
            line += values.value(match.captured(1), "N/A") + match.captured(2);
        return must(slurm::parseJobs(line.toUtf8() + '\n', separator)).value(0);
    }

private Q_SLOTS:
    void countsGpusWhetherOrNotTheAccountingTracksThem()
    {
        const Job tracked = listed(
            {{"qos", "long"}, {"tres-alloc", "cpu=2,mem=1.50G,gres/gpu=4"}, {"tres-per-node", "gres/gpu:a100:2"}});
        QCOMPARE(gpusText(tracked), "4 a100");
        QCOMPARE(tracked.spec->memory, Mebibytes{1536});
        QCOMPARE(tracked.spec->qos, "long");
        QCOMPARE(gpusText(listed({{"tres-per-node", "gres:gpu:2"}})), "4");
        QCOMPARE(gpusText(listed({{"tres-per-job", "gres:gpu:5"}})), "5");
        QCOMPARE(gpusText(listed({{"tres-per-task", "cpu=2,gres/gpu=1"}})), "3");
        QVERIFY(!listed({}).spec->memory && listed({}).spec->gpus == 0);
    }

    void searchesTakeEachSchedulersWords()
    {
        const QList<Node> nodes{{.name = "n1", .state = NodeState::Down, .offline = true, .queues = {"batch"}},
                                {.name = "n2", .state = NodeState::Draining, .offline = true},
                                {.name = "n3", .state = NodeState::Idle}};
        const auto found = [&](const QString& search) {
            return namesOf(filtered(nodes, nodeFields(),
                                    must(parseFilter(search, keysOf(nodeFields()), UnfinishedWords::Refuse))))
                .join(' ');
        };
        QCOMPARE(found("state:drain"), "n1 n2");
        QCOMPARE(found("partition:batch"), "n1");
        const QList<Term> large = must(parseFilter("mem>4 gpus>1", keysOf(jobFields()), UnfinishedWords::Refuse));
        QCOMPARE(filtered(QList{runningJob(1, 2), runningJob(1)}, jobFields(), large).size(), 1);
    }

    void whatWasNotMeasuredIsLeftOutOfTheShares()
    {
        const UsageList list{{{runningJob(4), 2h, Mebibytes{2048}}, {runningJob(100)}}};
        const usage::Efficiency sum = usage::efficiencyOf(list, usage::By::User).value(0);
        QCOMPARE(sum.coreHours, 208);
        QCOMPARE(sum.cores.percent(), 25);
        QCOMPARE(sum.memory.unused(), 12);
        QVERIFY(!sum.gpus.percent() && !usage::efficiencyOf(list, usage::By::Job).last().cores.percent());
    }

    void callsAJobIdleOnlyIfItsLoadAndItsCpuTimeAgree()
    {
        VERIFY_CONTAINS(idleFindings(runningJob(32), 0.05, 3s).value(0).forOwner,
                        "for 2 h, but its processes have used only 3 s of CPU time");
        QCOMPARE(idleFindings(runningJob(4, 2), 0.05, 3s).size(), 1);
        QVERIFY(idleFindings(runningJob(32), 31, 3s).isEmpty());
        QVERIFY(idleFindings(runningJob(32), std::nullopt, 3s).isEmpty());
        QVERIFY(idleFindings(runningJob(32), 0.05, 30h).isEmpty());
        QVERIFY(idleFindings(runningJob(32), 0.05, std::nullopt).isEmpty());
        QVERIFY(idleFindings(runningJob(2), 0.05, 3s).isEmpty());
        QVERIFY(idleFindings(runningJob(128, 8), 0.05, 1h).isEmpty());
    }

    void aJobCountsForItsUserAndEachAccountAbove()
    {
        Job stranger = runningJob(1);
        stranger.account = "gone";
        const QList<AccountEntry> tree{{.account = "root"},
                                       {.account = "biology", .depth = 1},
                                       {.account = "physics", .depth = 1},
                                       {.account = "physics", .user = "ann", .depth = 2}};
        QStringList rows;
        for (const usage::AccountRow& row : usage::accountRowsOf(tree, {runningJob(4), stranger}))
            rows << QString("%1 %2").arg(row.title()).arg(row.cores);
        QCOMPARE(rows.join("; "), "root 4; biology 0; physics 4; ann in physics 4; gone 1; ann in gone 1");
    }

    void totalsCountTasksAndNoHeadNode()
    {
        const auto totals = sampleOf({.nodes = {{.state = NodeState::Offline, .cores = 8, .isOfflineByDesign = true}},
                                      .jobs = {{.tasksByState = {{JobState::Running, 1}, {JobState::Pending, 19}},
                                                .state = JobState::Running}}});
        QCOMPARE(totals.waiting, 19);
        QCOMPARE(totals.nodesOutOfService + totals.cores, 0);
    }
};

DECK_SUITE(UsageTest);

} // namespace deck::test

#include "UsageTest.moc"
