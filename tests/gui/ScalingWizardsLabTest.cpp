#include "gui/Driver.h"
#include "support/Cli.h"
#include "support/Lab.h"

namespace deck::test {

/// A group in moto, through libssh and the real `aws`, whose instances are nodes of the real Slurm.
class ScalingWizardsLabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        REQUIRE_LAB();
        REQUIRE_MOTO();
    }

    void resizesAGroupAndUndoesIt()
    {
        lab::reset();
        lab::makeGroup({"n29", "n30"});
        const QString before = lab::groupState();
        const Cli cli;
        cli.json(lab::addArguments("lab"));
        drive(cli.folder.path(), [&](Driver&) {
            Driver::click("Size a Scaling Group");
            Driver::see("Slurm power saving: 0 to 4 nodes");
            Driver::click("Settings");
            Driver::type("region", "eu-west-1");
            Driver::type("endpoint", lab::awsEndpoint());
            Driver::screenshot("scaling-settings");
            Driver::click("Save");
            Driver::see("AWS Auto Scaling: minimum 0, desired 2, maximum 4");
            Driver::click("Next");
            Driver::type("maximum", "6");
            Driver::type("desired", "3");
            Driver::type("minimum", "1");
            Driver::click("Next");
            Driver::see("aws autoscaling update-auto-scaling-group");
            Driver::screenshot("scaling-plan");
            Driver::click("Apply to lab");
            Driver::see("Matches no node");
            VERIFY_CONTAINS(lab::groupState(), "1 3 6 ");
            Driver::click("Finish");

            // Undo takes away the instance that was added, and does not let the cloud choose.
            Driver::click("Operations");
            QVERIFY(eventually([] { return !Driver::column().isEmpty(); }));
            Driver::select(Driver::column().first());
            Driver::click("Undo");
            Driver::see("terminate-instance-in-auto-scaling-group");
            Driver::click("Apply to lab");
            Driver::waitUntilClosed(QDialog::staticMetaObject);
        });
        QCOMPARE(lab::groupState(), before);
    }

    void sparesAJobThatLandsBetweenPreviewAndApply()
    {
        lab::reset();
        const QStringList ids = lab::makeGroup({"n29", "n30"});
        const Cli cli;
        cli.json(lab::addArguments("lab"));
        cli.json(
            {"autoscale", "setup", "-c", "lab", "--aws-region", "eu-west-1", "--aws-endpoint", lab::awsEndpoint()});
        drive(cli.folder.path(), [&](Driver&) {
            Driver::select("n29");
            Driver::click("Retire…");
            Driver::see("This step cannot be undone");
            const QString job = lab::shell("sbatch --parsable -w n29 -o /dev/null --wrap 'sleep 600';"
                                           "until squeue -h -t running | grep -q .; do sleep 0.1; done");
            Driver::click("Apply to lab");
            Driver::see("n29: idle → busy (" + job);
            Driver::click("Cancel");

            Driver::select("n30");
            Driver::click("Retire…");
            Driver::see(ids[1]);
            Driver::click("Apply to lab");
            Driver::waitUntilClosed(QDialog::staticMetaObject);
        });
        QCOMPARE(lab::groupState(), "0 1 4 " + ids[0]);
        QCOMPARE(lab::shell("squeue -h -o %T; sinfo -h -N -n n[29-30] -o %t"), "RUNNING\nmix\ndrain");
    }
};

DECK_SUITE(ScalingWizardsLabTest);

} // namespace deck::test

#include "ScalingWizardsLabTest.moc"
