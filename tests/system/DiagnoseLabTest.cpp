#include "site/SnapshotFile.h"
#include "support/Cli.h"
#include "support/Lab.h"
#include "support/LabCluster.h"
#include "support/Replaying.h"
#include "support/StagedFaults.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace deck::test {

/// Faults that are staged on the real Slurm and Grid Engine, one at a time.
class DiagnoseLabTest : public QObject {
    Q_OBJECT

    static QString stage(const QString& line) { return lab::shell(stagingHelpers + line); }

    static void addRows(const QList<StagedFault>& faults)
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < faults.size(); ++index)
            QTest::newRow(faults[index].name) << index;
    }

    /// With CLUSTERDECK_RECORD set, it is kept there too.
    void verifySnapshot(const QString& cluster, const QString& fileName) const
    {
        const std::shared_ptr<History> history = must(History::open(m_cli.folder.path()));
        Recording recording = verifiedSnapshot(lab::open(history, must(history->clusters.find(cluster))),
                                               {"alice", "bob", "research", "no/such", "clusterdeck-lab"});
        QVERIFY(recording.answers.contains("unix/login"));
        if (!qEnvironmentVariableIsSet("CLUSTERDECK_RECORD"))
            return;
        // The load is that of the machine which runs the lab.
        for (Answer& answer : recording.answers) {
            if (answer)
                answer->out =
                    QString(answer->out).replace(QRegularExpression(R"(CPULoad=[\d.]+)"), "CPULoad=0.00").toUtf8();
        }
        const QDir folder(
            qEnvironmentVariable("CLUSTERDECK_RECORD") + '/' +
            (cluster == "slurm" ? "slurm-" + lab::shell("sinfo --version").section(' ', 1).left(5) : cluster));
        QVERIFY(folder.mkpath("."));
        must(writeSnapshotFile(recording, folder.filePath(fileName + ".json.gz"), CLUSTERDECK_VERSION));
    }

    void verifyNamed(const QString& cluster, const StagedFault& fault) const
    {
        const QString job = stage(fault.stage).section('\n', -1);
        const QStringList question = job.isEmpty() ? QStringList{"diagnose"} : QStringList{"why", job};
        Reply reply;
        const bool isNamed = eventually([&] {
            reply = m_cli.json(question + QStringList{"-c", cluster});
            const QJsonValue first = reply["findings"][0];
            const QString words = first["summary"].toString() + first["evidence"].toVariant().toStringList().join(' ');
            return first["rule"] == fault.rule && words.contains(fault.words);
        });
        verifySnapshot(cluster, fault.fileName());
        stage(fault.mend);
        QVERIFY2(isNamed, QJsonDocument(reply["findings"].toArray()).toJson(QJsonDocument::Compact));
    }

    void verifyNoWarning(const QString& cluster) const
    {
        const Reply reply = m_cli.json({"diagnose", "--all", "-c", cluster});
        QVERIFY2(reply.column("findings", "severity").count("info") == reply["findings"].toArray().size(),
                 qPrintable(reply.out));
        QVERIFY2(!reply.out.contains("Not checked"), qPrintable(reply.out));
        verifySnapshot(cluster, "healthy");
    }

    Cli m_cli;

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_LAB();
        m_cli.json(lab::addArguments("slurm"));
        m_cli.json(lab::addArguments("gridengine") + QStringList{"--scheduler", "gridengine"});
        // Slurm's nodes all report this machine's load.
        m_cli.json({"diagnose", "-c", "slurm", "--mute", "node.load-without-jobs,health.disk-full"});
    }

    void aHealthyBusySlurmGivesNoWarning()
    {
        lab::reset();
        stage(
            "running -N 32 -n 256 -t 60; job --uid alice -n 64 -t 30; job --uid bob -a 1-20 -t 10; job -d afterok:$id");
        verifyNoWarning("slurm");
    }

    void aHealthyBusyGridEngineGivesNoWarning()
    {
        SKIP_IF_ONLY_FOR_SLURM();
        lab::resetGridEngine();
        stage("task -hold_jid $(task -t 1-20 | cut -d . -f 1); task");
        lab::awaitInstances("z1:4: z2:4: z3:4:");
        verifyNoWarning("gridengine");
    }

    void aControllerThatIsDownIsAFinding()
    {
        lab::reset();
        lab::control({"controller", "stop"});
        const Reply reply = m_cli.json({"diagnose", "-c", "slurm"}, 1);
        verifySnapshot("slurm", "controller-down");
        lab::control({"controller", "start"});
        QCOMPARE(reply["error"]["kind"], "scheduler-down");
        QCOMPARE(reply.column("findings", "rule"), {"cluster.scheduler-down"});
        QVERIFY(reply.column("not_checked", "rule").contains("node.out-of-service"));
    }

    void aSnapshotKeepsEnvironmentsAndNamesOut()
    {
        lab::reset();
        const QString job =
            stage("scontrol create reservation start=now+1day duration=9 nodes=n09 users=alice >/dev/null;"
                  "scontrol update nodename=n07 state=drain reason='for alice, token=hunter2' comment=hunter2;"
                  "sbatch --parsable --uid alice -H -J secret_plan -D /srv/secret_dir --comment hunter2 --export "
                  "A=hunter2 --mail-user ada@example.org --wrap 'echo hunter2'")
                .section('\n', -1);
        const QString file = m_cli.folder.filePath("snapshot.json.gz");
        m_cli.json({"snapshot", "-c", "slurm", "--output", file});
        const QString text = textOf(must(readSnapshotFile(file)));
        for (const char* secret : {"alice", "hunter2", "secret_", "ada@", "research"})
            QVERIFY2(!text.contains(secret), qPrintable(text.mid(text.indexOf(secret) - 100, 200)));
        QCOMPARE(m_cli.json({"why", "--snapshot", file, job}).column("findings", "rule").value(0), "why.user-hold");

        m_cli.json({"snapshot", "-c", "slurm", "--output", file, "--keep-names"});
        QVERIFY(!textOf(must(readSnapshotFile(file))).contains("hunter2"));
        VERIFY_CONTAINS(m_cli.run({"why", "--snapshot", file, job}).out, "(secret_plan) of alice");
    }

    void namesTheCauseOnSlurm_data() { addRows(slurmFaults); }
    void namesTheCauseOnSlurm()
    {
        QFETCH(const int, index);
        lab::reset();
        verifyNamed("slurm", slurmFaults[index]);
    }

    void namesTheCauseOnGridEngine_data() { addRows(gridEngineFaults); }
    void namesTheCauseOnGridEngine()
    {
        QFETCH(const int, index);
        SKIP_IF_ONLY_FOR_SLURM();
        lab::resetGridEngine();
        verifyNamed("gridengine", gridEngineFaults[index]);
    }

    void showsGridEnginesFactors()
    {
        SKIP_IF_ONLY_FOR_SLURM();
        lab::resetGridEngine();
        stage("qconf -ssconf | sed 's/^weight_priority .*/weight_priority 1/' >scratch/weights; qconf -Msconf "
              "scratch/weights");
        const QStringList ids = stage("qmod -d all.q >/dev/null; task -p -500; task").split('\n');
        QVERIFY(eventually([&] {
            return m_cli.run(QStringList{"priority", "-c", "gridengine"} + ids)
                .out.contains("one factor: POSIX priority");
        }));
        lab::resetGridEngine();
    }
};

DECK_SUITE(DiagnoseLabTest);

} // namespace deck::test

#include "DiagnoseLabTest.moc"
