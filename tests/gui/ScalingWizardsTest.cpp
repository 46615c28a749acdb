#include "gui/Driver.h"
#include "support/Cases.h"
#include "support/Cli.h"

#include <QPlainTextEdit>

namespace deck::test {

/// The autoscaling wizards on the practice cluster.
class ScalingWizardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void explainsAPastedLog()
    {
        const QTemporaryDir folder;
        drive(folder.path(), [](Driver&) {
            Driver::click("Try the practice cluster");
            Driver::select("flight-031");
            Driver::click("Explain Autoscaling");
            Driver::find<QPlainTextEdit>("log")->insertPlainText(idleNodesLog);
            Driver::screenshot("scaling-source");
            Driver::click("Next");
            Driver::see("Nothing is broken");
            Driver::type("launchTime", "soon");
            Driver::click("Show");
            Driver::see("“soon” is not a time");
            Driver::type("launchTime", "03:41:30");
            QTest::keyClick(Driver::find<QLineEdit>("launchTime"), Qt::Key_Return);
            Driver::see("its retirement window is 04:34:30 to 04:41:30, and it will be retired at the 04:35 check");
            Driver::screenshot("scaling-log");
            QVERIFY(!Driver::canClick("Retire the Idle"));

            Driver::click("< Back");
            Driver::click("Fetch");
            QVERIFY(eventually([] { return Driver::find<QPlainTextEdit>("log")->toPlainText().contains("elastic"); }));
        });
    }

    void explainsTheLiveGroupAndRetiresItsIdleNodes()
    {
        const QTemporaryDir folder;
        drive(folder.path(), [](Driver&) {
            Driver::click("Try the practice cluster");
            Driver::select("flight-031");
            Driver::click("Explain Autoscaling");
            Driver::click("Next");
            Driver::see("Nodes waiting to be retired: flight-[031,144]");
            Driver::screenshot("scaling-findings");
            Driver::click("Retire the Idle Nodes");
            Driver::see("This step cannot be undone");
            Driver::screenshot("scaling-retire");
            Driver::click("Apply to");
            Driver::see("No node is idle");
        });
    }

    void appliesTheRecommendedSize()
    {
        const Cli cli;
        const QJsonValue best = cli.json({"autoscale", "advise", "-c", "practice", "--price", "0.33"})["recommended"];
        drive(cli.folder.path(), [](Driver&) {
            Driver::click("Try the practice cluster");
            Driver::click("Size a Scaling Group");
            Driver::see("minimum 0, desired 3, maximum 4");
            Driver::screenshot("scaling-group");
            Driver::click("Next");
            Driver::see("The cheapest setting that keeps the wait within 10 min");
            QVERIFY(!Driver::canClick("Next"));
            Driver::type("price", "0,33");
            QVERIFY(eventually([] { return !Driver::sees("node-hours for 30 days"); }));
            Driver::type("maximum", "2");
            Driver::see("A group cannot have minimum 0, desired 3, maximum 2");
            QVERIFY(!Driver::canClick("Next"));
            Driver::click("Use This");
            Driver::see("for 30 days; 95% of jobs wait at most");
            Driver::screenshot("sizing");
            Driver::click("Next");
            Driver::click("Apply to");
            Driver::see("Done: Set");
        });
        QCOMPARE(cli.json({"autoscale", "show", "-c", "practice"})["groups"][0]["maximum"], best["maximum"]);
    }
};

DECK_SUITE(ScalingWizardsTest);

} // namespace deck::test

#include "ScalingWizardsTest.moc"
