#include "support/Lab.h"

namespace deck::test {

/// In this lab, a reboot restarts only the node's slurmd.
class RebootLabTest : public QObject {
    Q_OBJECT

    /// How often each of z1 to z8 has booted.
    static QString boots()
    {
        return lab::shell("for n in $(seq 8); do ssh z$n 'cat /srv/boots 2>/dev/null | wc -l'; done | xargs");
    }
    static QString outOfService()
    {
        return lab::shell("sinfo -h -N -p batch -t drain,down -o '%N %E' | sed 's/ clusterdeck:.*//'");
    }
    static QString phasesOf(const Reply& reply) { return reply.column("nodes", "phase").join(' '); }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_LAB();
        m_cli = lab::connectedCli();
        // The lab's nodes all report this machine's load and disk.
        m_cli->json({"diagnose", "-c", "lab", "--mute", "health.disk-full"});
    }

    void init()
    {
        lab::shell(
            "for n in $(seq 8); do ssh z$n 'rm -f /srv/boots /srv/at-boot /srv/stays-off; chmod 1777 /tmp'; done");
        lab::resetSite();
    }

    void rollsThroughBusyNodesStopsAtASickOneAndResumesAfterAKill()
    {
        // Each job ends only when its node has been drained for a while, and notes whether the node booted under it.
        const QString script =
            "until sinfo -h -n $SLURMD_NODENAME -o %t | grep -q drng; do sleep 0.5; done; sleep 4; [ ! -e /srv/boots ]";
        QStringList jobs;
        for (int number = 1; number <= 8; ++number)
            jobs << lab::startJob(QString("-w z%1").arg(number), script);
        lab::shell(
            "scontrol update nodename=z2 state=drain reason='DIMM B2'; ssh z5 'echo chmod 755 /tmp >/srv/at-boot'");

        const std::unique_ptr<QProcess> first =
            m_cli->start({"node", "reboot", "-c", "lab", "z[1-8]", "--batch", "2", "--health-timeout", "1s", "-y"});
        QVERIFY(eventually([] { return lab::shell("sinfo -h -n z3 -o %E").contains("reboot issued"); }));
        first->kill();
        first->waitForFinished();

        const Reply resumed = m_cli->json({"recover", "-c", "lab", "--resume", "-y"}, 1);
        VERIFY_CONTAINS(phasesOf(resumed), "done done done done failed");
        QVERIFY2(phasesOf(resumed).endsWith("waiting"), qPrintable(phasesOf(resumed)));
        VERIFY_CONTAINS(resumed["nodes"][4]["detail"].toString(), "/tmp");
        QCOMPARE(outOfService(), "z2 DIMM B2\nz5 failed rolling reboot");
        QVERIFY(boots().endsWith('0'));

        const Reply rest =
            m_cli->json({"node", "reboot", "-c", "lab", "--resume", resumed["operation"].toString(), "-y"}, 1);

        QCOMPARE(phasesOf(rest), "done done done done failed done done done");
        QCOMPARE(boots(), "1 1 1 1 1 1 1 1");
        QCOMPARE(outOfService(), "z2 DIMM B2\nz5 failed rolling reboot");
        QCOMPARE(lab::shell("sacct -nXP -o state -j " + jobs.join(',') + " | uniq -c | xargs"), "8 COMPLETED");
    }

    void updatesAndRebootsOverSsh()
    {
        const Reply reply = m_cli->json({"node", "reboot", "-c", "lab", "z[7-8]", "--batch", "2", "--command",
                                         "test ! -e /srv/boots", "--reboot-command", "/srv/restart-node", "-y"});
        QCOMPARE(phasesOf(reply), "done done");
        QCOMPARE(boots(), "0 0 0 0 0 0 1 1");
        QCOMPARE(outOfService(), "");
    }

    void aNodeThatIsNotRebootedReturnsAndOneThatStaysOffDoesNot()
    {
        VERIFY_CONTAINS(m_cli
                            ->json({"node", "reboot", "-c", "lab", "z[7-8]", "--reboot-command", "false", "-y"},
                                   1)["nodes"][0]["detail"]
                            .toString(),
                        "refused");
        QCOMPARE(outOfService(), "");
        lab::shell("ssh z7 touch /srv/stays-off");
        QCOMPARE(phasesOf(m_cli->json({"node", "reboot", "-c", "lab", "z[7-8]", "--boot-timeout", "5s", "-y"}, 1)),
                 "failed waiting");
        VERIFY_CONTAINS(outOfService(), "z7 ");
        lab::shell(
            "ssh z7 rm /srv/stays-off; while sinfo -h -n z7 -o %T | grep -q 'reboot\\|down'; do sleep 0.1; done");
    }

    void aSlowBootLosesNobodysDrain()
    {
        const auto configure = [](const QString& settings) {
            lab::shell("sed -i '/^ResumeTimeout=/d; /^ReturnToService=/d' /etc/slurm/slurm.conf; printf '%s\\n' " +
                       settings + " >>/etc/slurm/slurm.conf; scontrol reconfigure");
        };
        const QStringList reboot{"node", "reboot", "-c", "lab", "z6", "--health-timeout", "1s", "-y"};
        lab::shell(
            "cp -a /etc/slurm/slurm.conf ~/slurm.conf; scontrol update nodename=z6 state=drain reason='DIMM B2'");
        const auto restore = qScopeGuard([] { lab::shell("cp -a ~/slurm.conf /etc/slurm; scontrol reconfigure"); });
        configure("ReturnToService=2");
        if (lab::shell("sinfo --version").startsWith("slurm-wlm 22."))
            VERIFY_CONTAINS(m_cli->json(reboot, 4)["error"]["message"].toString(), "ReturnToService=2");

        configure("ReturnToService=1 ResumeTimeout=2");
        lab::shell("ssh z6 touch /srv/stays-off");
        const std::unique_ptr<QProcess> rebooting = m_cli->start(reboot);
        QVERIFY(eventually([] { return lab::shell("sinfo -h -n z6 -o %E").contains("timed out"); }));
        lab::shell("ssh z6 rm /srv/stays-off");
        QCOMPARE(Cli::finish(*rebooting).status, 0);
        QCOMPARE(outOfService(), "z6 DIMM B2");
        VERIFY_CONTAINS(lab::shell("scontrol show node z6"), "+DRAIN");
    }

    void restartsTheDaemonUnderARunningJob()
    {
        const QString job = lab::startJob("-w z4");
        const QString pid = "ssh z4 cat /run/slurmd.pid";
        const QString before = lab::shell(pid);
        m_cli->json({"node", "restart", "-c", "lab", "z4", "-y"});
        QVERIFY(lab::shell(pid) != before);
        QCOMPARE(lab::shell("squeue -h -o %T -j " + job), "RUNNING");
    }
};

DECK_SUITE(RebootLabTest);

} // namespace deck::test

#include "RebootLabTest.moc"
