#include "gui/Background.h"
#include "gui/Driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTextEdit>

namespace deck::test {

/// Walks through every section. With CLUSTERDECK_SCREENSHOTS it leaves a picture of each.
class ScreensTest : public QObject {
    Q_OBJECT

    static void check(const Driver& user, const QString& name)
    {
        QVERIFY(eventually([] { return gui::workers().activeThreadCount() == 0; }));
        Driver::screenshot(name + '-' + QTest::currentDataTag());
        const QSize least = user.window.minimumSizeHint();
        QVERIFY2(least.width() <= 1366 && least.height() <= 700, qPrintable(name));
        for (const QWidget* widget : user.window.findChildren<QWidget*>()) {
            const bool needsName = qobject_cast<const QAbstractItemView*>(widget) ||
                                   qobject_cast<const QLineEdit*>(widget) || qobject_cast<const QTextEdit*>(widget);
            if (needsName && widget->isVisible() && !widget->inherits("QHeaderView") &&
                !widget->parent()->inherits("QAbstractSpinBox"))
                QVERIFY2(!widget->accessibleName().isEmpty(), qPrintable(name + ' ' + widget->objectName()));
        }
    }

private Q_SLOTS:
    void everySectionFitsASmallScreenAndHasNames_data()
    {
        QTest::addColumn<QString>("theme");
        QTest::newRow("light") << "lightTheme";
        QTest::newRow("dark") << "darkTheme";
    }

    void everySectionFitsASmallScreenAndHasNames()
    {
        QFETCH(QString, theme);
        const QTemporaryDir folder;
        drive(
            folder.path(),
            [&](Driver& user) {
                user.window.resize(1366, 740);
                Driver::click("Try the practice");
                Driver::trigger(theme);
                Driver::see("Connected to practice");
                Driver::see("Faults: ");
                check(user, "overview");
                Driver::click("What Are You Seeing?");
                check(user, "start");
                Driver::click("Something is wrong");
                Driver::see("Diagnosis of");
                Driver::selectAbout("");
                check(user, "diagnostics");

                Driver::click("Resource Management");
                Driver::select("node03");
                Driver::click("Take Offline");
                Driver::type({}, "Memory test");
                Driver::click("OK");
                Driver::click("Apply to practice");
                Driver::waitUntilClosed(QDialog::staticMetaObject);
                Driver::see("Memory test");
                check(user, "nodes");
                Driver::chooseTab("Heat Map");
                Driver::chooseTab("Metrics");
                Driver::find<QComboBox>("grouping")->setCurrentText("Queues");
                check(user, "heat-map");

                Driver::click("Job Management");
                Driver::select("5101");
                check(user, "jobs");
                Driver::chooseTab("Reservations");
                check(user, "reservations");
                Driver::click("Charts and Reports");
                Driver::chooseFilter("Last week");
                check(user, "charts");
                Driver::chooseFilter("Utilization");
                Driver::see("Core-hours used");
                check(user, "report");
                Driver::chooseFilter("Schedules");
                check(user, "schedules");
                Driver::click("Accounts and Usage");
                Driver::selectAbout("");
                check(user, "accounts");
                Driver::chooseFilter("GPUs");
                Driver::see("Who holds these GPUs");
                check(user, "gpus");
                Driver::chooseFilter("By user");
                Driver::select("user4");
                check(user, "efficiency");
                Driver::click("Operations Log");
                Driver::selectAbout("");
                Driver::see("$ ");
                check(user, "operations");
                Driver::click("Configuration");
                for (const QString page : {"Clusters", "To-do list", "Queues", "Scheduler settings"}) {
                    Driver::chooseFilter(page);
                    Driver::selectAbout("");
                    check(user, page.section(' ', 0, 0).toLower());
                }
            },
            "startSection");
    }
};

DECK_SUITE(ScreensTest);

} // namespace deck::test

#include "ScreensTest.moc"
