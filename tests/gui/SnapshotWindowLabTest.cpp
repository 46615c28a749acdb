#include "gui/SnapshotSteps.h"
#include "support/Lab.h"

#include <QScopeGuard>

namespace deck::test {

/// Snapshots of real Slurm and Grid Engine, and a diagnosis while the controller is down.
class SnapshotWindowLabTest : public QObject {
    Q_OBJECT

    static QString submitHeldJob()
    {
        return lab::shell("sbatch --parsable -H -J secretname -o /dev/null --wrap 'sleep 600'");
    }

    static void openWizardsThatRead()
    {
        Driver::click("Overview");
        Driver::chooseFilter("What are you seeing?");
        QVERIFY(!Driver::canClick("A node is busy") && !Driver::canClick("The cloud costs"));
        Driver::click("Another user");
        Driver::see("No waiting job has a priority");
        Driver::click("Close");
        Driver::click("Cloud nodes");
        Driver::click("Next");
        Driver::see("No node is idle");
        QVERIFY(!Driver::canClick("Size a Group"));
    }

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init() { lab::reset(); }

    void showsSlurmAsItWas()
    {
        const auto cli = lab::connectedCli();
        cli->json({"cluster", "edit", "lab", "--read-only"});
        lab::drainAsSomebodyElse();
        lab::shell("sbatch -w n01 -o /dev/null --wrap 'sleep 600'");
        const QString job = submitHeldJob();
        const QString file = cli->folder.filePath("lab.json.gz");
        drive(cli->folder.path(), [&](Driver& user) {
            saveSnapshotAs(file);
            lab::reset();
            openSnapshotWindow(user, file);
            tourSnapshot("snapshot-slurm", "n05", job);
            Driver::click("Job Management");
            Driver::see("Job " + job);
            QVERIFY(!Driver::sees("secretname"));
            Driver::click("Why Is It Waiting");
            QVERIFY(eventually([] { return Driver::canClick("Copy as Reply"); }));
            QVERIFY(!Driver::canClick("Clear Job Errors"));
            Driver::screenshot("snapshot-slurm-why");
            Driver::click("Close");
            openWizardsThatRead();
        });
    }

    void keepsNamesOnlyIfAsked()
    {
        const auto cli = lab::connectedCli();
        const QString job = submitHeldJob();
        const QString file = cli->folder.filePath("lab.json.gz");
        drive(cli->folder.path(), [&](Driver& user) {
            Driver::trigger("saveSnapshotAction");
            Driver::see("are replaced");
            Driver::screenshot("snapshot-save");
            Driver::click("Keep the real names");
            Driver::see("The snapshot contains the real names");
            Driver::click("Save As");
            chooseFile(file);
            Driver::see("Saved as");
            Driver::screenshot("snapshot-saved");
            Driver::click("Close");
            openSnapshotWindow(user, file);
            Driver::click("Job Management");
            Driver::select(job);
            Driver::see("secretname");
        });
    }

    void showsGridEngineAsItWas()
    {
        SKIP_IF_ONLY_FOR_SLURM();
        const Cli cli;
        cli.json(lab::addArguments("ge") + QStringList{"--scheduler", "gridengine"});
        lab::resetGridEngine();
        const auto reset = qScopeGuard(lab::resetGridEngine);
        lab::shell("qmod -d all.q@z2");
        const QString job = lab::qsub("-h sleep 600");
        const QString file = cli.folder.filePath("ge.json.gz");
        drive(cli.folder.path(), [&](Driver& user) {
            saveSnapshotAs(file);
            openSnapshotWindow(user, file);
            tourSnapshot("snapshot-gridengine", "z2", job);
        });
    }

    void diagnosesAndSavesWhileTheControllerIsDown()
    {
        const auto cli = lab::connectedCli();
        const QString file = cli->folder.filePath("down.json.gz");
        // With Slurm down, the first connection would detect the lab's Grid Engine.
        cli->json({"nodes", "-c", "lab"});
        lab::control({"controller", "stop"});
        const auto restart = qScopeGuard([] { lab::control({"controller", "start"}); });
        const auto steps = [&](Driver& user) {
            QVERIFY(eventually([] { return Driver::canClick("Diagnose"); }));
            Driver::screenshot("down-start");
            Driver::click("Something is wrong");
            Driver::see("Diagnosis of");
            QVERIFY(eventually([] { return Driver::column(4).value(0) == "cluster.scheduler-down"; }));
            Driver::screenshot("down-diagnosis");
            saveSnapshotAs(file);
            openSnapshotWindow(user, file);
            QVERIFY(eventually([] { return Driver::column(4).value(0) == "cluster.scheduler-down"; }));
            Driver::screenshot("down-snapshot");
            Driver::click("Resource Management");
            Driver::see("Its nodes and jobs could not be read");
            Driver::screenshot("down-snapshot-nodes");
            QVERIFY(!Driver::canClick("Try Again"));
        };
        drive(cli->folder.path(), steps, symptomsPage);
    }
};

DECK_SUITE(SnapshotWindowLabTest);

} // namespace deck::test

#include "SnapshotWindowLabTest.moc"
