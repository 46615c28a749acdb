#include "diagnosis/rules/Rules.h"
#include "backends/slurm/EffectiveSettings.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmRules.h"
#include "backends/slurm/SlurmTraits.h"
#include "base/HostList.h"
#include "base/Utc.h"
#include "diagnosis/Evidence.h"
#include "diagnosis/Runner.h"
#include "diagnosis/Waiting.h"
#include "support/Findings.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

/// The rules that the lab cannot stage, and the ranking.
class RulesTest : public QObject {
    Q_OBJECT

    QList<Finding> findings() const
    {
        FactSet facts({.headNode = {.clock = Clock::stoppedAt(m_lists.time)}, .traits = slurm::slurmTraits()});
        facts.put(fact::poll, m_lists);
        facts.put(fact::blindSpot, m_lists.blindSpot);
        facts.put(fact::recentJobs, m_recent);
        facts.put(fact::clock, HeadNodeClock{m_lists.time, m_clockLead});
        facts.put(fact::info, SchedulerInfo{"Slurm", "22.05"});
        return must(runRules(commonRules(), facts)).findings;
    }

    QString found() const { return digest(findings()); }

    /// Runs nothing. The output of a query that it does not know is empty.
    struct PreparedSite : deck::Site {
        QMap<QString, QByteArray> outputs; ///< By the query's key, as are the commands.
        mutable QMap<QString, Command> commands;

        Result<CommandOutput> ask(const Query& question, const Stop&) const override
        {
            commands[question.key] = question.command;
            return CommandOutput{.out = outputs.value(question.key)};
        }
    };

    QList<Finding> slurmFindings(const QList<Rule>& rules, const QMap<QString, QString>& configuration) const
    {
        FactSet facts(
            {.headNode = {.site = m_site, .clock = Clock::stoppedAt(m_lists.time)}, .traits = slurm::slurmTraits()});
        facts.put(fact::poll, m_lists);
        facts.put(fact::nodes, m_lists.nodes);
        facts.put(slurm::runningConfiguration, configuration);
        facts.put(slurm::effectiveSettings, slurm::Settings(configuration));
        QList<Finding> all;
        for (const Rule& one : rules) {
            const QList<Need> needs = one.needs + one.helps;
            for (const Need& need : needs)
                must(need.read(facts));
            all += one.findingsIn(facts);
        }
        return all;
    }

    QList<Finding> mistakesWith(const QString& key, const QString& value) const
    {
        return slurmFindings(slurm::mistakeRules(), {{key, value}});
    }

    void letSlurmdFind(const QString& node, const QByteArray& hardware)
    {
        m_site->outputs["hosts/node/" + node] = "## hardware\n NodeName=" + node.toUtf8() + ' ' + hardware + "\n= 0\n";
    }

    void takeOffline(int index, const QString& reason, Seconds age = 1h)
    {
        Node& node = m_lists.nodes[index];
        node.state = NodeState::Offline;
        node.offline = true;
        node.reason = reason;
        node.reasonTime = m_lists.time.addSecs(-age.count());
    }

    void addFinished(const QString& user, const QString& nodes, JobState state, int count)
    {
        const QDateTime end = m_lists.time.addSecs(-3600);
        for (int number = 0; number < count; ++number)
            m_recent.jobs.append({.id = {QString::number(m_recent.jobs.size())},
                                  .name = user,
                                  .user = user,
                                  .state = state,
                                  .nodeCount = 2,
                                  .nodes = nodes,
                                  .started = end.addSecs(-600),
                                  .ended = end});
    }

    Snapshot m_lists;
    RecentJobs m_recent;
    Seconds m_clockLead{};
    std::shared_ptr<PreparedSite> m_site;

private Q_SLOTS:
    void init()
    {
        m_lists = {};
        m_recent = {};
        m_clockLead = 0s;
        m_site = std::make_shared<PreparedSite>();
        m_lists.time = QDateTime::fromSecsSinceEpoch(1'770'000'000, utcZone);
        for (const QString& name : hosts("n[01-20]"))
            m_lists.nodes.append({.name = name, .state = NodeState::Idle, .cores = 8, .memory = {64000}});
        QCOMPARE(found(), "");
    }

    void namesANodeThatHasGoneSilentUnlessItIsBooting()
    {
        m_lists.nodes[0].responding = m_lists.nodes[1].responding = false;
        m_lists.nodes[1].starting = true;
        QCOMPARE(found(), "not-responding n01");
    }

    void jobsThatBrokeTheirOwnLimitsBlameNoNode()
    {
        addFinished("user1", "n02", JobState::Completed, 20);
        addFinished("user1", "n01", JobState::Failed, 6);
        QCOMPARE(found(), "common-to-failures n01");
        for (FinishedJob& job : m_recent.jobs)
            job.brokeLimit = job.state == JobState::Failed;
        QCOMPARE(found(), "");
    }

    void probeJobsInTheAccountingCountNeitherWay()
    {
        addFinished("user1", "n01", JobState::Failed, 1);
        addFinished("user1", "n01", JobState::Completed, 1);
        for (FinishedJob& job : m_recent.jobs)
            job.name = newProbeJobName(OperationId::generate());
        FactSet facts({.headNode = {.clock = Clock::stoppedAt(m_lists.time)}});
        facts.provide(fact::finishedJobs, [this](FactSet&, const QDateTime&) { return Accounting{m_recent.jobs}; });
        QCOMPARE(std::ranges::count(must(facts.get(fact::recentJobs)).jobs, JobState::Other, &FinishedJob::state), 2);
    }

    void loadIsStrayOnlyIfNoJobCanExplainIt()
    {
        Node& node = m_lists.nodes[0];
        node.load = 4;
        QCOMPARE(found(), "load-without-jobs n01");
        m_recent.caveat = "No accounting.";
        QCOMPARE(found(), "");
        node.lastBusy = m_lists.time.addSecs(-30);
        QCOMPARE(found(), "");
        node.lastBusy = m_lists.time.addSecs(-3600);
        QCOMPARE(found(), "load-without-jobs n01");
        m_lists.blindSpot = "Other users' jobs are hidden.";
        QCOMPARE(found(), "");
    }

    void groupsOutagesByReasonAndRanksThemByCapacity()
    {
        takeOffline(0, "Kill task failed (JobId=7)");
        takeOffline(1, "Low RealMemory (reported:1 < 2)");
        takeOffline(2, "Low RealMemory (reported:0 < 2)");
        takeOffline(3, "fan", 30 * 24h);
        for (const int index : {4, 5, 6})
            takeOffline(index, "upgrade");
        QCOMPARE(found(), "out-of-service n02 n03; out-of-service n01; out-of-service n04; out-of-service n05 n06 n07");
        VERIFY_CONTAINS(findings()[1].advice, "hung file system");
    }

    void findsWhatFailuresHaveInCommon()
    {
        addFinished("a", "n[01-02]", JobState::Failed, 4);
        addFinished("b", "n[02-03]", JobState::Failed, 4);
        addFinished("a", "n[03-04]", JobState::Completed, 6);
        QCOMPARE(found(), "common-to-failures n02");
        takeOffline(1, "looking into it");
        QCOMPARE(found(), "common-to-failures n02");
        QCOMPARE(findings()[0].next.tool, Tool::None);
        // Once the scheduler has drained it, that is the cause.
        takeOffline(1, "Epilog error");
        QCOMPARE(found(), "out-of-service n02");
    }

    void doesNotBlameANodeForOneUsersBrokenJobs()
    {
        addFinished("a", "n[01-02]", JobState::Failed, 9);
        addFinished("b", "n[03-04]", JobState::Completed, 9);
        QCOMPARE(found(), "");
    }

    void seesMismatches()
    {
        m_lists.nodes[7].memory = {48000};
        m_clockLead = -5min;
        m_lists.nodes[8].version = "21.08";
        QCOMPARE(found(), "configuration-mismatch n08; version-mismatch; clock-mismatch");
    }

    void aNodeThatReallyHasOneCpuHidesNoNodeWithoutMemory()
    {
        m_lists.nodes[0].cores = 1;
        letSlurmdFind("n01", "CPUs=1 RealMemory=64000");
        QCOMPARE(digest(mistakesWith("SelectTypeParameters", "CR_CORE")), "");
        m_lists.nodes[1].memory = {1};
        letSlurmdFind("n02", "CPUs=8 RealMemory=64000");
        QCOMPARE(digest(mistakesWith("SelectTypeParameters", "CR_CORE")), "node-undersized n02");
        m_lists.nodes[2].cores = 1;
        m_lists.nodes[2].memory = {m_lists.nodes[0].memory.count * 2};
        letSlurmdFind("n03", "CPUs=8 RealMemory=128000");
        QCOMPARE(digest(mistakesWith("SelectTypeParameters", "CR_CORE")), "node-undersized n02; node-undersized n03");
    }

    void missingMemoryDoesHarmEvenIfTheCpusAreMissingToo()
    {
        m_lists.nodes[0].cores = 1;
        m_lists.nodes[0].memory = {1};
        letSlurmdFind("n01", "CPUs=8 RealMemory=64000");
        const QList<Finding> counted = mistakesWith("SelectTypeParameters", "CR_CORE_MEMORY");
        QCOMPARE(digest(counted), "node-undersized n01");
        QCOMPARE(counted.first().severity, Severity::Warning);
        const QList<Finding> notCounted = mistakesWith("SelectTypeParameters", "CR_CORE");
        QCOMPARE(digest(notCounted), "node-undersized n01");
        QCOMPARE(notCounted.first().severity, Severity::Info);
    }

    void findsAStarvingJobBehindAJobThatNothingPassed()
    {
        const auto addWaiting = [this](const QString& id, const QString& partition) {
            m_lists.jobs.append(Job{.id = {id},
                                    .queue = partition,
                                    .state = JobState::Pending,
                                    .reason = "Resources",
                                    .nodeCount = 4,
                                    .priority = 100,
                                    .submitted = m_lists.time.addDays(-2)});
        };
        addWaiting("1", "short");
        addWaiting("2", "long");
        m_lists.jobs.append(Job{.id = {"3"},
                                .queue = "long",
                                .state = JobState::Running,
                                .priority = 10,
                                .started = m_lists.time.addDays(-1),
                                .timeLimit = 72h});
        QCOMPARE(digest(mistakesWith("SchedulerType", "sched/backfill")), "backfill-window 2");
        QCOMPARE(digest(mistakesWith("SchedulerType", "sched/builtin")), "");
    }

    void aSilentBackupControllerIsExaminedAtItsAddress()
    {
        m_site->outputs["slurm/ping"] = "Slurmctld(primary) at ctl2 is UP\nSlurmctld(backup) at ctl is DOWN\n";
        const auto examinedHost = [this](const QString& controllers) {
            slurmFindings({slurm::silentControllerRule()}, {{"SlurmctldHost", controllers}});
            // The words are: sh -c SCRIPT sh HOST PROBES.
            return m_site->commands.take("hosts/silent-controller").words.value(4);
        };
        QCOMPARE(examinedHost("ctl2(192.0.2.2),ctl(192.0.2.1)"), "192.0.2.1");
        QCOMPARE(examinedHost("ctl2(192.0.2.2),ctl"), "ctl");
    }

    void noJobWaitsForAHeadNodeThatIsOfflineByDesign()
    {
        Snapshot lists{.time = m_lists.time, .queues = {{.name = "Default", .nodeCount = 2}}};
        for (const char* name : {"head", "n1"})
            lists.nodes.append(
                {.name = name, .state = NodeState::Idle, .cores = 8, .memory = {16000}, .queues = {"Default"}});
        lists.nodes[0].state = NodeState::Offline;
        lists.nodes[0].offline = true;
        const WaitEvidence evidence{.job = {.id = {"7"},
                                            .queue = "Default",
                                            .state = JobState::Pending,
                                            .waitsForNodes = true,
                                            .cores = 9,
                                            .nodeCount = 1}};
        QCOMPARE(digest(causesOfWaiting(evidence, lists)), "nodes-unavailable 7 head");
        lists.nodes[0].isOfflineByDesign = true;
        QCOMPARE(digest(causesOfWaiting(evidence, lists)), "never-fits 7");
    }
};

DECK_SUITE(RulesTest);

} // namespace deck::test

#include "RulesTest.moc"
