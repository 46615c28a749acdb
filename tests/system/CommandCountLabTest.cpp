#include "support/Lab.h"
#include "support/StagedFaults.h"
#include "support/Suite.h"

#include <QRegularExpression>

namespace deck::test {

/// What each verb asks of Slurm, as --verbose shows it. A longer queue must not add to that.
class CommandCountLabTest : public QObject {
    Q_OBJECT

    /// The keys of the queries, sorted, and "send" for each change.
    QString commandsOf(const QStringList& verb)
    {
        static const QRegularExpression line(R"(^clusterdeck\.\w+: (\S+): \d+ ms, \d+ bytes)",
                                             QRegularExpression::MultilineOption);
        m_log = m_cli->json(verb + QStringList{"-c", "lab", "--verbose"}).err;
        QStringList keys;
        for (const auto& match : line.globalMatch(m_log))
            keys << match.captured(1).remove("slurm/").remove("unix/");
        keys.sort();
        return keys.join(' ');
    }

    std::unique_ptr<Cli> m_cli;
    QString m_waiting;
    QString m_log;

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_LAB();
        lab::reset();
        m_cli = lab::connectedCli();
        m_cli->json({"queues", "-c", "lab"}); // The first verb detects the scheduler.
        m_waiting = lab::shell(QString(stagingHelpers) + "running -w n01 -n 8; for n in $(seq 20); do job -w n01; done")
                        .section('\n', 0, 0);
        // Jobs of one kind differ while only some have a reason.
        QVERIFY(eventually([] { return lab::shell("squeue -h -t pending -o %r | sort -u | wc -l").toInt() <= 2; }));
    }

    void listsAskOnce()
    {
        QCOMPARE(commandsOf({"nodes"}), "login nodes");
        QCOMPARE(commandsOf({"jobs", "--expand"}), "jobs login");
    }

    void whyAsksAboutOneJob()
    {
        QCOMPARE(commandsOf({"why", m_waiting}),
                 "configuration job/" + m_waiting + " jobs limits login nodes partitions reservations");
    }

    void aDiagnosisAsksNothingTwice()
    {
        QStringList keys = commandsOf({"diagnose"}).split(' ');
        QVERIFY2(keys.removeDuplicates() == 0, qPrintable(m_log));
        // One for each kind of job: the first waits for nodes, and the others for it.
        QVERIFY2(keys.removeIf([](const QString& key) { return key.startsWith("job/"); }) <= 3, qPrintable(m_log));
        // Only old versions hide cloud nodes, of which the accounting must tell, and do not list excluded nodes.
        keys.removeAll("node-events");
        keys.removeAll("excluded-nodes");
        // These depend on what other suites have left in the lab: many requests by one user, and failed jobs.
        keys.removeIf([](const QString& key) {
            return key == "load-later" || key == "sacct-fields" || key.startsWith("runs/") || key.startsWith("steps/");
        });
        QCOMPARE(keys.join(' '),
                 "accounted-clusters accounted-running accounting-file clock configuration configuration-file "
                 "finished-jobs hosts/server/0 jobs limits load log/autoscaler login nodes "
                 "nodes-with-future partitions priorities requests reservations squeue-words");
    }

    void holdingAJobAsksOnlyAboutThatJob()
    {
        QCOMPARE(commandsOf({"job", "hold", m_waiting, "--yes"}),
                 "configuration login named-jobs named-jobs named-jobs named-jobs send");
        QCOMPARE(m_log.count("--jobs=" + m_waiting), m_log.count("squeue"));
    }

    void cleanupTestCase()
    {
        if (lab::isUp())
            lab::reset();
    }
};

DECK_SUITE(CommandCountLabTest);

} // namespace deck::test

#include "CommandCountLabTest.moc"
