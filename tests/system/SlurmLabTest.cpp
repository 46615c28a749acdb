#include "site/Command.h"
#include "support/Cli.h"
#include "support/Lab.h"

namespace deck::test {

/// The Slurm back end through the command line, against the real daemons.
class SlurmLabTest : public QObject {
    Q_OBJECT

    QJsonValue node(const QString& name) const
    {
        const Reply reply = m_cli->json({"nodes", "-c", "lab"});
        return reply["nodes"][reply.column("nodes", "name").indexOf(name)];
    }

    Reply change(const QString& verb, const QString& nodes, int expected = 0, const QString& cluster = "lab") const
    {
        return m_cli->json({"node", verb, "-c", cluster, nodes, "--yes"}, expected);
    }

    void undo(const Reply& reply, int expected = 0) const
    {
        m_cli->json({"undo", reply["operation"].toString(), "--yes"}, expected);
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        lab::reset();
        m_cli = lab::connectedCli();
    }

    void detectsTheScheduler()
    {
        const Reply reply = m_cli->json({"cluster", "test", "lab"});
        QCOMPARE(reply["scheduler"], "slurm");
        QCOMPARE(reply["version"], lab::shell("sinfo -V").section(' ', 1));
        // Slurm 22.05 hides the cloud nodes while they are powered down.
        QCOMPARE(reply["node_count"], lab::nodeCount());
    }

    void readsNodesQueuesAndReservations()
    {
        lab::drainAsSomebodyElse();
        lab::shell("sbatch -o /dev/null -w n31 -n 3 --gres=gpu:1 --wrap 'sleep 600' && scontrol create reservation "
                   "reservationname='fw update' start=now+7days duration=60 nodes=n[01-02] users=root flags=maint");
        QVERIFY(eventually([&] { return node("n31")["state"] == "mixed"; }));
        const QJsonValue busy = node("n31");
        QCOMPARE(busy["cores"], 8);
        QCOMPARE(busy["cores_in_use"], 3);
        QCOMPARE(busy["memory_mib"], 16000);
        QCOMPARE(busy["gpus"], 2);
        QCOMPARE(busy["gpus_in_use"], 1);
        QCOMPARE(busy["features"], QJsonArray({"gpu", "large"}));
        QVERIFY(busy["load"].isDouble());
        QCOMPARE(node("n05")["reason"], "DIMM B2: do not resume [ticket 7]");

        const Reply queues = m_cli->json({"queues", "-c", "lab"});
        QCOMPARE(queues.column("queues", "nodes"), QStringList({"n[01-32]", "n[01-04]", "c[1-4]"}));
        QCOMPARE(queues["queues"][1]["time_limit"], 1800);
        QCOMPARE(m_cli->json({"reservations", "-c", "lab"}).column("reservations", "name"), {"fw update"});
    }

    void jobNamesComeBackExactly()
    {
        QStringList names{"a|b|c",
                          "two\nlines\n",
                          R"(it's "quoted" \ $HOME)",
                          "<b>bold</b> &lt; %2",
                          "計算ジョブ задача 🙂",
                          " padded ",
                          "\x1f\x1e\x1b[31m",
                          "(null)",
                          "\n99|99|N/A|RUNNING"};
        for (const QString& name : names)
            lab::shell("sbatch -H -o /dev/null --wrap true -J " + quoteForPosix(name));
        QStringList listed = m_cli->json({"jobs", "-c", "lab"}).column("jobs", "name");
        listed.sort();
        names.sort();
        QCOMPARE(listed, names);

        const QString table = m_cli->run({"jobs", "-c", "lab"}).out;
        QCOMPARE(table.count('\n'), names.size() + 1);
        QVERIFY(!table.contains('\x1b'));
    }

    void foldsAndExpandsArrays()
    {
        // The second range is too long for squeue's default of 64 characters.
        const QString id =
            lab::shell("sbatch --parsable -o /dev/null --wrap 'sleep 600' --array=1-3,$(seq -s, 10 7 400),999%2");
        QVERIFY(eventually([] { return lab::shell("squeue -h -t R | wc -l") == "2"; }));
        const Reply folded = m_cli->json({"jobs", "-c", "lab"});
        QCOMPARE(folded.column("jobs", "id"), {id});
        QCOMPARE(folded["jobs"][0]["tasks_by_state"], QJsonObject({{"running", 2}, {"pending", 58}}));

        QStringList ids = m_cli->json({"jobs", "-c", "lab", "--expand"}).column("jobs", "id");
        ids.sort();
        QCOMPARE(ids, lab::shell("squeue -r -h -o %i | LC_ALL=C sort").split('\n'));
    }

    void ignoresVariablesThatChangeOutput()
    {
        lab::shell("sbatch -H -o /dev/null --wrap true");
        m_cli->json(
            lab::addArguments("odd") +
            QStringList{"--setup", "echo hi; export SQUEUE_USERS=nobody SLURM_TIME_FORMAT=relative TZ=Asia/Tokyo"});
        QCOMPARE(m_cli->json({"jobs", "-c", "odd"})["jobs"], m_cli->json({"jobs", "-c", "lab"})["jobs"]);
    }

    void drainsAndUndoes()
    {
        lab::drainAsSomebodyElse();
        const QString before = lab::sinfo();
        const QString reason = R"(it's $(id) "ü")";
        const Reply drained = m_cli->json({"node", "offline", "-c", "lab", "n[04-06]", "--reason", reason, "--yes"});
        QCOMPARE(lab::shell("sinfo -h -n n04 -o %E"), reason + " clusterdeck:" + drained["operation"].toString());
        undo(drained);
        QCOMPARE(lab::sinfo(), before);
    }

    void undoRestoresAnAwkwardReason()
    {
        lab::shell(R"(scontrol update nodename=n07 state=drain reason=$'""quoted" [a@b]\n second "line""')");
        const QString before = lab::shell("sinfo -h -n n07 -o '%T %E'");
        const Reply resumed = change("online", "n07");
        QCOMPARE(lab::shell("sinfo -h -n n07 -o %T"), "idle");
        undo(resumed);
        QCOMPARE(lab::shell("sinfo -h -n n07 -o '%T %E'"), before);
    }

    void refusesUndoOnceSomebodyHasTakenOver()
    {
        const Reply drained = change("offline", "n05");
        lab::drainAsSomebodyElse();
        const QString before = lab::sinfo();
        undo(drained, 4);
        QCOMPARE(lab::sinfo(), before);
    }

    void handlesDownNodes()
    {
        lab::shell("scontrol update nodename=n08 state=down reason=smoke");
        change("offline", "n08");
        QCOMPARE(node("n08")["reason"], "smoke");
        QCOMPARE(node("n08")["offline"], true);
        change("online", "n08");
        QCOMPARE(lab::shell("sinfo -h -n n08 -o %T"), "idle");
    }

    void leavesAFailingNodeAlone()
    {
        lab::shell("scontrol update nodename=n08 state=fail reason=DIMM");
        undo(change("offline", "n08"));
        QCOMPARE(lab::shell("sinfo -h -n n08 -o '%T %E'"), "fail DIMM");
        change("online", "n08");
        QCOMPARE(node("n08")["state"], "idle");
    }

    /// Slurm keeps a drain's reason when the node stops answering, and revives only nodes with its own.
    void handsBackANodeThatWentDownWhileDrained()
    {
        const Reply drained = change("offline", "n08");
        lab::shell("scontrol update nodename=n08 state=down reason=clusterdeck:" + drained["operation"].toString());
        undo(drained);
        QVERIFY(!node("n08")["reason"].toString().contains("clusterdeck"));
        QCOMPARE(node("n08")["offline"], false);
    }

    void aNodeMayReturnAsItIsHandedBack()
    {
        lab::shell(R"(mkdir -p scratch/bin && cat >scratch/bin/scontrol <<'END' && chmod +x scratch/bin/scontrol
#!/bin/sh
/usr/bin/scontrol "$@" || exit
case "$*" in *"Not responding") /usr/bin/scontrol update nodename=n08 state=resume ;; esac
END)");
        m_cli->json(lab::addArguments("quick") + QStringList{"--setup", "PATH=$HOME/scratch/bin:$PATH"});
        const Reply drained = change("offline", "n08", 0, "quick");
        lab::shell("scontrol update nodename=n08 state=down reason=clusterdeck:" + drained["operation"].toString());
        undo(drained);
        QCOMPARE(lab::shell("sinfo -h -N -p batch -n n08 -o %E"), "none");
    }

    void respectsRightsAndReadOnly()
    {
        m_cli->json(lab::addArguments("watch") + QStringList{"--read-only"});
        m_cli->json(lab::addArguments("plain", "alice"));
        m_cli->json(lab::addArguments("norule", "bob") + QStringList{"--sudo"});
        m_cli->json(lab::addArguments("sudo", "alice") + QStringList{"--sudo"});
        change("offline", "n01", 4, "watch");
        m_cli->json({"bisect", "-c", "watch", "--probe-command", "false", "--gentle", "--yes"}, 4);
        VERIFY_CONTAINS(change("offline", "n01", 1, "plain").err, "needs root");
        VERIFY_CONTAINS(change("offline", "n01", 1, "norule").err, "sudo rule");
        QCOMPARE(node("n01")["state"], "idle");
        change("offline", "n01", 0, "sudo");
        QCOMPARE(node("n01")["state"], "offline");
    }

    void runsOnTheHeadNodeItself()
    {
        const QString cli = quoteForPosix(Cli::program()) + " --data-dir scratch/data ";
        lab::shell(cli + "cluster add here --local && " + cli + "node offline -c here n09 --yes");
        QCOMPARE(node("n09")["state"], "offline");
    }

    void acceptsOnlyTheNamedHostKey()
    {
        QStringList arguments = lab::addArguments("new");
        arguments.replaceInStrings(lab::target().knownHostsFile, m_cli->folder.filePath("known_hosts"));
        m_cli->json(arguments);
        const QString fingerprint = lab::shell("ssh-keygen -lf ../../ssh/host_key.pub").section(' ', 1, 1);
        VERIFY_CONTAINS(change("offline", "n01", 3, "new").err, fingerprint);
        m_cli->json({"cluster", "test", "new", "--accept-host-key", "SHA256:other"}, 3);
        m_cli->json({"cluster", "test", "new", "--accept-host-key", fingerprint});
        m_cli->json({"nodes", "-c", "new"});
    }

    void aDeadControllerGivesAnErrorAndTheLastData()
    {
        const Reply alive = m_cli->json({"nodes", "-c", "lab"});
        lab::control({"controller", "stop"});
        const auto restart = qScopeGuard([] { lab::control({"controller", "start"}); });

        const Reply dead = m_cli->json({"nodes", "-c", "lab"}, 1);
        QCOMPARE(dead["error"]["kind"], "scheduler-down");
        QCOMPARE(dead["stale"], true);
        QCOMPARE(dead["nodes"], alive["nodes"]);
        QVERIFY(!m_cli->json({"jobs", "-c", "lab"}, 1).json.contains("jobs"));
    }
};

DECK_SUITE(SlurmLabTest);

} // namespace deck::test

#include "SlurmLabTest.moc"
