#include "gui/Driver.h"
#include "support/Cases.h"
#include "support/Cli.h"
#include "support/Lab.h"

#include <QPlainTextEdit>

namespace deck::test {

/// The incidents on HPC Pack and Moab, against their stand-ins.
class StandInsLabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void findsTheNodeThatStarvesASweep()
    {
        REQUIRE_WINDOWS();
        lab::resetHpcPack("$c.badNode = 'CN05'");
        const QString states = "(Get-HpcNode).NodeState -join ' '";
        const QString before = lab::powerShell(states);
        const Cli cli;
        cli.json(lab::addArguments("hpc", "wincmd"));
        drive(cli.folder.path(), [&](Driver&) {
            Driver::select("CN05");
            Driver::see("Online / OK");
            Driver::screenshot("hpcpack-nodes");
            Driver::chooseFilter("HeadNodes");
            Driver::seeRows({"HEAD"});
            QCOMPARE(Driver::column(1), QStringList{"Offline"});
            Driver::chooseFilter("Out of service");
            Driver::seeRows({});
            Driver::chooseFilter("All nodes");
            QVERIFY(!Driver::canClick("Find Stray Processes"));
            Driver::click("Find a Bad Node");
            Driver::see("Balanced");
            Driver::see("tested only with a stand-in for HPC Pack");
            Driver::see("No node reports a version other than");
            Driver::click("Next");
            Driver::type("cores", "4");
            Driver::type("coresWithin", "2");
            Driver::click("Next");
            Driver::click("Next");
            Driver::see("Set-HpcNodeState -Async:$true");
            Driver::screenshot("hpcpack-plan");
            Driver::click("Start on hpc");
            // Each probe gets the driver's patience anew.
            for (int probes = 1; probes <= 4; ++probes)
                QVERIFY(eventually([&] { return Driver::find<QTreeView>("evidence")->model()->rowCount() >= probes; }));
            Driver::see("Found 1 bad node: CN05");
            const QAbstractItemModel* evidence = Driver::find<QTreeView>("evidence")->model();
            QVERIFY(evidence->rowCount() <= 8);
            VERIFY_CONTAINS(evidence->index(0, evidence->columnCount() - 1).data().toString(), "got 1 of 4 cores");
            Driver::click("Finish");
        });
        QCOMPARE(lab::powerShell(states), before);
        QCOMPARE(cli.json({"jobs", "-c", "hpc"})["jobs"], QJsonArray());
    }

    void endsTheStrayProcessAndReleasesTheDeferredJob()
    {
        lab::resetMoab();
        const QString pid = lab::startStray("oak07", "moab", lab::file("moab/stray"));
        lab::moab("standin incident");
        const Cli cli;
        cli.json(lab::addArguments("moab", "moab") + QStringList{"--scheduler", "moab"});
        drive(cli.folder.path(), [&](Driver&) {
            Driver::select("oak07");
            Driver::screenshot("moab-nodes");
            Driver::click("Job Management");
            Driver::click("Explain Deferred Jobs");
            Driver::find<QPlainTextEdit>("log")->insertPlainText(QString(deferralLine) + extensionLine);
            Driver::click("Next");
            Driver::see("Job 70413 is not the cause");
            Driver::screenshot("deferral-log");
            Driver::click("< Back");
            Driver::click("The live cluster");
            Driver::click("Next");
            Driver::see("Job 70413 has not started");
            Driver::screenshot("deferral");
            Driver::click("Next");
            Driver::tick("strays", "End sh (" + pid + ')');
            Driver::screenshot("strays");
            Driver::click("Next");
            Driver::see("mjobctl -u defer 70412");
            Driver::screenshot("deferral-plan");
            Driver::click("Apply to moab");
            Driver::see("Done: End process");
            Driver::see("Running (1): 70412");
        });
        QCOMPARE(lab::moab("standin holds; ssh oak07 ps -o pid= " + pid + " || true"), "70412:R 70413:Q");
    }
};

DECK_SUITE(StandInsLabTest);

} // namespace deck::test

#include "StandInsLabTest.moc"
