#include "base/HostList.h"
#include "support/Cli.h"
#include "support/Lab.h"

namespace deck::test {

/// Bisection from the command line, against the real daemons. After each test the cluster must be as it was.
class BisectLabTest : public QObject {
    Q_OBJECT

    static QStringList arguments(const QStringList& options)
    {
        return QStringList{"bisect", "-c", "lab", "--yes"} + options;
    }
    Reply bisect(const QStringList& options, int expected = 0) const
    {
        return m_cli->json(arguments(options), expected);
    }

    /// Starts a run, and returns once its probe hangs with nodes offline. Removing scratch/hang lets it go on.
    std::unique_ptr<QProcess> startAndHang(const QString& culprit) const
    {
        lab::shell("touch scratch/hang");
        auto process = m_cli->start(arguments(
            {"--json", "--nodes", "n[01-09]", "--probe-command",
             R"(while [ -n "$CLUSTERDECK_EXCLUDED" ] && [ -e scratch/hang ]; do touch scratch/hung; sleep 0.1; done; )" +
                 lab::probeFor({culprit})}));
        lab::shell("until [ -e scratch/hung ]; do sleep 0.1; done");
        return process;
    }

    std::unique_ptr<Cli> m_cli;
    QString m_before;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        lab::reset();
        lab::drainAsSomebodyElse();
        m_before = lab::sinfo();
        m_cli = lab::connectedCli();
    }

    void cleanup()
    {
        QCOMPARE(lab::sinfo(), m_before);
        QCOMPARE(lab::shell("squeue -h -o %j | grep clusterdeck || true"), "");
    }

    void findsTwoCulpritsWithinTheCap()
    {
        QStringList culprits{lab::randomNode({"n05"})};
        culprits << lab::randomNode({"n05", culprits[0]});
        culprits.sort();
        const Reply reply = bisect(
            {"--probe-command", "sinfo -h -N -p batch -t drain | wc -l >>scratch/drained; " + lab::probeFor(culprits)});
        QCOMPARE(reply["outcome"], "found");
        QCOMPARE(reply.strings("culprits"), culprits);
        QCOMPARE(lab::shell("wc -l <scratch/drained").toInt(), reply["probes"].toInt());
        QCOMPARE_LE(lab::shell("sort -n scratch/drained | tail -1").toInt(), 1 + 16);
    }

    void pairsFindTwoNodesThatFailAndOneThatIsSlow()
    {
        const QString failing = lab::randomNode({"n05"});
        const QString alsoFailing = lab::randomNode({"n05", failing});
        // A node is called slow only if a similar node has passed, and only these two nodes have GPUs.
        const QString slow = lab::randomNode({"n05", "n31", "n32", failing, alsoFailing});
        const QString test = QString("case $SLURMD_NODENAME in %1|%2) echo no route; exit 3;; %3) echo Bandwidth: "
                                     "6.1;; *) echo Bandwidth: 24.3;; esac")
                                 .arg(failing, alsoFailing, slow);
        // A busy machine would blur times.
        const Reply reply = bisect({"--pairs", "--probe-job", test, "--figure", "Bandwidth:"});
        QCOMPARE(reply.strings("culprits"), sortedNaturally({failing, alsoFailing, slow}));
        QCOMPARE(reply.strings("slow"), {slow});
        QCOMPARE(reply["median"], 24.3);
    }

    void cancellingPairsCancelsTheirJobs()
    {
        const auto process =
            m_cli->start(arguments({"--json", "--pairs", "--nodes", "n[06-09]", "--probe-job", "sleep 600"}));
        lab::shell("until [ $(squeue -h -t running -o %j | grep -c clusterdeck) = 2 ]; do sleep 0.1; done");
        process->terminate();
        QCOMPARE_NE(Cli::finish(*process).status, 0);
        lab::shell("while squeue -h | grep -q .; do sleep 0.1; done");
    }

    void findsANodeWhoseSymptomComesAndGoes()
    {
        const QString culprit = lab::randomNode({"n05"});
        const Reply reply = bisect({"--probe-command", lab::flakyProbeFor(culprit)});
        QCOMPARE(reply.strings("culprits"), {culprit});
        QCOMPARE_GE(reply["confidence"].toDouble(), 0.99);
        VERIFY_CONTAINS(reply.err, "Most likely so far: " + culprit);
    }

    void blamesNoneWhenNoNodeIsAtFault()
    {
        QCOMPARE(bisect({"--probe-command", "true"})["outcome"], "not-reproduced");
        const Reply reply = bisect({"--probe-command", "false"});
        QCOMPARE(reply["outcome"], "inconclusive");
        QCOMPARE(reply["culprits"], QJsonArray());
    }

    void recoversAfterBeingKilled()
    {
        const auto process = startAndHang("n07");
        QVERIFY(m_cli->json({"recover", "--yes"})["operation"].isNull());
        process->kill();
        process->waitForFinished();
        QVERIFY(lab::sinfo() != m_before);

        VERIFY_CONTAINS(m_cli->json({"queues", "-c", "lab"}).err, "was interrupted");
        bisect({"--probe-command", "true"}, 4);
        m_cli->json({"recover", "-c", "lab"}, 4);
        m_cli->json({"recover", "-c", "lab", "--yes"});
        QCOMPARE(m_cli->json({"history"}).column("operations", "status"), {"restored"});
    }

    void resumesAfterBeingKilled()
    {
        const auto process = startAndHang("n07");
        process->kill();
        process->waitForFinished();
        lab::shell("rm scratch/hang");
        const Reply reply = m_cli->json({"recover", "--resume", "--yes"});
        QCOMPARE(reply.strings("culprits"), {"n07"});
        QCOMPARE(reply["probes"], 8);
    }

    void restoresOnCtrlC()
    {
        const auto process = startAndHang("n07");
        QProcess::execute("kill", {"-INT", QString::number(process->processId())});
        const Reply reply = Cli::finish(*process);
        QCOMPARE(reply.status, 1);
        QCOMPARE(reply["error"]["kind"], "cancelled");
    }

    void leavesADrainMadeDuringTheRun()
    {
        const auto process = startAndHang("n07");
        lab::shell("scontrol update nodename=n02,n08 state=drain reason=meanwhile && rm scratch/hang");
        QCOMPARE(Cli::finish(*process).strings("culprits"), {"n07"});
        QCOMPARE(lab::shell("sinfo -h -p batch -n n02,n08 -o '%T %E'"), "drained meanwhile");
        lab::shell("scontrol update nodename=n02,n08 state=resume; until [ $(sinfo -h -n n02,n08 -p batch -o %T) = "
                   "idle ]; do sleep 0.1; done");
    }

    void survivesACutConnection()
    {
        const Reply reply = bisect(
            {"--nodes", "n[01-04]", "--probe-command",
             R"([ -z "$CLUSTERDECK_EXCLUDED" ] || ! mkdir scratch/cut || kill -9 $PPID; )" + lab::probeFor({"n02"})});
        QCOMPARE(reply.strings("culprits"), {"n02"});
        QCOMPARE(reply.column("evidence", "reading").count("cannot-tell"), 1);
    }

    void abortsOnAMisspeltProbe() { VERIFY_CONTAINS(bisect({"--probe-command", "no-such-probe"}, 1).err, "127"); }

    void keepsTheCulpritOfflineUntilUndone()
    {
        const Reply reply =
            bisect({"--nodes", "n[01-02]", "--keep-culprits-offline", "--probe-command", lab::probeFor({"n02"})});
        VERIFY_CONTAINS(lab::shell("sinfo -h -n n02 -o '%T %E'"),
                        "drained culprit found by bisection clusterdeck:" + reply["operation"].toString());
        m_cli->json({"undo", reply["operation"].toString(), "--yes"});
    }

    void neverKillsARunningJob()
    {
        const QString job =
            lab::shell("sbatch --parsable -o /dev/null -w n01 --wrap 'until [ -e scratch/end ]; do sleep 0.1; done'");
        QVERIFY(eventually([] { return lab::shell("squeue -h -o %T") == "RUNNING"; }));
        const QStringList options{"--nodes", "n[01-02]", "--probe-command", lab::probeFor({"n01"})};
        QCOMPARE(bisect(options).strings("culprits"), {"n01"});
        VERIFY_CONTAINS(bisect(options + QStringList{"--wait-empty", "1s"})["explanation"].toString(),
                        "still running on n01");

        const auto waiting = m_cli->start(arguments(options + QStringList{"--wait-empty", "10m", "--json"}));
        lab::shell("until [ $(sinfo -h -n n01 -p batch -o %T) = draining ]; do sleep 0.1; done; touch scratch/end");
        QCOMPARE(Cli::finish(*waiting).strings("culprits"), {"n01"});
        QCOMPARE(lab::shell("squeue -h -t all -o %T -j " + job), "COMPLETED");
    }

    void gentlyFindsTheNodeOnWhichAJobFails()
    {
        const QString culprit = lab::randomNode({"n05"});
        const Reply reply = bisect({"--gentle", "--probe-job", "test $SLURMD_NODENAME != " + culprit + " || exit 127"});
        QCOMPARE(reply.strings("culprits"), {culprit});
        QCOMPARE_LE(reply["probes"].toInt(), 10);
        QVERIFY(m_cli->json({"history", reply["operation"].toString()})
                    .column("steps", "command")
                    .filter("scontrol")
                    .isEmpty());
    }

    void gentlyFindsTheNodeOnWhichAJobCrawls()
    {
        const Reply reply =
            bisect({"--gentle", "--repeat", "1", "--nodes", "n[01-02]", "--slow-after", "5s", "--job-placement", "once",
                    "--probe-job", "srun sh -c 'test $SLURMD_NODENAME != n02 || sleep 600'"});
        QCOMPARE(reply.strings("culprits"), {"n02"});
    }

    /// Slurm has no such fault of its own, so a wrapper around sbatch throttles arrays while n03 is online.
    void findsTheNodeThatStarvesASweep()
    {
        lab::shell(R"(cat >scratch/sbatch <<'END'
#!/bin/bash
sinfo -h -n n03 -o %t | grep -q ^dr || set -- "${@/--array=1-6/--array=1-6%1}"
exec /usr/bin/sbatch "$@"
END
chmod +x scratch/sbatch)");
        m_cli->json(lab::addArguments("starved") + QStringList{"--setup", "PATH=~/scratch:$PATH"});
        const Reply reply = m_cli->json({"bisect", "-c", "starved", "--yes", "--repeat", "1", "--nodes", "n[03-04]",
                                         "--probe-cores", "6", "--cores-within", "5s"});
        QCOMPARE(reply.strings("culprits"), {"n03"});
        QCOMPARE(reply.column("evidence", "detail").first(), "the sweep got 1 of 6 cores");
    }

    void aSweepThatCannotFitIsNoSymptom()
    {
        const Reply reply = bisect({"--probe-cores", "40", "--job-queue", "debug"});
        QCOMPARE(reply.column("evidence", "reading"), QStringList(3, "cannot-tell"));
    }

    void recoveryCancelsAProbeJob()
    {
        const auto process = m_cli->start(arguments({"--nodes", "n[01-02]", "--probe-job", "sleep 600"}));
        QVERIFY(eventually([] { return lab::shell("squeue -h -o %T") == "RUNNING"; }));
        process->kill();
        process->waitForFinished();
        m_cli->json({"recover", "--yes"});
    }
};

DECK_SUITE(BisectLabTest);

} // namespace deck::test

#include "BisectLabTest.moc"
