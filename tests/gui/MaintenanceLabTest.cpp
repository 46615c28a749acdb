#include "gui/Driver.h"
#include "support/Lab.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QWizard>

namespace deck::test {

/// The wizards for jobs, limits, slurm.conf, maintenance and reboots, by clicks, on real Slurm.
class MaintenanceLabTest : public QObject {
    Q_OBJECT

    static void chooseTarget(const QString& target)
    {
        auto* box = Driver::find<QComboBox>("target");
        box->setCurrentIndex(box->findText(target));
        Q_EMIT box->activated(box->currentIndex());
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        m_cli = lab::connectedCli();
        lab::resetSite();
    }

    void extendsAJobAndRaisesALimit()
    {
        lab::shell("sacctmgr -i modify account research set MaxJobs=1");
        const QString job = lab::startJob("-t 30");
        lab::submit("-t 30");
        drive(
            m_cli->folder.path(),
            [&](Driver&) {
                Driver::select(job);
                Driver::click("Edit Jobs");
                Driver::type("time", "soon");
                Driver::click("OK");
                Driver::see("is not a duration");
                Driver::type("time", "+1h");
                Driver::screenshot("edit-jobs");
                Driver::click("OK");
                Driver::click("Apply to lab");
                Driver::waitUntilClosed(QDialog::staticMetaObject);

                Driver::click("Limits and Accounts");
                chooseTarget("account=research user=alice");
                Driver::see("In force: 1, from account research. In use: 1");
                Driver::type("MaxJobs", "2");
                Driver::see("This frees 1 waiting job");
                Driver::screenshot("limits");
                Driver::click("Next");
                Driver::click("Apply to lab");
                Driver::see("Done: Set MaxJobs=2");
            },
            "jobsSection");
        QCOMPARE(lab::shell("squeue -h -o %l -j " + job), "1:30:00");
        lab::shell("until [ $(squeue -h -t running | wc -l) = 2 ]; do sleep 0.1; done;"
                   "sacctmgr -i modify account research set MaxJobs=-1; sacctmgr -i modify user alice set MaxJobs=-1");
    }

    void editsSlurmConf()
    {
        drive(
            m_cli->folder.path(),
            [&](Driver&) {
                Driver::chooseFilter("Scheduler settings");
                Driver::click("Edit slurm.conf");
                Driver::type("MessageTimeout", "12");
                Driver::see("This changes 1 setting");
                Driver::screenshot("slurm-conf");
                Driver::click("Next");
                Driver::see("+MessageTimeout=12");
                Driver::screenshot("slurm-conf-plan");
                Driver::click("Apply to lab");
                Driver::see("Done: Set MessageTimeout=12");
            },
            "configurationSection");
        VERIFY_CONTAINS(lab::shell("scontrol show config | grep ^MessageTimeout"), "12 sec");
        m_cli->json({"undo", m_cli->json({"history", "-c", "lab"})["operations"][0]["operation"].toString(), "-y"});
    }

    void booksMaintenanceAndRollsAReboot()
    {
        const QString job = lab::startJob("-w z2 -t 3-0");
        drive(m_cli->folder.path(), [&](Driver&) {
            Driver::select("z1");
            Driver::select("z2", Qt::ControlModifier);
            Driver::screenshot("nodes-actions");
            Driver::click("Plan Maintenance");
            Driver::see("may reach into this window");
            Driver::screenshot("maintenance");
            Driver::click("Use the Earliest Clean Start");
            Driver::see("No running job reaches into this window");
            Driver::click("Copy a Notice");
            VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "z[1-2]");
            Driver::click("Next");
            Driver::click("Apply to lab");
            Driver::see("A notice for the users");
            Driver::click("Finish");

            Driver::click("Reboot or Update");
            Driver::screenshot("reboot-choice");
            Driver::click("Next");
            Driver::see("scontrol reboot z1");
            Driver::screenshot("reboot-plan");
            auto* wizard = Driver::find<QWizard>();
            QVERIFY(eventually([] { return Driver::canClick("Start on lab"); }));
            QTest::keyClick(wizard, Qt::Key_Return);
            QTest::keyClick(wizard->button(QWizard::CommitButton), Qt::Key_Return);
            Driver::click("Start on lab");
            Driver::see("Nodes done: 1 of 2");
            lab::shell("until sinfo -h -n z2 -o %t | grep -q drng; do sleep 0.1; done");
            Driver::screenshot("reboot-running");
            QVERIFY(!Driver::canClick("Finish"));
            Driver::click("Stop");
            Driver::see("You can resume the rolling reboot");
            QCOMPARE(lab::shell("sinfo -h -t drain -o %N; scancel " + job), "");
            Driver::click("Finish");

            Driver::click("Operations");
            Driver::selectAbout("");
            Driver::click("Resume");
            Driver::click("Start on lab");
            Driver::see("Nodes done: 2 of 2");
        });
        VERIFY_CONTAINS(lab::shell("scontrol -o show reservation"), "Flags=MAINT");
    }
};

DECK_SUITE(MaintenanceLabTest);

} // namespace deck::test

#include "MaintenanceLabTest.moc"
