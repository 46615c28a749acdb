#include "gui/Driver.h"
#include "gui/health/HealthDialog.h"
#include "gui/health/HealthMatrix.h"
#include "support/Sandbox.h"

#include <QComboBox>

namespace deck::test {

/// Health checks and pairwise tests by clicks, on the practice cluster.
class HealthTest : public QObject {
    Q_OBJECT

    void fromTheStart(const std::function<void(Driver&)>& steps) const
    {
        QSettings(m_box->folder.filePath("console.ini"), QSettings::IniFormat).setValue("cluster", "practice");
        drive(m_box->folder.path(), steps, symptomsPage);
    }

    std::unique_ptr<Sandbox> m_box;

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_box->meddle([](practice::State& state) { state.badNode = "node01"; });
    }

    void findsTheGpuFaultAndTakesItsNodeOffline()
    {
        fromTheStart([](Driver& user) {
            Driver::click("A node may be faulty");
            Driver::see("have not been checked yet");
            Driver::click("Check Now");
            Driver::see("node59: A GPU has uncorrected memory errors");
            Driver::see("node23: An InfiniBand link is slower");
            Driver::screenshot("health");
            auto* matrix = Driver::find<gui::HealthMatrix>();
            QCOMPARE(matrix->model()->rowCount(), 3);
            matrix->selectRow(2);
            Driver::see("node59, checked at");
            Driver::click("Only what has findings");
            QCOMPARE_GT(matrix->model()->columnCount(), 30);
            Driver::screenshot("health-matrix");
            Driver::chooseTab("Repeat Offenders");
            Driver::see("health.gpu-ecc");
            Driver::screenshot("health-offenders");
            Driver::chooseTab("Results");
            Driver::click("Only what has findings");
            matrix->selectRow(2);
            Driver::click("Take Offline");
            Driver::see("node59");
            for (QDialog* dialog : user.window.findChildren<QDialog*>())
                dialog->reject();
            Driver::waitUntilClosed(QDialog::staticMetaObject);

            Driver::trigger("nodesSectionAction");
            Driver::chooseTab("Heat Map");
            Driver::find<QComboBox>("third")->setCurrentText("Health checks");
            Driver::see("Health checks:");
            Driver::screenshot("health-heat-map");
        });
    }

    void addsAndRunsASiteCheck()
    {
        fromTheStart([](Driver&) {
            Driver::click("A node may be faulty");
            Driver::type("hostList", "node[55-58]");
            Driver::chooseTab("The Site's Checks");
            Driver::type("checkName", "kernel");
            Driver::type("checkCommand", "uname -r");
            Driver::type("expectedText", "0-21");
            Driver::click("Add Check");
            QVERIFY(eventually([] { return Driver::canClick("Run on the Nodes"); }));
            Driver::screenshot("health-site-checks");
            Driver::click("Run on the Nodes");
            Driver::click("Apply");
            Driver::see("node[57-58]: The site's check “kernel” fails");
        });
    }

    void theBisectionWizardOffersACheckAndTestsInPairs()
    {
        fromTheStart([](Driver&) {
            Driver::click("Jobs get one core");
            Driver::see("nodes will be searched");
            Driver::type("hostList", "node[18,19,23,24,28,29,33,34]");
            Driver::screenshot("pairs-suspects");
            Driver::click("Check Health First");
            Driver::see("Nodes checked: 8");
            Driver::find<gui::HealthDialog>()->reject();
            Driver::waitUntilClosed(gui::HealthDialog::staticMetaObject);
            Driver::click("Next");
            Driver::click("Jobs on several nodes");
            Driver::type("command", "srun all_reduce_perf");
            Driver::type("figure", "bus bandwidth");
            Driver::screenshot("pairs-probe");
            Driver::click("Next");
            Driver::see("runs this once: srun all_reduce_perf");
            Driver::screenshot("pairs-plan");
            Driver::click("Start on");
            Driver::see("Found 1 bad node: node23");
            Driver::screenshot("pairs");
            Driver::click("Finish");
        });
    }
};

DECK_SUITE(HealthTest);

} // namespace deck::test

#include "HealthTest.moc"
