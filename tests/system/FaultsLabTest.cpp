#include "changes/Operation.h"
#include "history/Database.h"
#include "procedures/NodeActions.h"
#include "support/Cli.h"
#include "support/LabCluster.h"
#include "support/Sandbox.h"

namespace deck::test {

/// Mishaps in the middle of real changes. A wrapper in front of scontrol and qconf brings them about.
class FaultsLabTest : public QObject {
    Q_OBJECT

    static QStringList words(const QString& line) { return line.split(' '); }

    /// At the change with that number, the wrapper runs `line` in place of "$real".
    static void strike(int step, const QString& line)
    {
        const QString script =
            "#!/bin/sh\nreal() { /usr/bin/${0##*/} \"$@\"; }\n"
            "case $1 in update|-[madr]attr|-purge|-d|-e) echo >>scratch/count;; *) real \"$@\"; exit;; esac\n"
            "if [ $(wc -l <scratch/count) = %1 ]; then touch scratch/struck; %2; else real \"$@\"; fi";
        lab::shell("mkdir -p scratch/bin; rm -f scratch/count scratch/struck scratch/hung; for name in scontrol qconf "
                   "qmod; do printf %s " +
                   quoteForPosix(script.arg(step).arg(line)) + " >scratch/bin/$name; chmod +x scratch/bin/$name; done");
    }

    static bool exists(const QString& name) { return QFile::exists(lab::file("home/root/scratch/" + name)); }

    static QString picture()
    {
        return lab::shell(
            "sinfo -hNo '%N %T %E' | tr -d '*'; scontrol -o show partition; qconf -sq all.q; qselect -qs d || true");
    }

    std::unique_ptr<QProcess> startAndHang(const QString& line, const QString& then = {}) const
    {
        strike(1, "touch scratch/hung; while [ -e scratch/hung ]; do sleep 0.1; done; " + then + " real \"$@\"");
        auto process = m_cli->start(words(line + " --yes --json"));
        lab::shell("until [ -e scratch/hung ]; do sleep 0.1; done");
        return process;
    }

    std::unique_ptr<Cli> m_cli;
    QString m_before;

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_LAB();
        lab::resetGridEngine();
    }

    void init()
    {
        lab::reset();
        m_before = picture();
        m_cli = std::make_unique<Cli>();
        const QStringList wrapped{"--setup", "PATH=$PWD/scratch/bin:$PATH"};
        m_cli->json(lab::addArguments("lab") + wrapped);
        m_cli->json(lab::addArguments("ge") + wrapped + words("--scheduler gridengine"));
    }

    void cleanup() { QCOMPARE(picture(), m_before); }

    void sweep_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("mishap");
        const QMap<QString, QString> mishaps{{"cut", "real \"$@\"; kill -9 $PPID"},
                                             {"fail", "exit 1"},
                                             {"kill", "real \"$@\"; touch scratch/hung; sleep 600"}};
        const QList<std::pair<QString, QList<int>>> samples{
            {"bisect -c lab --nodes n[01-04] --probe-command scratch/probe", {1, 2, 3}},
            {"thresholds set -c ge all.q np_load_avg=7,5 slots=3", {1, 2}},
            {"node offline -c lab n[01-02]", {1}}};
        for (const auto& [change, steps] : samples) {
            for (const int step : steps) {
                for (const auto& [name, line] : mishaps.asKeyValueRange())
                    QTest::addRow("%s %s %d", qPrintable(name), qPrintable(change.section(' ', 0, 0)), step)
                        << change << step << line;
            }
        }
    }

    void sweep()
    {
        QFETCH(QString, change);
        QFETCH(int, step);
        QFETCH(QString, mishap);
        lab::shell("printf %s " + quoteForPosix("#!/bin/bash\n" + lab::probeFor({"n03"})) +
                   " >scratch/probe; chmod +x scratch/probe");
        strike(step, mishap);
        const auto process = m_cli->start(words(change + " --yes"));
        QVERIFY(eventually([&] { return process->state() == QProcess::NotRunning || exists("hung"); }));
        process->kill();
        process->waitForFinished();
        QVERIFY(exists("struck"));

        m_cli->json(words("recover --yes"));
        const QJsonValue operation = m_cli->json({"history"})["operations"][0];
        QVERIFY(QStringList({"done", "failed", "restored"}).contains(operation["status"].toString()));
        if (operation["status"] == "done" && !change.startsWith("bisect")) {
            QVERIFY(picture() != m_before);
            m_cli->json({"undo", operation["operation"].toString(), "--yes"});
        }
    }

    void aHungCommandEndsAtItsDeadline()
    {
        strike(1, "sleep 603");
        const Cluster cluster = lab::open(m_cli->folder.path());
        Plan plan = must(planOffline(cluster, {"n01"}, {}, {}));
        plan.steps.first().command.timeout = 2s;
        VERIFY_CONTAINS(mustFail(ErrorKind::TimedOut, applyPlan(cluster, plan, {})).advice, "Recover operation");
        QVERIFY(eventually([] { return lab::shell("pgrep -cfx 'sleep 603' || true") == "0"; }));
        QCOMPARE(m_cli->json(words("recover --yes")).strings("recovered"), {plan.id.text});
    }

    void aBisectionOutlastsARestartOfTheController()
    {
        const auto process = startAndHang("bisect -c lab --nodes n[01-02] --probe-command false");
        lab::control({"controller", "stop"});
        lab::shell("rm scratch/hung");
        lab::control({"controller", "start"});
        const Reply reply = Cli::finish(*process);
        QVERIFY2(reply.status == 0, qPrintable(reply.err));
    }

    void nothingIsSentWhileTheDatabaseIsLocked()
    {
        must(Database(m_cli->folder.filePath("history.sqlite")).write([&](Sql&) {
            VERIFY_CONTAINS(m_cli->json(words("node offline -c lab n01 --yes"), 1).err, "database is locked");
        }));
    }

    void nothingIsSentOrLostWhileTheDiskIsFull()
    {
        const QString cli = quoteForPosix(Cli::program()) + " --data-dir scratch/disk/data ";
        const QString said = lab::shell("mkdir scratch/disk && mount -t tmpfs -o size=2m none scratch/disk && " + cli +
                                        "cluster add here --local && "
                                        "! cat /dev/zero >scratch/disk/filler && ! " +
                                        cli +
                                        "node offline -c here n01 --yes 2>&1 && "
                                        "rm scratch/disk/filler && " +
                                        cli + "cluster test here");
        VERIFY_CONTAINS(said, "free space");
        QVERIFY(!said.contains("damaged"));
    }

    void theConsoleAndTheCommandLineShareOneJournal()
    {
        const Cluster console = lab::open(m_cli->folder.path());
        const Plan overtaken = must(planOffline(console, hosts("n[01-02]"), {}, {}));
        const auto process = startAndHang("node offline -c lab n01");
        QCOMPARE(must(console.journal().unfinished()).value(0).status, OperationStatus::Running);
        lab::shell("rm scratch/hung");
        const QString id = Cli::finish(*process)["operation"].toString();
        VERIFY_CONTAINS(mustFail(ErrorKind::Stale, applyPlan(console, overtaken, {})).message, id);
        m_cli->json({"undo", id, "--yes"});
    }

    void anotherWorkstationRestoresWhatOneLeft()
    {
        const QString lasting =
            m_cli->json(words("node offline -c lab n09 --reason fan --yes"))["operation"].toString();
        strike(1, "real \"$@\"; touch scratch/hung; sleep 600");
        const auto process = m_cli->start(words("bisect -c lab --nodes n[01-04] --probe-command false --yes"));
        QVERIFY(eventually([] { return exists("hung"); }));
        process->kill();
        process->waitForFinished();

        const Cli other;
        other.json(lab::addArguments("lab"));
        VERIFY_CONTAINS(other.json(words("bisect -c lab --probe-command false --yes"), 4).err, "another workstation");
        QVERIFY(other.json(words("diagnose -c lab")).column("findings", "rule").contains("operation.foreign"));
        QCOMPARE(other.json(words("recover -c lab --foreign --yes"))["foreign"].toArray().size(), 2);
        QCOMPARE(lab::shell("sinfo -ht drain -o %N"), "n09");
        other.json(words("recover -c lab --operation 00000000 --yes"), 2);
        other.json(words("recover -c lab --yes --operation " + lasting));
        // Should the first come back, it finds nothing left to do.
        QVERIFY(m_cli->json(words("recover --yes"))["plan"]["steps"].toArray().isEmpty());
    }
};

DECK_SUITE(FaultsLabTest);

} // namespace deck::test

#include "FaultsLabTest.moc"
