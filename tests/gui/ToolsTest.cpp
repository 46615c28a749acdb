#include "gui/Tools.h"
#include "gui/Driver.h"
#include "gui/shell/CommandPalette.h"
#include "gui/widgets/Dialogs.h"
#include "support/Sandbox.h"

#include <QApplication>
#include <QMessageBox>

namespace deck::test {

/// Every entry of the table of tools, from every place that offers it, on the practice cluster.
class ToolsTest : public QObject {
    Q_OBJECT

    static void onPractice(const std::function<void(Driver&)>& steps)
    {
        const Sandbox box;
        QSettings(box.folder.filePath("console.ini"), QSettings::IniFormat).setValue("cluster", "practice");
        const auto whenConnected = [&](Driver& user) {
            Driver::see("Connected to practice");
            steps(user);
        };
        drive(box.folder.path(), whenConnected, "startSection");
    }

    static void seeItOpenAndCloseIt()
    {
        auto* dialog = Driver::find<QDialog>();
        QVERIFY2(!qobject_cast<QMessageBox*>(dialog), "The tool was refused.");
        QVERIFY(!qobject_cast<gui::CommandPalette*>(dialog));
        dialog->reject();
        Driver::waitUntilClosed(QDialog::staticMetaObject);
    }

    static void goTo(gui::ToolPlace place)
    {
        switch (place) {
        case gui::ToolPlace::Nodes: return Driver::trigger("nodesSectionAction");
        case gui::ToolPlace::Jobs: return Driver::trigger("jobsSectionAction");
        case gui::ToolPlace::Queues:
            Driver::trigger("configurationSectionAction");
            return Driver::chooseFilter("Queues");
        case gui::ToolPlace::Settings:
            Driver::trigger("configurationSectionAction");
            return Driver::chooseFilter("Scheduler settings");
        }
    }

    static void openWizardEverywhere(const gui::ToolEntry& tool)
    {
        const QString label = gui::withoutMnemonic(tool.label);
        Driver::trigger("commandsAction");
        Driver::type("command", label.section(QChar(0x2026), 0, 0));
        QTest::keyClick(Driver::find<QLineEdit>("command"), Qt::Key_Return);
        seeItOpenAndCloseIt();
        if (!tool.symptom.isEmpty()) {
            Driver::click("What Are You Seeing?");
            Driver::click(tool.symptom);
            seeItOpenAndCloseIt();
        }
        for (const gui::ToolPlace place : tool.places) {
            goTo(place);
            Driver::click(label);
            seeItOpenAndCloseIt();
            Driver::trigger(tool.key);
            seeItOpenAndCloseIt();
            const QList<QAction*> contextMenu = Driver::find<QAbstractItemView>("list")->actions();
            QCOMPARE(std::ranges::count(contextMenu, tool.key, &QAction::objectName), 1);
            Driver::screenshot(QString("tools-%1").arg(static_cast<int>(place)));
        }
    }

private Q_SLOTS:
    void everyToolOfAFindingHasOneEntry()
    {
        QStringList keys;
        for (const gui::ToolEntry& tool : gui::toolTable())
            keys << tool.key;
        QCOMPARE(keys.removeDuplicates(), 0);
        for (const Tool tool : toolKeys.values())
            QVERIFY2(keys.contains(toolKeys[tool]) == (tool != Tool::None), qPrintable(toolKeys[tool]));
    }

    void everyEntryIsOfferedAndOpens_data()
    {
        QTest::addColumn<int>("row");
        for (int row = 0; const gui::ToolEntry& tool : gui::toolTable())
            QTest::newRow(qPrintable(tool.key)) << row++;
    }

    void everyEntryIsOfferedAndOpens()
    {
        QFETCH(const int, row);
        const gui::ToolEntry tool = gui::toolTable().at(row);
        QVERIFY(QFile::exists(QString(":/icons/%1.svg").arg(tool.iconName)));
        QVERIFY(!tool.takesSelectionOf || tool.places.contains(*tool.takesSelectionOf));
        onPractice([&](Driver& user) {
            // The practice cluster has neither limits nor slurm.conf. MaintenanceLabTest opens those tools.
            if (tool.key == "limits" || tool.key == "config") {
                QVERIFY(!tool.obstacle(user.window.session()).isEmpty());
                QVERIFY(!user.window.findChild<QAction*>(tool.key)->isEnabled());
                return;
            }
            if (!tool.needsTargets)
                return openWizardEverywhere(tool);
            QVERIFY2(user.window.findChild<QAction*>(tool.key), "No section offers it.");
            gui::openTool(&user.window, user.window.session(), tool, {"node03"});
            seeItOpenAndCloseIt();
        });
    }

    void aFindingWithoutAToolSaysSo()
    {
        onPractice([](Driver& user) {
            gui::openTool(&user.window, user.window.session(), NextStep());
            Driver::see("No wizard deals with this.");
        });
    }
};

DECK_SUITE(ToolsTest);

} // namespace deck::test

#include "ToolsTest.moc"
