#include "changes/Operation.h"
#include "changes/Reversal.h"
#include "procedures/JobActions.h"
#include "procedures/JobHistory.h"
#include "procedures/NodeActions.h"
#include "procedures/Thresholds.h"
#include "procedures/bisect/Probe.h"
#include "support/GivenSite.h"
#include "support/LabCluster.h"
#include "support/Sandbox.h"

namespace deck::test {

/// What every back end must do. It runs on each scheduler that the lab has and on the practice cluster, or else on
/// the cluster of support/GivenSite.h.
class ContractLabTest : public QObject {
    Q_OBJECT

    static constexpr auto givenRow = "given";

    Scheduler& scheduler() const { return *m_cluster.scheduler; }
    QList<Node> nodes() const { return must(scheduler().nodes({})); }

    Node idleNode() const
    {
        QList<Node> idle = nodes();
        idle.removeIf([](const Node& node) { return node.state != NodeState::Idle; });
        return idle.value(0);
    }

    Node node(const QString& name) const { return must(pickNodes(nodes(), {name})).value(0); }
    void undo(const Plan& plan) const { must(applyPlan(m_cluster, must(planUndo(m_cluster, plan.id, {})), {})); }

    void submit(const ProbeJob& job) const
    {
        Result<Operation> submission = Operation::begin(m_cluster, must(makePlan(m_cluster, {}, {.title = "Submit"})));
        QVERIFY(submission);
        QCOMPARE(must(submission->run(scheduler().commandFor(job), {})).exitStatus, 0);
        must(submission->finish(OperationStatus::Done, {}));
    }

    std::unique_ptr<Sandbox> m_box;
    Cluster m_cluster;

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("backEnd");
        if (isSiteGiven()) {
            QTest::newRow("given") << givenRow;
            return;
        }
        if (lab::isOnlyForSlurm()) {
            QTest::newRow("slurm") << "slurm";
            return;
        }
        QTest::newRow("practice") << QString();
        for (const char* key : {"slurm", "gridengine", "moab", "hpcpack"})
            QTest::newRow(key) << key;
    }

    void initTestCase()
    {
        if (!isSiteGiven())
            REQUIRE_LAB();
    }

    void init()
    {
        QFETCH_GLOBAL(QString, backEnd);
        m_box = std::make_unique<Sandbox>();
        if (backEnd == givenRow) {
            m_cluster = openGivenSite();
            return;
        }
        const std::shared_ptr<History> history = m_box->cluster.history;
        ClusterProfile profile = m_box->cluster.profile;
        if (!backEnd.isEmpty()) {
            if (backEnd == "hpcpack")
                REQUIRE_WINDOWS();
            const QMap<QString, std::pair<QString, std::function<void()>>> accounts{
                {"slurm", {"root", lab::reset}},
                {"gridengine", {"root", lab::resetGridEngine}},
                {"moab", {"moab", lab::resetMoab}},
                {"hpcpack", {"wincmd", [] { lab::resetHpcPack(); }}}};
            accounts[backEnd].second();
            SshTarget target = lab::target();
            target.user = accounts[backEnd].first;
            profile = must(history->clusters.add({.name = "lab", .ssh = target, .scheduler = backEnd}));
        }
        m_cluster = lab::open(history, profile);
    }

    void describesAConsistentCluster()
    {
        const SchedulerInfo info = must(scheduler().read(fact::info, {}));
        QVERIFY(!info.version.isEmpty() && !info.settings.isEmpty());
        must(scheduler().jobs({}));
        must(scheduler().read(fact::reservations, {}));
        must(scheduler().read(fact::faults, {}));
        const QList<Queue> queues = must(scheduler().read(fact::queues, {}));
        QVERIFY(!queues.isEmpty());
        const QList<Node> all = nodes();
        for (const Queue& queue : queues) {
            // Slurm 22.05 hides the nodes that it has powered down.
            if (queue.name == "cloud" && m_cluster.profile.scheduler == "slurm")
                continue;
            const QList<Node> members = must(pickNodes(all, hosts(queue.nodes)));
            QCOMPARE(members.size(), queue.nodeCount);
            for (const Node& member : members)
                QVERIFY(member.queues.contains(queue.name) && member.cores > 0 && member.memory.count > 0);
        }
    }

    void takesANodeOfflineAndBack()
    {
        const QString name = idleNode().name;
        const Plan plan = must(planOffline(m_cluster, {name}, "test", {}));
        must(applyPlan(m_cluster, plan, {}));
        QCOMPARE(node(name).state, NodeState::Offline);
        QCOMPARE(node(name).reason.contains(plan.id.tag()), scheduler().lacks(Feature::OfflineReasons).isEmpty());
        QVERIFY(must(planOffline(m_cluster, {name}, "again", {})).steps.isEmpty());
        undo(plan);
        QCOMPARE(node(name).state, NodeState::Idle);
    }

    void doesNotObserveWhatIsNotThere()
    {
        for (const Setting& setting :
             {Setting{kinds::nodeOffline, "nowhere"}, Setting{kinds::queueDisabled, "no@where"}})
            QVERIFY(!must(m_cluster.observe({setting}, {})).contains(setting));
    }

    void runsAndRemovesProbeJobs()
    {
        Operation operation = std::move(*Operation::begin(m_cluster, must(makePlan(m_cluster, {}))));
        m_box->meddle([](practice::State& state) { state.badNode = "node13"; });
        const Node target = idleNode();
        const auto read = [&](bisect::ProbeKind kind) {
            const bisect::ProbeSettings probe{
                .kind = kind, .commandLine = "test 'a b' = \"a b\"", .queue = target.queues.first(), .cores = 3};
            return must(bisect::runProbe(operation, probe, {target.name}, {}, [](const bisect::ProbeWait&) {}, {}))
                .reading;
        };
        QCOMPARE(read(bisect::ProbeKind::JobExitStatus), bisect::Reading::Healthy);
        QCOMPARE(read(bisect::ProbeKind::JobCores), bisect::Reading::Healthy);
        must(restore(operation));
        for (const Job& job : must(scheduler().jobs({})))
            QVERIFY(!job.name.startsWith("clusterdeck"));
    }

    void blamesNoNodeOnWhichTheProbeCannotTell()
    {
        QFETCH_GLOBAL(QString, backEnd);
        // The practice cluster runs no commands.
        if (backEnd.isEmpty())
            return;
        Operation operation = std::move(*Operation::begin(m_cluster, must(makePlan(m_cluster, {}))));
        const Node target = idleNode();
        const bisect::ProbeSettings probe{
            .kind = bisect::ProbeKind::JobExitStatus, .commandLine = "exit 125", .queue = target.queues.first()};
        const bisect::ProbeResult result =
            must(bisect::runProbe(operation, probe, {target.name}, {}, [](const bisect::ProbeWait&) {}, {}));
        must(restore(operation));
        QCOMPARE(result.reading, bisect::Reading::CannotTell);
        VERIFY_CONTAINS(result.detail, "125");
    }

    void tellsWhenAListedJobStarted()
    {
        QFETCH_GLOBAL(QString, backEnd);
        // The practice cluster runs no commands, and the stand-ins list no probe job as running.
        if (backEnd.isEmpty() || backEnd == "moab" || backEnd == "hpcpack")
            return;
        const ProbeJob job{.name = "now" + OperationId::generate().text, .commandLine = "sleep 50", .timeLimit = 1min};
        submit(job);
        Job listed;
        const auto cancellation = qScopeGuard([&] {
            must(applyPlan(m_cluster, must(planJobAction(m_cluster, JobAction::Cancel, {listed.id.text}, {})), {}));
        });
        QVERIFY(eventually([&] {
            const QList<Job> jobs = must(scheduler().jobs({}));
            const auto found = std::ranges::find(jobs, job.name, &Job::name);
            listed = found == jobs.end() ? Job() : *found;
            return listed.state == JobState::Running && !listed.id.text.isEmpty();
        }));
        QVERIFY(listed.started.isValid() && listed.timeLimit == 1min);
    }

    void importsFinishedJobsOnce()
    {
        QFETCH_GLOBAL(QString, backEnd);
        if (backEnd.isEmpty()) {
            QVERIFY(!must(jobHistory(m_cluster, 7 * 24h, {})).jobs.isEmpty());
            return;
        }
        const ProbeJob job{
            .name = "past" + OperationId::generate().text, .commandLine = "sleep 1; exit 3", .timeLimit = 1min};
        submit(job);
        const auto records = [&] {
            QList<FinishedJob> found = must(jobHistory(m_cluster, 1h, {})).jobs;
            found.removeIf([&](const FinishedJob& record) { return record.name != job.name; });
            return found;
        };
        QVERIFY(eventually([&] { return !records().isEmpty(); }));
        const QList<FinishedJob> found = records();
        QCOMPARE(found.size(), 1);
        QVERIFY(found[0].state == JobState::Failed && found[0].cores == 1 &&
                found[0].user.endsWith(m_cluster.profile.ssh.user));
        QVERIFY(found[0].submitted <= found[0].started && found[0].started < found[0].ended);
        // HPC Pack's history has neither.
        if (m_cluster.profile.scheduler != "hpcpack")
            QVERIFY(found[0].exitStatus == 3 && node(found[0].nodes).queues.contains(found[0].queue));
        const Accounting later = must(scheduler().read(fact::finishedJobs, found[0].ended.addSecs(1), {})).value();
        QCOMPARE(std::ranges::count(later.jobs, job.name, &FinishedJob::name), 0);
    }

    void tunesAQueueAndUndoesItExactly()
    {
        const auto values = [&] {
            const auto tuning = must(scheduler().read(fact::tuning, {}));
            QMap<QString, QString> found;
            for (const TunableField& field : must(tuning->fields(tuning->targets().first())))
                found[field.name] = field.value;
            return found;
        };
        const QMap<QString, QString> before = values();
        const QString field =
            before.keys()
                .filter(QRegularExpression("^(slots|MaxNodes|max_running|max_run:o:PBS_ALL|MaxCores)$"))
                .value(0);
        const auto tuning = must(scheduler().read(fact::tuning, {}));
        mustFail(ErrorKind::BadInput, tuning->forecast(tuning->targets().first(), {{field, "abc"}}));

        const Plan plan =
            must(planTuning(m_cluster, *tuning, {.target = tuning->targets().first(), .edits = {{field, "7"}}}));
        must(applyPlan(m_cluster, plan, {}));
        QMap<QString, QString> expected = before;
        expected[field] = "7";
        QCOMPARE(values(), expected);
        undo(plan);
        QCOMPARE(values(), before);
    }
};

DECK_SUITE(ContractLabTest);

} // namespace deck::test

#include "ContractLabTest.moc"
