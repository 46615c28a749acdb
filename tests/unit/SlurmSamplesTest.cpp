#include "schedulers/slurm/SlurmNodes.h"
#include "schedulers/slurm/SlurmQueues.h"
#include "support/Suite.h"

namespace deck::test {

/// Published output of real sites. It is not ours to ship, so it lies beside the project, if it is there at all.
class SlurmSamplesTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name)
    {
        QFile file(samplesFolder() + "/slurm/" + name);
        return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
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
        const QString text = sample("20.11.8-scontrol-nodes.txt");
        const QList<Node> nodes = must(slurm::parseNodes(text));
        QCOMPARE(nodes.size(), text.count("NodeName="));
        QCOMPARE(nodes[1].name, "test-node-2");
        QCOMPARE(nodes[1].state, NodeState::Mixed);
        QCOMPARE(nodes[1].cores, 80);
        QCOMPARE(nodes[1].gpus, 8);
        QCOMPARE(nodes[1].load, 19.88);
        QCOMPARE(nodes[1].memory.count, 386619);
    }

    void readsPartitions()
    {
        const QString text = sample("osc-scontrol-partitions-oneline.txt");
        const QList<Queue> queues = must(slurm::parsePartitions(text));
        QCOMPARE(queues.size(), text.count("PartitionName="));
        QCOMPARE(queues[0].state, QueueState::Inactive);
        QCOMPARE(queues[0].nodeCount, 810);
        QCOMPARE(queues[0].timeLimit, 7 * 24h);
    }
};

DECK_SUITE(SlurmSamplesTest);

} // namespace deck::test

#include "SlurmSamplesTest.moc"
