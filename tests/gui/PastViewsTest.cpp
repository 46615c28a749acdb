#include "gui/Driver.h"
#include "gui/reports/MailDialog.h"
#include "support/Cli.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QSlider>

namespace deck::test {

class PastViewsTest : public QObject {
    Q_OBJECT

    void onPractice(const std::function<void()>& steps) const
    {
        drive(m_cli->folder.path(), [&](Driver&) {
            Driver::click("Try the practice");
            Driver::see("Connected to practice");
            steps();
        });
    }

    static void saveAs(const QString& path)
    {
        Driver::click("Save As");
        Driver::find<QLineEdit>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(Driver::find<QFileDialog>())->accept();
        Driver::see("Wrote");
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void init() { m_cli = std::make_unique<Cli>(); }

    void theSliderShowsThePastAndItsGaps()
    {
        onPractice([] {
            auto* slider = Driver::find<QSlider>("slider");
            const auto goBack = [&](int hours) { slider->setValue(slider->maximum() - 12 * hours); };
            QVERIFY(eventually([&] { return slider->maximum() - slider->minimum() > 12 * 200; }));
            goBack(30);
            Driver::chooseFilter("Offline");
            Driver::seeRows({"node08"});
            Driver::select("node08");
            Driver::chooseTab("Timeline");
            Driver::see("Offline (memory errors in bank B2), set by root");
            QVERIFY(!Driver::canClick("Bring Online"));
            Driver::screenshot("past");
            Driver::click("What Changed");
            Driver::see("node08: Offline (memory errors in bank B2) → In service");
            Driver::click("Close");
            goBack(112);
            Driver::see("Not observed: ");
            Driver::seeRows({});
            Driver::click("Back to Now");
            QVERIFY(eventually([] { return !Driver::column().isEmpty() && !Driver::column().contains("node08"); }));
        });
    }

    void aReportIsPreviewedSavedAndScheduled()
    {
        onPractice([this] {
            Driver::click("Charts and Reports");
            Driver::chooseFilter("Usage");
            Driver::see("By queue");
            saveAs(m_cli->folder.filePath("usage.csv"));
            VERIFY_CONTAINS(contentsOf(m_cli->folder.filePath("usage.csv")), "user1,");

            Driver::click("Schedule…");
            Driver::click("OK");
            Driver::see("either a folder or mail");
            Driver::screenshot("schedule");
            Driver::click("Mail Settings");
            Driver::type("server", "mail.example.org");
            Driver::type("sender", "hpc@example.org");
            Driver::screenshot("mail", Driver::find<gui::MailDialog>());
            QTest::keyClick(Driver::find<QWidget>("sender"), Qt::Key_Return);
            Driver::waitUntilClosed(gui::MailDialog::staticMetaObject);
            QCOMPARE(m_cli->json({"report", "mail"})["server"].toString(), "mail.example.org");
            Driver::type("folder", m_cli->folder.path());
            Driver::click("OK");
            // Wine's schtasks says that every task exists.
            if (!qEnvironmentVariableIsSet("WINEPREFIX")) {
                Driver::see("Install the Timer");
                Driver::click("Close");
            }

            Driver::chooseFilter("Schedules");
            Driver::select("1");
            Driver::click("Deliver Now");
            Driver::see("Wrote");
            Driver::screenshot("schedules");
            QCOMPARE(QDir(m_cli->folder.path()).entryList({"practice-usage-*.pdf"}).size(), 1);
        });
    }

    void aPastRunReopensAsAnIncidentReport()
    {
        m_cli->json({"bisect", "-c", "practice", "--nodes", "node[01-02]", "--probe-command", "false", "--yes"});
        onPractice([this] {
            Driver::click("Operations Log");
            Driver::selectAbout("");
            Driver::click("Open as a Report");
            Driver::see("Probes among 2 nodes");
            saveAs(m_cli->folder.filePath("incident.html"));
            VERIFY_CONTAINS(contentsOf(m_cli->folder.filePath("incident.html")), "Every command sent");
            Driver::click("Close");
            Driver::click("Audit Trail");
            Driver::see("Every command sent");
        });
    }
};

DECK_SUITE(PastViewsTest);

} // namespace deck::test

#include "PastViewsTest.moc"
