#include "gui/Driver.h"
#include "support/Lab.h"
#include "support/Receivers.h"

namespace deck::test {

/// An administrator's week, by clicks, on real Slurm. MaintenanceLabTest books maintenance and rolls a reboot.
class DailyWorkLabTest : public QObject {
    Q_OBJECT

    void inConsole(const QString& section, const std::function<void()>& steps) const
    {
        drive(
            m_cli->folder.path(), [&](Driver&) { steps(); }, section);
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        m_cli = lab::connectedCli();
        lab::resetSite();
    }

    void theMorningCheck()
    {
        m_cli->json({"collect", "-c", "lab", "--once"});
        lab::startJob("-c 6 --gres gpu:3 --mem 8G");
        lab::shell("scontrol update nodename=z2 state=down reason='fan failed';"
                   "scontrol create reservation=firmware nodes=z1 start=now+2days duration=60 user=root flags=maint");
        inConsole("startSection", [] {
            Driver::see("3 of 8");
            Driver::see("z2: In service → Down (fan failed)");
            Driver::see("firmware starts on z1 in 1 d");
            Driver::see("1 node down (fan failed)");
            Driver::screenshot("morning");
            Driver::click("Fix: Resume z2");
            Driver::click("Apply to lab");
            Driver::see("the finding has gone");
            Driver::click("Close");
            Driver::see("0 out of service");
        });
    }

    void explainsAWaitingJobAndRaisesItsLimit()
    {
        lab::shell("sacctmgr -i modify user alice set GrpTRES=gres/gpu=2;"
                   "until scontrol show assoc_mgr flags=assoc users=alice | grep -q 'gres/gpu=2('; do sleep 0.1; done");
        lab::startJob("--gres gpu:2");
        const QString job = lab::submit("--gres gpu:1");
        lab::shell("until squeue -h -o %r | grep -q AssocGrp; do sleep 0.1; done");
        inConsole("jobsSection", [&] {
            Driver::select(job);
            Driver::screenshot("gpu-jobs");
            Driver::click("Why Is It Waiting");
            Driver::see("GrpTRES");
            Driver::screenshot("waiting-for-limit");
            Driver::click("Fix: ");
            Driver::click("Apply to lab");
            Driver::see("Done: ");
        });
        const bool hasStarted = eventually([&] { return lab::shell("squeue -h -o %T -j " + job) == "RUNNING"; });
        lab::shell("sacctmgr -i modify user alice set GrpTRES=gres/gpu=-1");
        QVERIFY(hasStarted);
    }

    void explainsYesterdaysKilledJob()
    {
        const QString job =
            lab::startJob("-J killed -o out.%j -e err.%j", "echo step one; echo cannot converge >&2; sleep 3000");
        inConsole("jobsSection", [&] {
            Driver::select(job);
            Driver::chooseTab("Output");
            Driver::see("cannot converge");
        });
        // Slurm sends the accounting a job's name some seconds after its start.
        lab::shell("until sacct -n -X -o jobname -j " + job + " | grep -q killed; do sleep 0.1; done; scancel " + job);
        lab::ageAccounting();
        // The history that saw the job run a moment ago would not believe that it ended yesterday.
        m_cli = lab::connectedCli();
        inConsole("jobsSection", [&] {
            Driver::click("Show Finished Jobs");
            Driver::type("search", "name:killed job=" + job);
            Driver::seeRows({job});
            QTest::keyClick(Driver::find<QLineEdit>("search"), Qt::Key_Down);
            Driver::see("cancelled by root");
            QVERIFY(!Driver::canClick("Cancel Jobs"));
            Driver::screenshot("killed-job");
            QTest::keyClick(Driver::find<QLineEdit>("search"), Qt::Key_Escape);
            QCOMPARE(Driver::find<QLineEdit>("search")->text(), "");
        });
    }

    void findsWhoHoldsTheGpusAndWhoWastesMemory()
    {
        const QString job = lab::startJob("-w z4 --gres gpu:2 --mem 12G");
        lab::shell("until [ $(sacct -n -X -o elapsedraw -j " + job + ") -gt 3 ]; do sleep 0.2; done");
        inConsole("usageSection", [&] {
            Driver::selectAbout("alice in research");
            Driver::screenshot("accounts");
            Driver::chooseFilter("GPUs");
            Driver::type("search", "user:alice");
            Driver::seeRows({"z4:0", "z4:1"});
            Driver::screenshot("gpus");
            Driver::chooseFilter("Running now");
            Driver::select(job);
            Driver::see("It asked for 12.0 GiB of memory, and used at most");
            Driver::screenshot("efficiency");
            Driver::trigger("nodesSectionAction");
            Driver::select("z4");
            Driver::chooseTab("GPUs");
            Driver::see("z4:1");
            Driver::screenshot("node-gpus");
        });
    }

    void aSearchSaysWhyItsProbeWaitsAndCanLeaveFullNodesOut()
    {
        lab::startJob("-w z1 -c 8");
        inConsole("nodesSection", [] {
            Driver::select("z1");
            Driver::click("Find a Bad Node");
            Driver::see("4 nodes will be searched");
            Driver::click("Next");
            Driver::click("A job fails");
            Driver::type("command", "false");
            Driver::click("Next");
            Driver::click("Next");
            Driver::click("Start on lab");
            Driver::see("It needs nodes that have no free core: z1.");
            Driver::screenshot("probe-waits");
            Driver::click("Leave Them Out");
            Driver::see("3 nodes will be searched");
            Driver::click("Next");
            QCOMPARE(Driver::find<QLineEdit>("command")->text(), "false");
        });
    }

    void findsWhyTheControllerIsSlow()
    {
        lab::shell("touch polling; setsid --fork timeout 120 sh -c 'while [ -e polling ]; do squeue & squeue; sleep "
                   "0.01; done' >/dev/null 2>&1 </dev/null;"
                   "until sdiag | grep -qE 'bob.*count:([3-9][0-9]{2}|[0-9]{4})'; do sleep 0.2; done",
                   "bob");
        inConsole("diagnosticsSection", [] {
            Driver::click("Diagnose Now");
            Driver::selectAbout("bob sends the controller");
            Driver::see("REQUEST_JOB_INFO");
            Driver::screenshot("slow-controller");
        });
        lab::shell("rm polling", "bob");
    }

    void sendsLastMonthsReportAndSetsUpAnAlert()
    {
        SKIP_UNLESS(MailReceiver::isInstalled(), "aiosmtpd is missing. Run: packaging/install-packages test");
        const MailReceiver mail;
        m_cli->json(mail.setupArguments());
        inConsole("chartsSection", [] {
            Driver::see("Connected to lab");
            Driver::chooseFilter("Monthly report");
            Driver::see("Compared with the period before");
            Driver::click("Send by Mail");
            Driver::type({}, "director@example.org");
            Driver::click("OK");
            Driver::see("Sent monthly-");
            QVERIFY(!Driver::sees("could not be read"));
            Driver::screenshot("monthly");

            Driver::trigger("configurationSectionAction");
            Driver::chooseFilter("Alerts");
            Driver::click("New Alert");
            Driver::type("address", "ops@example.org");
            Driver::screenshot("new-alert");
            Driver::click("Save");
            Driver::select("1");
            Driver::click("Send a Test");
            Driver::see("Sent a test to ops@example.org");
            Driver::screenshot("alerts");
        });
        QCOMPARE(mail.messages().size(), 2);
        QCOMPARE(mail.messages()[0]["name"].toString(),
                 QDate::currentDate().addMonths(-1).toString("'monthly-'yyyy-MM'.pdf'"));
    }
};

DECK_SUITE(DailyWorkLabTest);

} // namespace deck::test

#include "DailyWorkLabTest.moc"
