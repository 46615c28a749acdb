#include "gui/SnapshotSteps.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

namespace deck::test {

void chooseFile(const QString& path)
{
    QDialog* dialog = Driver::find<QFileDialog>();
    Driver::find<QLineEdit>("fileNameEdit")->setText(path);
    dialog->accept();
}

void saveSnapshotAs(const QString& path)
{
    Driver::trigger("saveSnapshotAction");
    Driver::click("Save As");
    chooseFile(path);
    Driver::see("Saved as");
    Driver::click("Close");
}

gui::MainWindow* openSnapshotWindow(Driver& user, const QString& path)
{
    Driver::trigger("openSnapshotAction");
    chooseFile(path);
    Driver::see("not a live cluster");
    user.window.hide();
    return Driver::find<gui::MainWindow>();
}

void tourSnapshot(const QString& screenshotPrefix, const QString& node, const QString& job)
{
    const auto look = [&](const QString& name) {
        QVERIFY(eventually([] { return !Driver::sees("Reading…"); }));
        Driver::screenshot(screenshotPrefix + '-' + name);
        QVERIFY2(!Driver::find<gui::MainWindow>()->findChild<QMessageBox*>(), qPrintable(name));
        QVERIFY2(!Driver::canClick("Add Cluster") && !Driver::canClick("Try Again"), qPrintable(name));
    };
    const auto lookAtTabs = [&](const QString& prefix, const QStringList& tabs) {
        for (const QString& tab : tabs) {
            Driver::chooseTab(tab);
            look(prefix + tab);
        }
    };
    Driver::see("Diagnosis of");
    QVERIFY(eventually([] { return !Driver::column().isEmpty(); }));
    look("diagnostics");
    Driver::click("Overview");
    Driver::chooseFilter("What are you seeing?");
    look("start");
    Driver::click("Configuration");
    look("queues");
    Driver::chooseFilter("Scheduler settings");
    QVERIFY(eventually([] { return !Driver::column().isEmpty(); }));
    look("settings");
    Driver::click("Resource Management");
    Driver::select(node);
    lookAtTabs("node-", {"Jobs", "Metrics", "Timeline", "Notes", "Raw Output", "Properties"});
    Driver::click("Job Management");
    Driver::select(job);
    lookAtTabs("job-", {"Tasks", "Output", "Raw Output", "Properties", "Reservations", "List"});
    Driver::click("Charts and Reports");
    Driver::see("no charts or reports");
    look("charts");
    Driver::click("Operations Log");
    Driver::see("does not hold the operations log");
}

} // namespace deck::test
