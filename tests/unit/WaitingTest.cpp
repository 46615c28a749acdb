#include "diagnosis/Waiting.h"
#include "backends/slurm/SlurmDevices.h"
#include "backends/slurm/SlurmFeatures.h"
#include "support/Findings.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

/// Why a job waits, where free cores alone would say that it fits.
class WaitingTest : public QObject {
    Q_OBJECT

    QList<Finding> causes() const { return causesOfWaiting(m_evidence, m_snapshot); }

    WaitEvidence m_evidence;
    Snapshot m_snapshot;

private Q_SLOTS:
    void init()
    {
        m_snapshot = {.time = QDateTime::currentDateTimeUtc(), .queues = {{.name = "batch", .nodeCount = 3}}};
        for (const QString& name : hosts("n[1-3]"))
            m_snapshot.nodes.append(
                {.name = name, .state = NodeState::Idle, .cores = 8, .memory = {16000}, .queues = {"batch"}});
        m_evidence = {.job = {.id = {"7"},
                              .queue = "batch",
                              .state = JobState::Pending,
                              .waitsForNodes = true,
                              .cores = 1,
                              .nodeCount = 1}};
        QCOMPARE(digest(causes()), "");
    }

    void aJobThatNamedNoMemoryNeedsAllOfANodes()
    {
        for (Node& node : m_snapshot.nodes) {
            node.coresInUse = 1;
            node.memoryInUse = node.memory;
        }
        m_evidence.needs.wantsAllMemory = true;
        QCOMPARE(digest(causes()), "resources 7");
        m_evidence.needs.settings.memoryDefault = "Set a default.";
        QCOMPARE(digest(causes()), "default-memory 7");
        QCOMPARE(causes().first().figures["idle_cores"], 21);
        m_evidence.needs.countsMemory = false;
        QCOMPARE(digest(causes()), "");
    }

    void memoryForEachCoreLimitsTheCoresThatCount()
    {
        for (Node& node : m_snapshot.nodes)
            node.memoryInUse = {12000};
        m_evidence.needs.memoryPerCore = m_evidence.needs.memoryPerNode = {2000};
        m_evidence.job.cores = 6;
        QCOMPARE(digest(causes()), "");
        m_evidence.job.cores = 7;
        QCOMPARE(digest(causes()), "resources 7");
    }

    void nodesThatAreNotListedDoNotCount()
    {
        m_snapshot.queues[0].nodeCount = 13;
        m_evidence.job.cores = m_evidence.job.nodeCount = 10;
        QCOMPARE(digest(causes()), "nodes-unavailable 7");
        VERIFY_CONTAINS(causes().first().summary, "only 3 node");
        QCOMPARE(missingNodesIn(causes()), 7);
    }

    void nodesThatAreCompletingOrSilentDoNotCount()
    {
        m_snapshot.nodes[0].completing = m_snapshot.nodes[1].completing = true;
        m_snapshot.nodes[2].responding = false;
        QCOMPARE(digest(causes()), "nodes-unavailable 7 n1 n2 n3");
        // Resuming them would do nothing.
        QCOMPARE(causes().first().next.tool, Tool::None);
        QCOMPARE(m_snapshot.nodes[2].freeCores(), 0);
    }

    void aTasksCoresMustBeOnOneNode()
    {
        m_evidence.needs.coresPerTask = m_evidence.needs.coresPerNode = 5;
        m_evidence.job.cores = 15;
        QCOMPARE(digest(causes()), "");
        m_evidence.job.cores = 20;
        QCOMPARE(digest(causes()), "never-fits 7");
        QVERIFY(moreNodesWouldHelp(causes()));
    }

    void aJobGetsNoMoreNodesThanItAllows()
    {
        m_evidence.needs.mostNodes = 1;
        m_evidence.job.cores = 9;
        QCOMPARE(digest(causes()), "never-fits 7");
        QVERIFY(!moreNodesWouldHelp(causes()));
    }

    void unusedThreadsAndTheSystemsMemoryDoNotCount()
    {
        for (Node& node : m_snapshot.nodes) {
            node.threadsPerCore = 2;
            node.systemMemory = {1000};
        }
        m_evidence.needs.threadsPerCore = 1;
        m_evidence.job.cores = 12;
        QCOMPARE(digest(causes()), "");
        m_evidence.job.cores = 13;
        QCOMPARE(digest(causes()), "never-fits 7");
        m_evidence.job.cores = 1;
        m_evidence.needs.memoryPerNode = {15001};
        QCOMPARE(digest(causes()), "never-fits 7");
    }

    void socketsAndAdjacencyCount()
    {
        for (Node& node : m_snapshot.nodes)
            node.sockets = 2;
        m_evidence.job.cores = 12;
        m_evidence.needs.mostTasksPerSocket = 2;
        QCOMPARE(digest(causes()), "");
        m_evidence.needs.mostTasksPerSocket = 1;
        QCOMPARE(digest(causes()), "never-fits 7");
        m_evidence.needs = {.coresPerSocket = 5};
        QCOMPARE(digest(causes()), "never-fits 7");

        m_evidence.needs = {.wantsAdjacentNodes = true};
        m_snapshot.nodes[0].coresInUse = 8;
        QCOMPARE(digest(causes()), "");
        std::swap(m_snapshot.nodes[0].coresInUse, m_snapshot.nodes[1].coresInUse);
        QCOMPARE(digest(causes()), "resources 7");
    }

    void aReservationOfSomeCoresLeavesTheOthers()
    {
        m_snapshot.reservations = {{.name = "course",
                                    .nodes = "n[1-3]",
                                    .start = m_snapshot.time.addDays(-1),
                                    .end = m_snapshot.time.addDays(1),
                                    .users = {"teacher"},
                                    .coresByNode = {{"n1", 2}, {"n2", 2}, {"n3", 2}}}};
        m_evidence.job.cores = 18;
        QCOMPARE(digest(causes()), "");
        m_evidence.job.cores = 19;
        QCOMPARE(digest(causes()), "reservation 7");
        m_evidence.needs.reservation = "course";
        m_evidence.job.cores = 6;
        QCOMPARE(digest(causes()), "");
        m_evidence.job.cores = 7;
        QCOMPARE(digest(causes()), "reservation 7");
    }

    void aNamedNodeTakesOneOfTheJobsPlaces()
    {
        m_evidence.needs = {.mostNodes = 1, .requiredNodes = {"n1"}};
        m_evidence.job.cores = 4;
        m_snapshot.nodes[0].coresInUse = 5;
        QCOMPARE(digest(causes()), "resources 7");
        QCOMPARE(causes().first().evidence, {"n1: 3 core(s) free."});
    }

    void threadsAreCalledCpus()
    {
        m_evidence.needs.countsThreads = true;
        m_evidence.job.cores = 25;
        VERIFY_CONTAINS(causes().first().summary, "25 CPU");
        QVERIFY(!causes().first().evidence.join(' ').contains("core"));
    }

    void gpusCountByType()
    {
        m_snapshot.nodes[0].devices = slurm::parseDevices("gpu:a100:2(S:0,1),gpu:t4:2,bandwidth:no_consume:4G");
        m_snapshot.nodes[0].devicesInUse = slurm::parseDevices("gpu:a100:2(IDX:0-1),gpu:t4:0(IDX:N/A)");
        const auto with = [this](const QString& request) {
            m_evidence.needs.devicesPerNode = slurm::parseDevices(request);
            return digest(causes());
        };
        QCOMPARE(with("gres/gpu:2"), "");
        QCOMPARE(with("gres/bandwidth:1G"), "");
        QCOMPARE(with("gres/gpu:a100:1"), "resources 7");
        QCOMPARE(with("gres/gpu:t4:3"), "never-fits 7");
    }

    void featuresFollowTheirExpression()
    {
        m_snapshot.nodes[0].features = {"intel", "ib", "r1"};
        m_snapshot.nodes[1].features = {"intel", "opa", "r2"};
        m_snapshot.nodes[2].features = {"amd", "ib", "r3"};
        m_evidence.job.cores = m_evidence.job.nodeCount = 2;
        const auto fits = [this](const QString& features) {
            m_evidence.needs.features = slurm::parseFeatures(features);
            return causes().isEmpty();
        };
        QVERIFY(fits("intel&(ib|opa)") && fits("r1|r2") && fits("[intel|amd]") && fits("[amd*1&opa*1]"));
        QVERIFY(!fits("intel&ib") && !fits("[r1|r2]") && !fits("amd*2") && !fits("amd|opa&r2"));
    }

    void anOwnerIsToldOfAReservationThatTheyMayUse()
    {
        m_evidence.job.user = "ann";
        m_snapshot.reservations = {{.name = "course",
                                    .nodes = "n[1-3]",
                                    .start = m_snapshot.time.addSecs(-60),
                                    .end = m_snapshot.time.addSecs(60),
                                    .users = {"ann"}}};
        VERIFY_CONTAINS(causes().first().forOwner, "You may use reservation course");
        m_snapshot.reservations[0].users = {"-ann"};
        VERIFY_CONTAINS(causes().first().forOwner, "Reservation course ends");
    }

    void aFailedPrerequisiteIsForGood()
    {
        m_evidence.job.waitsForNodes = false;
        m_evidence.needs.prerequisites = m_evidence.needs.failedPrerequisites = {{"2"}};
        QCOMPARE(digest(causes()), "dependency 7 2");
        QCOMPARE(causes().first().severity, Severity::Error);
        VERIFY_CONTAINS(causes().first().summary, "can never start");
    }
};

DECK_SUITE(WaitingTest);

} // namespace deck::test

#include "WaitingTest.moc"
