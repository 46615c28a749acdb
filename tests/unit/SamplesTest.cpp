#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineHosts.h"
#include "backends/gridengine/GridEngineJobErrors.h"
#include "backends/gridengine/GridEngineJobs.h"
#include "backends/moab/MoabJobs.h"
#include "backends/moab/MoabNodes.h"
#include "backends/moab/MoabXml.h"
#include "backends/moab/TorqueJobs.h"
#include "backends/slurm/SlurmNodes.h"
#include "backends/slurm/SlurmQueues.h"
#include "support/Suite.h"

namespace deck::test {

/// Published output of real sites. It is not ours to ship, so it lies beside the project, if it is there at all.
class SamplesTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) { return QString::fromUtf8(contentsOf(samplesFolder() + '/' + name)); }

    static QList<Element> records(const char* file, const char* name)
    {
        return must(moab::recordsOf(sample(QString("moab/") + file), name));
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!QFile::exists(samplesFolder())) {
            noteSkipped(true);
            QSKIP("There is no folder of samples beside the project.");
        }
    }

    void readsNodesOf2011()
    {
        const QString text = sample("slurm/20.11.8-scontrol-nodes.txt");
        const QList<Node> nodes = must(slurm::parseNodes(text));
        QCOMPARE(nodes.size(), text.count("NodeName="));
        QCOMPARE(nodes[1].name, "test-node-2");
        QCOMPARE(nodes[1].state, NodeState::Mixed);
        QCOMPARE(nodes[1].cores, 80);
        QCOMPARE(nodes[1].gpus, 8);
        QCOMPARE(nodes[1].load, 19.88);
        QCOMPARE(nodes[1].memory.count, 386619);
    }

    void readsEachGridEnginesQueues()
    {
        for (const char* name : {"soge-qstat-f-mix.xml", "sge6.2-qstat-f-r.xml", "uge-qstat-F-np_load_avg.xml",
                                 "ocs9.1.4-qstat-xml-f.xml"}) {
            const QString text = sample(QString("gridengine/") + name);
            const auto instances = gridengine::parseInstances(must(gridengine::parseXml(text, u"job_info")));
            QCOMPARE(instances.size(), text.count("<Queue-List>"));
            QVERIFY(instances[0].instance.slotCount > 0 && !instances[0].instance.host.isEmpty());
            QCOMPARE(instances[0].values.contains("num_proc"), text.contains("num_proc"));
        }
    }

    void readsGridEngineJobs()
    {
        const auto jobsIn = [](const char* name) {
            return gridengine::parseJobs(must(gridengine::parseXml(sample(QString("gridengine/") + name), u"job_info")),
                                         {});
        };
        const QList<Job> jobs = foldArrays(jobsIn("soge-qstat-f-mix.xml"));
        QCOMPARE(jobs.size(), 4);
        QCOMPARE(jobs[0].cores, 2);
        QCOMPARE(jobs[2].taskCount(), 3);
        QVERIFY(jobs[3].held);
        QCOMPARE(jobsIn("sge6.2-qstat-f-r.xml").value(0).timeLimit, 360s);
    }

    void readsGridEngineDetailsAndComplexes()
    {
        const QMap<QString, qsizetype> jobCounts{
            {"ocs9.1.4-qstat-xml-j.xml", 1}, {"uge8.6.6-qstat-j.xml", 1}, {"sge6.2-qstat-j-unknown-job.xml", 0}};
        for (const auto& [name, count] : jobCounts.asKeyValueRange()) {
            const auto details = must(gridengine::parseXml(sample("gridengine/" + name), u"detailed_job_info"));
            QCOMPARE(details.find({u"JB_job_number"}).size(), count);
            QVERIFY(gridengine::parseErrorMessages(details).isEmpty());
        }
        const thresholds::Site site{.resources =
                                        gridengine::parseComplexes(sample("gridengine/ocs9.1.4-qconf-sc.txt"))};
        QVERIFY(site.findResource("mf") && site.findResource("mf")->alarmsWhenLow());
    }

    void readsMoabAndTorqueNodes()
    {
        const QList<Node> many = moab::parseNodes(records("mdiag-n_2013.xml", "node"), {});
        QCOMPARE(many.size(), 56);
        QCOMPARE(std::ranges::count(many, NodeState::Down, &Node::state), 7);
        QCOMPARE(std::ranges::count(many, true, &Node::offline), 2);
        QVERIFY(many[0].coresInUse == 3 && many[0].load == 11.59 && many[0].queues.size() == 6);
        const QList<Node> one = moab::parseNodes(records("checknode_2015.xml", "node"), {});
        QVERIFY(one.size() == 1 && one[0].state == NodeState::Busy && one[0].cores == 20);

        const QList<Node> mixed = moab::parseNodes({}, records("pbsnodes-x_multistate.xml", "Node"));
        QVERIFY(mixed.size() == 1 && mixed[0].down && mixed[0].offline && mixed[0].coresInUse == 32 &&
                mixed[0].load == 41.81);
        const QList<Node> six = moab::parseNodes({}, records("pbsnodes-x_torque6.xml", "Node"));
        QCOMPARE(six.size(), 3);
        QVERIFY(six[0].reason == "MasterServer" && six[1].state == NodeState::Idle && six[2].coresInUse == 4);
    }

    void readsMoabAndTorqueJobs()
    {
        const QList<Element> listed = records("showq_2017_same_jobs.xml", "job");
        const QList<Element> detailed = records("mjobctl-diag_2017.xml", "job");
        for (const QList<Job>& jobs :
             {moab::parseJobs(listed, {}), moab::parseJobs({}, detailed), moab::parseJobs(listed, detailed)}) {
            QCOMPARE(jobs.size(), 3);
            QVERIFY(jobs[0].reason.contains("MAXIPROC") && jobs[0].cores == 480 && !jobs[0].waitsForNodes);
            QVERIFY(jobs[1].state == JobState::Running && jobs[1].nodes == "node832.golett.gent.vsc");
            QCOMPARE(jobs[2].state, JobState::Error);
        }
        VERIFY_CONTAINS(moab::parseFaults(listed, detailed).value(0).message, "RM failure, rc: 15046");
        const QList<Job> two = moab::parseJobs(records("showq_two_documents.xml", "job"), {});
        QVERIFY(two.size() == 3 && two[1].priority == -38601 && two[2].state == JobState::Completed);

        QVERIFY(records("qstat-x_empty.xml", "Job").isEmpty());
        const QList<Element> torque = records("qstat-x_torque6.xml", "Job");
        QCOMPARE(torque.size(), 7);
        const Job first = moab::torqueJobOf(torque[0]);
        QVERIFY(first.id.text == "149" && first.cores == 2 && first.runTime == 372s && first.timeLimit == 1h);
        QCOMPARE(moab::torqueJobOf(torque[1]).nodeCount, 2);
    }

    void readsPartitions()
    {
        const QString text = sample("slurm/osc-scontrol-partitions-oneline.txt");
        const QList<Queue> queues = must(slurm::parsePartitions(text));
        QCOMPARE(queues.size(), text.count("PartitionName="));
        QCOMPARE(queues[0].state, QueueState::Inactive);
        QCOMPARE(queues[0].nodeCount, 810);
        QCOMPARE(queues[0].timeLimit, 7 * 24h);
    }
};

DECK_SUITE(SamplesTest);

} // namespace deck::test

#include "SamplesTest.moc"
