#include "gui/Driver.h"
#include "support/Lab.h"

namespace deck::test {

/// Stages public incidents on real daemons, and goes from each finding through its remedy to a cluster without the
/// symptom.
class FixesLabTest : public QObject {
    Q_OBJECT

    void stage(const QString& incident, const QString& scheduler = "slurm", const QStringList& options = {})
    {
        lab::control(options + QStringList{"incident", sourceFolder() + "/tests/incidents/" + incident + ".sh"});
        m_cli = std::make_unique<Cli>();
        m_cli->json(lab::addArguments("site") + QStringList{"--scheduler", scheduler});
    }

    Reply fix(const QString& rule, const QStringList& options = {}) const
    {
        return m_cli->json(QStringList{"fix", "-c", "site", "-y", rule} + options);
    }

    static void selectFinding(const QString& words)
    {
        Driver::click("Diagnose Now");
        Driver::selectAbout(words);
    }

    static void applyByClicks(const QString& button, const QString& inPlan, const QString& outcome)
    {
        Driver::screenshot(QString("finding-") + QTest::currentTestFunction());
        Driver::click("Fix: " + button);
        Driver::see(inPlan);
        Driver::screenshot(QString("remedy-") + QTest::currentTestFunction());
        Driver::click("Apply to site");
        Driver::see(outcome);
        Driver::screenshot(QString("recheck-") + QTest::currentTestFunction());
        Driver::click("Close");
    }

    static void awaitOnHead(const QString& line)
    {
        QVERIFY2(eventually([&] { return lab::shell(line + " >/dev/null 2>&1 && echo yes; true") == "yes"; }),
                 qPrintable(line));
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void noDefaultMemory()
    {
        stage("no-default-memory");
        fix("cluster.default-memory");
        // The three tasks that hold whole nodes end.
        lab::shell("scancel -t running -u alice");
        awaitOnHead("[ $(squeue -h -t running | wc -l) = 18 ]");
        QVERIFY(!m_cli->json({"diagnose", "-c", "site"}).column("findings", "rule").contains("cluster.default-memory"));
    }

    void groupGrowsTooSlowly()
    {
        REQUIRE_MOTO();
        stage("group-grows-too-slowly-diagnose");
        m_cli->json({"autoscale", "setup", "-c", "site", "--aws-region", "eu-west-1", "--aws-endpoint",
                     "http://127.0.0.1:5000"});
        QCOMPARE(fix("autoscale.grows-too-slowly")["gone"], true);
        QCOMPARE(m_cli->json({"autoscale", "show", "-c", "site"})["groups"][0]["members"].toArray().size(), 10);
    }

    void shortDefaultTime()
    {
        stage("short-default-time");
        QCOMPARE(fix("jobs.default-limit")["gone"], true);
        lab::shell("scontrol reconfigure");
        QCOMPARE(lab::shell("squeue -h -o %l -j " + lab::submit({})), "4:00:00");
    }

    void killTaskFailed()
    {
        stage("kill-task-failed");
        drive(
            m_cli->folder.path(),
            [](Driver&) {
                selectFinding("Kill task failed");
                applyByClicks("Set UnkillableStepTimeout=180", "+UnkillableStepTimeout=180", "has not gone yet");
                // The list is being loaded again, which drops a selection.
                QVERIFY(eventually([] {
                    Driver::selectAbout("Kill task failed");
                    return Driver::canClick("Fix: Resume z1");
                }));
                applyByClicks("Resume z1", "state=undrain", "the finding has gone");
            },
            "diagnosticsSection");
        VERIFY_CONTAINS(lab::shell("scontrol show config | grep UnkillableStepTimeout"), "180 sec");
        lab::startJob("-w z1");
    }

    void gpuMissing()
    {
        stage("gpu-missing", "slurm", {"--slurm", "24.11"});
        const Reply edited = fix("node.out-of-service");
        QCOMPARE(lab::shell("grep NodeName /etc/slurm/slurm.conf | grep -o 'z.*' | xargs"),
                 "z[1-2] CPUs=2 RealMemory=1000 Gres=gpu:4 z3 CPUs=2 RealMemory=1000 Gres=gpu:3");
        QCOMPARE(edited["findings"][0]["remedies"][0]["action"], "online");
        QCOMPARE(fix("node.out-of-service")["gone"], true);
        lab::startJob("-w z3 --gres gpu:3");
    }

    void gpuMissingWhereTheControllerNeedsARestart()
    {
        stage("gpu-missing");
        if (lab::slurmVersion() >= QVersionNumber(23, 11))
            QSKIP("This version needs no restart.");
        const Reply edited = fix("node.out-of-service");
        VERIFY_CONTAINS(edited["plan"]["warnings"][0].toString(), "only after a restart of slurmctld");
        VERIFY_CONTAINS(edited["findings"][0]["advice"].toString(), "Restart slurmctld");
        QVERIFY(edited["findings"][0]["remedies"].toArray().isEmpty());
        lab::shell("scontrol shutdown slurmctld; while pgrep -x slurmctld; do sleep 0.1; done; slurmctld");
        awaitOnHead("sinfo -h -n z3 -o %t | grep -x drain");
        QCOMPARE(fix("node.out-of-service")["gone"], true);
        lab::startJob("-w z3 --gres gpu:3");
    }

    void orphanedJob()
    {
        stage("orphaned-job", "gridengine");
        drive(
            m_cli->folder.path(),
            [](Driver&) {
                selectFinding("orphaned");
                applyByClicks("Delete job 1 by force", "does not stop the job's processes on z3",
                              "the finding has gone");
            },
            "diagnosticsSection");
        QCOMPARE(lab::shell("qstat -u '*'"), "");

        // Debian's service would start the daemon for another cell than the lab's.
        lab::shell("printf '#!/bin/sh\\nexec sge_execd\\n' | ssh z3 'install /dev/stdin /srv/execd; mount --bind "
                   "/srv/execd /etc/init.d/gridengine-exec'");
        lab::shell("qconf -aattr hostgroup hostlist z3 @allhosts");
        awaitOnHead("qstat -f -qs u | grep z3");
        m_cli->json({"node", "restart", "-c", "site", "z3", "-y"});
        QCOMPARE(lab::shell("qhost -h z3 | awk '$1 == \"z3\" { print $7 == \"-\" ? \"silent\" : \"back\" }'"), "back");
    }

    void fewUsersHoldAll()
    {
        stage("few-users-hold-all-diagnose");
        drive(
            m_cli->folder.path(),
            [](Driver&) {
                selectFinding("no limit per user");
                applyByClicks("Set MaxTRESPU=cpu=8", "sacctmgr --immediate modify qos", "the finding has gone");
            },
            "diagnosticsSection");
        // alice puts a further job first in the queue, and one of hers ends. The node goes to the third user all the
        // same.
        const QString next = lab::submit("-N 1 -n 8 -t 7-0");
        lab::shell("scontrol update jobid=" + next + " priority=1000000; scancel 1");
        awaitOnHead("squeue -h -t running -u guest | grep .");
        VERIFY_CONTAINS(lab::shell("squeue -h -o %r -j " + next), "QOSMaxCpuPerUserLimit");
    }
};

DECK_SUITE(FixesLabTest);

} // namespace deck::test

#include "FixesLabTest.moc"
#include <QJsonArray>
