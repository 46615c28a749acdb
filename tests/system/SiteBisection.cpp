#include "base/HostList.h"
#include "support/GivenSite.h"

namespace deck::test {

/// Searches on the cluster of support/GivenSite.h, whatever its scheduler. ctest does not run it.
class SiteBisection : public QObject {
    Q_OBJECT

    QStringList stateOfSuspects() const
    {
        QStringList states;
        for (const Node& node : must(m_cluster.scheduler->nodes({}))) {
            if (m_suspects.contains(node.name))
                states << QString("%1 %2 %3").arg(node.name, node.offline ? "offline" : "online", node.reason);
        }
        return states;
    }

    Cluster m_cluster;
    QStringList m_suspects;

private Q_SLOTS:
    void initTestCase()
    {
        m_cluster = openGivenSite();
        for (const Node& node : must(m_cluster.scheduler->nodes({}))) {
            if (node.state == NodeState::Idle && m_suspects.size() < 4)
                m_suspects << node.name;
        }
        QVERIFY2(m_suspects.size() >= 3, "This needs three idle nodes.");
    }

    void findsAPlantedNode_data()
    {
        QTest::addColumn<QString>("symptom");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("by exit status") << "exit 3" << QStringList();
        QTest::newRow("gently") << "exit 3" << QStringList{"--gentle"};
        QTest::newRow("by run time") << "sleep 25" << QStringList{"--gentle", "--slow-after", "12s"};
    }

    void findsAPlantedNode()
    {
        QFETCH(const QString, symptom);
        QFETCH(const QStringList, options);
        const QString planted = m_suspects[2];
        const QStringList before = stateOfSuspects();
        const QString probe =
            QString("uname -n | cut -d. -f1 | grep -qvx %1 || %2").arg(shortHostName(planted), symptom);
        const Reply verdict = askGivenSite(
            QStringList{"bisect", "--nodes", m_suspects.join(','), "--probe-job", probe, "--repeat", "1", "--yes"} +
            options);
        QCOMPARE(verdict.strings("culprits"), QStringList{planted});
        QCOMPARE(stateOfSuspects(), before);
        for (const Job& job : must(m_cluster.scheduler->jobs({})))
            QVERIFY(!isProbeJobName(job.name) || job.state == JobState::Completing);
    }
};

DECK_SUITE(SiteBisection);

} // namespace deck::test

#include "SiteBisection.moc"
