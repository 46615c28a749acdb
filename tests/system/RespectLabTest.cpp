#include "support/Lab.h"
#include "support/StagedFaults.h"

#include <QJsonArray>

namespace deck::test {

/// What others did on purpose stays, and what is hidden is not taken for absent. On real Slurm and Grid Engine.
class RespectLabTest : public QObject {
    Q_OBJECT

    static QString stage(const QString& line) { return lab::shell(stagingHelpers + line); }
    Reply run(const QString& line, int expected = 0) const { return m_cli->json(line.split(' '), expected); }

    /// Its probe hangs, once nodes are offline, for as long as scratch/hang exists.
    static std::unique_ptr<QProcess> startSearch(const Cli& cli, const QString& cluster, const QString& nodes)
    {
        return cli.start({"--json", "bisect", "-c", cluster, "--yes", "--repeat", "1", "--nodes", nodes,
                          "--probe-command",
                          R"(touch scratch/began.$$; while [ -e scratch/wait ]; do sleep 0.1; done
                             while [ -n "$CLUSTERDECK_EXCLUDED" ] && [ -e scratch/hang ]; do touch scratch/hung; sleep 0.1; done
                             case ,$CLUSTERDECK_INCLUDED, in *,n04,*|*,z3,*) exit 1; esac)"});
    }

    static void setPrivateData(const QString& value)
    {
        lab::shell(QString("sed -i '/^PrivateData/d' /etc/slurm/slurm.conf; "
                           "[ %1 = none ] || echo PrivateData=%1 >>/etc/slurm/slurm.conf; scontrol reconfigure; "
                           "until scontrol show config | grep -q '^PrivateData *= %1'; do sleep 0.1; done")
                       .arg(value));
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        lab::reset();
        m_cli = lab::connectedCli();
        m_cli->json(lab::addArguments("grid") + QStringList{"--scheduler", "gridengine"});
    }

    void clearingAllLiftsNoHold()
    {
        const QStringList ids = stage("job --begin now+1hour; running; scontrol requeuehold $id; echo $id").split('\n');
        run("job hold -c lab --yes " + ids[0]);
        QVERIFY(run("errors clear -c lab --all --yes")["plan"]["steps"].toArray().isEmpty());
        QCOMPARE(lab::shell("squeue -h -o %Q | sort -u"), "0");
        QCOMPARE(run("errors clear -c lab --yes --no-watch " + ids[0]).strings("cleared"), {ids[0]});
    }

    void aHoldOnAFailedLaunchOutlastsClearing()
    {
        const QString id = stage("mkdir scratch/broken; touch scratch/broken/n03; job -w n03; "
                                 "until squeue -h -o %r | grep -q held; do sleep 0.1; done");
        VERIFY_CONTAINS(run("job hold -c lab --yes " + id).err, "after an error");
        run("errors clear -c lab --all --yes --no-watch");
        QCOMPARE(lab::shell("squeue -h -o %Q"), "0");
        run("job release -c lab --yes " + id);
        QVERIFY(!run("errors clear -c lab --all --dry-run")["plan"]["steps"].toArray().isEmpty());
    }

    void theWordsOfAReasonComeFirst()
    {
        const Reply reply = m_cli->json({"node", "offline", "-c", "lab", "n01", "--reason", "kernel update", "--yes"});
        QVERIFY(lab::shell("sinfo -h -R").startsWith("kernel update"));
        QCOMPARE(lab::shell("sinfo -h -R -o %E"), "kernel update clusterdeck:" + reply["operation"].toString());
    }

    void aNodeTakenOfflineDuringASearchStaysOffline_data()
    {
        QTest::addColumn<QString>("cluster");
        QTest::addColumn<QString>("suspects");
        QTest::addColumn<QString>("node");
        QTest::newRow("slurm") << "lab"
                               << "n[01-04]"
                               << "n01";
        QTest::newRow("gridengine") << "grid"
                                    << "z[1-3]"
                                    << "z1";
    }

    void aNodeTakenOfflineDuringASearchStaysOffline()
    {
        QFETCH(const QString, cluster);
        QFETCH(const QString, suspects);
        QFETCH(const QString, node);
        lab::resetGridEngine();
        lab::shell("touch scratch/hang");
        const auto search = startSearch(*m_cli, cluster, suspects);
        lab::shell("until [ -e scratch/hung ]; do sleep 0.1; done");
        const Reply taken = m_cli->json({"node", "offline", "-c", cluster, node, "--reason", "DIMM swap", "--yes"});
        lab::shell("rm scratch/hang");
        const Reply verdict = Cli::finish(*search);
        QCOMPARE(verdict["outcome"], "found");
        QVERIFY(!verdict.out.contains("Every node"));

        const Reply offline = run("nodes --state offline -c " + cluster);
        QCOMPARE(offline.column("nodes", "name"), {node});
        QVERIFY(cluster == "grid" || offline.column("nodes", "reason").value(0).startsWith("DIMM swap"));
        run("undo --yes " + taken["operation"].toString());
        QCOMPARE(run("nodes --state offline -c " + cluster)["nodes"], QJsonArray());
    }

    void openingAQueueLeavesOfflineHostsDisabled()
    {
        lab::resetGridEngine();
        for (const char* line : {"node offline z2", "queue close all.q", "node offline z3", "queue open all.q",
                                 "thresholds set all.q np_load_avg=9 --enable"})
            run(line + QString(" -c grid --yes"));
        lab::awaitInstances("z1:0: z2:0:d z3:0:d");

        lab::shell("qmod -e all.q; qmod -d all.q@z1");
        VERIFY_CONTAINS(run("queue open all.q -c grid --yes").err, "stay disabled");
        const Reply named = run("thresholds set all.q@z1 --enable -c grid --yes");
        QCOMPARE(named["forecast"]["effects"][0]["direction"], "freed");
        QVERIFY(named["forecast"]["effects"][0]["after"].toString().startsWith("open"));
        lab::awaitInstances("z1:0: z2:0: z3:0:");
    }

    void aClosedQueueAndAnOfflineHostOutlastEachOther()
    {
        lab::resetGridEngine();
        const auto change = [&](const QString& line) { return run(line + " -c grid --yes")["operation"].toString(); };
        change("queue close all.q");
        const QString offline = change("node offline z2 z3");
        change("node online z2");
        lab::awaitInstances("z1:0:d z2:0:d z3:0:d");
        run("undo --yes " + offline);
        lab::awaitInstances("z1:0:d z2:0:d z3:0:d");
        change("queue open all.q");
        lab::awaitInstances("z1:0: z2:0: z3:0:");

        lab::shell("qmod -d all.q");
        change("node offline z2");
        change("queue open all.q");
        lab::awaitInstances("z1:0: z2:0:d z3:0:");
        change("node online z2");

        change("queue close all.q");
        lab::shell("qmod -e all.q; qmod -d all.q@z3");
        change("queue open all.q");
        lab::awaitInstances("z1:0: z2:0: z3:0:d");
    }

    void aQueueIsSwitchedWhileAllItsHostsAreOffline()
    {
        lab::resetGridEngine();
        const auto change = [&](const QString& line) { return run(line + " -c grid --yes")["operation"].toString(); };
        for (const char* line : {"node offline z[1-3]", "queue close all.q", "node online z1"})
            change(line);
        lab::awaitInstances("z1:0:d z2:0:d z3:0:d");
        for (const char* line : {"node offline z1", "queue open all.q", "node online z2"})
            change(line);
        lab::awaitInstances("z1:0:d z2:0: z3:0:d");

        const QString online = change("node online z1");
        change("queue close all.q");
        run("undo --yes " + online);
        change("queue open all.q");
        lab::awaitInstances("z1:0:d z2:0: z3:0:d");
    }

    void whatOthersDisabledInASecondQueueStays()
    {
        lab::resetGridEngine();
        lab::shell("qconf -sq all.q | sed 's/^qname .*/qname b.q/' >scratch/b.q; qconf -Aq scratch/b.q; qmod -d b.q");
        const auto tidy = qScopeGuard([] { lab::shell("qconf -dq b.q"); });
        const auto disabled = [] { return lab::shell(R"(qselect -qs d | sed 's/@\(z.\).*/@\1/' | sort | xargs)"); };
        run("node offline z2 -c grid --yes");
        VERIFY_CONTAINS(run("node online z2 -c grid --yes").err, "b.q@z2");
        QCOMPARE(disabled(), "b.q@z1 b.q@z2 b.q@z3");
        run("queue open b.q -c grid --yes");
        QCOMPARE(disabled(), "");

        run("queue close b.q -c grid --yes");
        lab::shell("qmod -d '*@z2'");
        run("queue open b.q -c grid --yes");
        QCOMPARE(disabled(), "all.q@z2 b.q@z2");
    }

    void aQueueThatIsClosedDuringASearchStaysClosed()
    {
        lab::resetGridEngine();
        lab::shell("touch scratch/hang");
        const auto search = startSearch(*m_cli, "grid", "z[1-3]");
        lab::shell("until [ -e scratch/hung ]; do sleep 0.1; done");
        run("queue close all.q -c grid --yes");
        lab::shell("rm scratch/hang");
        QVERIFY(Cli::finish(*search)["outcome"] != "found");
        lab::awaitInstances("z1:0:d z2:0:d z3:0:d");
        run("queue open all.q -c grid --yes");
        lab::awaitInstances("z1:0: z2:0: z3:0:");
    }

    void aQueueThatIsClosedDuringARollStaysClosed()
    {
        lab::resetGridEngine();
        const auto roll =
            m_cli->start({"--json", "node", "reboot", "-c", "grid", "z1", "--no-reboot", "--no-health-check", "--yes",
                          "--command", "until [ -e " + lab::shell("echo ~/scratch/go") + " ]; do sleep 0.1; done"});
        lab::awaitInstances("z1:0:d z2:0: z3:0:");
        run("queue close all.q -c grid --yes");
        lab::shell("touch scratch/go");
        Cli::finish(*roll);
        lab::awaitInstances("z1:0:d z2:0:d z3:0:d");
        run("queue open all.q -c grid --yes");
        lab::awaitInstances("z1:0: z2:0: z3:0:");
    }

    void ofTwoSearchesThatStartTogetherOneIsRefused_data()
    {
        QTest::addColumn<bool>("sharesFolder");
        QTest::newRow("one data folder") << true;
        QTest::newRow("two data folders") << false;
    }

    void ofTwoSearchesThatStartTogetherOneIsRefused()
    {
        QFETCH(const bool, sharesFolder);
        const std::unique_ptr<Cli> other = lab::connectedCli();
        lab::shell("touch scratch/wait scratch/hang");
        const std::array searches{startSearch(*m_cli, "lab", "n[01-08]"),
                                  startSearch(sharesFolder ? *m_cli : *other, "lab", "n[04-16]")};
        if (!sharesFolder)
            lab::shell("until [ $(ls scratch | grep -c began) = 2 ]; do sleep 0.1; done");
        lab::shell("rm scratch/wait");
        const auto hasEnded = [](const auto& search) { return search->state() == QProcess::NotRunning; };
        QVERIFY(eventually([&] { return std::ranges::any_of(searches, hasEnded); }));
        lab::shell("rm scratch/hang");
        QCOMPARE(QSet({Cli::finish(*searches[0]).status, Cli::finish(*searches[1]).status}), QSet({0, 4}));
        QCOMPARE(lab::shell("sinfo -h -R"), "");
    }

    void aSecondSearchIsRefusedOnGridEngineToo()
    {
        lab::resetGridEngine();
        lab::shell("touch scratch/hang");
        const auto first = startSearch(*m_cli, "grid", "z[1-3]");
        lab::shell("until [ -e scratch/hung ]; do sleep 0.1; done");
        QCOMPARE(Cli::finish(*startSearch(*m_cli, "grid", "z[1-3]")).status, 4);
        lab::shell("rm scratch/hang");
        QCOMPARE(Cli::finish(*first).strings("culprits"), {"z3"});
    }

    void aSearchSparesSmallPartitionsAndReservations()
    {
        lab::shell("scontrol create partitionname=secret nodes=n[05-06] hidden=yes; scontrol create reservation "
                   "reservationname=course start=now duration=60 nodes=n[07-08] users=bob");
        const auto tidy = qScopeGuard([] { lab::shell("scontrol delete partitionname=secret"); });
        const Reply reply = m_cli->json({"bisect", "-c", "lab", "--yes", "--probe-command", lab::probeFor({"n06"})});
        QCOMPARE(reply.strings("culprits"), {"n06"});
        for (const auto& probe : reply["evidence"].toArray()) {
            const QStringList offline = probe[u"excluded"].toVariant().toStringList();
            QVERIFY(!(offline.contains("n05") && offline.contains("n06")) &&
                    !(offline.contains("n07") && offline.contains("n08")));
        }
        VERIFY_CONTAINS(reply.err, "reservation course (n[07-08])");
        VERIFY_CONTAINS(reply.err, "secret (n[05-06])");
    }

    void hiddenNodesAreExplainedOrReadThroughSudo()
    {
        setPrivateData("nodes");
        const auto tidy = qScopeGuard([] { setPrivateData("none"); });
        m_cli->json(lab::addArguments("plain", "guest") + QStringList{"--scheduler", "slurm"});
        VERIFY_CONTAINS(run("nodes -c plain", 1).err, "PrivateData");
        m_cli->json(lab::addArguments("sudoer", "guest") + QStringList{"--sudo", "--scheduler", "slurm"});
        QCOMPARE(run("nodes -c sudoer").column("nodes", "name"), run("nodes -c lab").column("nodes", "name"));
    }

    void aPartialViewIsStatedAndRetiresNothing()
    {
        REQUIRE_MOTO();
        setPrivateData("jobs");
        const auto tidy = qScopeGuard([] { setPrivateData("none"); });
        const QString hidden = stage("running --uid bob -w n09; scontrol suspend $id; echo $id");
        lab::makeGroup({"n09"});
        m_cli->json(lab::addArguments("alice", "alice") + QStringList{"--sudo"});
        run("autoscale setup -c alice --aws-region eu-west-1 --aws-endpoint " + lab::awsEndpoint());
        const QString before = lab::groupState();
        VERIFY_CONTAINS(run("autoscale retire -c alice n09 --yes", 4).err, "PrivateData");
        QCOMPARE(lab::groupState(), before);

        VERIFY_CONTAINS(run("jobs -c alice")["partial"].toString(), "squeue");
        const Reply diagnosis = run("diagnose -c alice");
        QCOMPARE(diagnosis["complete"], false);
        VERIFY_CONTAINS(diagnosis.strings("notes").join(' '), "PrivateData");
        const QString report = "report run usage -c alice --output " + m_cli->folder.filePath("usage.csv");
        for (const char* option : {"", " --offline"})
            VERIFY_CONTAINS(run(report + option).strings("warnings").join(' '), "PrivateData");

        // This account may run anything through sudo.
        m_cli->json(lab::addArguments("guest", "guest") + QStringList{"--sudo", "--scheduler", "slurm"});
        const Reply whole = run("jobs -c guest");
        QVERIFY(!whole.json.contains("partial"));
        QCOMPARE(whole["jobs"], run("jobs -c lab")["jobs"]);
        QCOMPARE(whole.column("jobs", "id"), {hidden});
        QCOMPARE(run("diagnose -c guest")["complete"], true);
    }

    void whatCannotBeReadIsNamed()
    {
        stage("job --begin now+1hour");
        lab::shell(
            R"(printf '#!/bin/sh\n[ "$2" != job ] || exit 1\nexec /usr/bin/scontrol "$@"\n' >scratch/scontrol; chmod +x scratch/scontrol)");
        m_cli->json(lab::addArguments("broken") + QStringList{"--setup", "PATH=~/scratch:$PATH"});
        const Reply reply =
            m_cli->run({"diagnose", "-c", "broken", "--mute", "node.load-without-jobs,health.disk-full"});
        VERIFY_CONTAINS(reply.out, "Not checked: why job");
        QVERIFY(!reply.out.contains("No problem was found"));
    }

    void jobsThatAskForDifferentThingsGetTheirOwnVerdicts()
    {
        const QStringList ids = stage("job --mem 1G --begin now+1hour; job --mem 1G --begin now+1hour").split('\n');
        lab::shell("scontrol update jobid=" + ids[1] +
                   " minmemorynode=99000; until [ $(squeue -h -o %r | grep -c BeginTime) = 2 ]; do sleep 0.1; done");
        const Reply reply = run("diagnose -c lab");
        const qsizetype never = reply.column("findings", "rule").indexOf("jobs.can-never-start");
        QCOMPARE(reply["findings"][never]["subjects"].toVariant().toStringList(), {ids[1]});
    }
};

DECK_SUITE(RespectLabTest);

} // namespace deck::test

#include "RespectLabTest.moc"
