#include "gui/Driver.h"
#include "gui/nodes/HeatMap.h"
#include "support/Cli.h"
#include "support/Lab.h"

#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace deck::test {

/// Each section of the console, against real Slurm.
class SectionsLabTest : public QObject {
    Q_OBJECT

    static QString submit(const QString& options, const QString& script = "sleep 600")
    {
        return lab::shell("sbatch --parsable -o /dev/null " + options + " --wrap '" + script + "'");
    }

    static void awaitShell(const QString& line, const QString& expected)
    {
        std::ignore = eventually([&] { return lab::shell(line) == expected; });
        QCOMPARE(lab::shell(line), expected);
    }

    static void apply(const QString& action)
    {
        Driver::click(action);
        Driver::click("Apply to lab");
        Driver::waitUntilClosed(QDialog::staticMetaObject);
    }

    void onLab(const std::function<void(Driver&)>& steps, const QString& section = "nodesSection") const
    {
        drive(
            m_cli->folder.path(),
            [&](Driver& user) {
                Driver::see("Connected to lab");
                steps(user);
            },
            section);
    }

    std::unique_ptr<Cli> m_cli;

private Q_SLOTS:
    void initTestCase() { REQUIRE_LAB(); }

    void init()
    {
        lab::reset();
        m_cli = lab::connectedCli();
    }

    void theHeatMapSharesFilterAndSelection()
    {
        onLab([&](Driver&) {
            Driver::type("search", "n[01-06] -node:3");
            Driver::seeRows({"n01", "n02", "n04", "n05", "n06"});
            Driver::chooseTab("Heat Map");
            auto* map = Driver::find<gui::HeatMap>();
            QTest::mousePress(map->viewport(), Qt::LeftButton, {}, map->tileOf(1).center());
            QTest::mouseRelease(map->viewport(), Qt::LeftButton, {}, map->tileOf(3).center());
            Driver::see("n[02,04-05]");
            Driver::chooseTab("List");
            QCOMPARE(Driver::selected(), QStringList({"n02", "n04", "n05"}));

            Driver::trigger("copyCsv");
            QVERIFY(eventually([] { return QGuiApplication::clipboard()->text().contains("\r\nn04,Idle,"); }));
            Driver::click("Run a Command");
            Driver::type("line", "echo same");
            Driver::click("OK");
            Driver::click("Apply to lab");
            QVERIFY(eventually(
                [] { return Driver::canClick("Close") && Driver::sees("n[02,04-05]") && Driver::sees("\nsame"); }));
        });
    }

    void groupsFiltersNotesAndLayoutAreKept()
    {
        onLab([&](Driver&) {
            Driver::select("n07");
            Driver::click("Edit Note");
            Driver::find<QPlainTextEdit>()->setPlainText("<b>new DIMM</b>");
            Driver::click("OK");
            Driver::see("<b>new DIMM</b>");
            Driver::select("n09", Qt::ControlModifier);
            Driver::click("Add to Group");
            Driver::type({}, "rack 2");
            Driver::click("OK");
            Driver::type("search", "gpus>0");
            Driver::seeRows({"n31", "n32"});
            Driver::trigger("saveFilter");
            Driver::type({}, "With GPUs");
            Driver::click("OK");
            Driver::chooseFilter("With GPUs");
            Driver::find<gui::ListView>()->columnChooser()->actions()[2]->trigger();
        });
        onLab([&](Driver&) {
            QVERIFY(Driver::find<gui::ListView>()->visibleColumns().contains(2));
            Driver::chooseFilter("With GPUs");
            Driver::seeRows({"n31", "n32"});
            Driver::chooseFilter("rack 2");
            Driver::seeRows({"n07", "n09"});
            Driver::select("n07");
            Driver::chooseTab("Notes");
            Driver::see("<b>new DIMM</b>");
            Driver::chooseTab("Raw Output");
            Driver::see("NodeName=n07");
            Driver::type("search", "colour:red");
            Driver::seeRows({});
        });
    }

    void theLogFollowsTheSelectedNode()
    {
        lab::shell("scontrol update nodename=n06 state=drain reason='loose cable'");
        onLab([&](Driver&) {
            Driver::select("n06");
            Driver::chooseTab("Log");
            Driver::see("node n06 reason set to: loose cable");
            Driver::see("slurmd on n06");
            Driver::screenshot("node-log");
            Driver::select("n08");
            Driver::see("slurmd on n08");
            QVERIFY(!Driver::sees("loose cable"));
        });
    }

    void aRefreshKeepsSelectionSortAndScroll()
    {
        onLab([&](Driver&) {
            auto* list = Driver::find<gui::ListView>();
            list->sortByColumn(0, Qt::DescendingOrder);
            QVERIFY(eventually([] { return Driver::column().value(0) == "n32"; }));
            Driver::select("n03");
            const int scrolled = list->verticalScrollBar()->value();
            QVERIFY(scrolled > 0);
            lab::shell("scontrol update nodename=n03 state=down reason='lost power'");
            Driver::click("Refresh");
            Driver::see("New on lab");
            QCOMPARE(Driver::selected(), {"n03"});
            QCOMPARE(Driver::column().value(0), "n32");
            QCOMPARE(list->verticalScrollBar()->value(), scrolled);

            Driver::click("Look into It");
            Driver::selectAbout("lost power");
            Driver::click("Their Nodes");
            Driver::seeRows({"n03"});
        });
    }

    void pivotsLeadOnAndBack()
    {
        const QString job = submit("-w n04 -o " + lab::file("home/root/scratch/out.txt"), "echo last words; sleep 600");
        submit("-w n06");
        awaitShell("squeue -h -t R | wc -l; cat scratch/out.txt 2>&1 || true", "2\nlast words");
        onLab([&](Driver&) {
            Driver::select("n04");
            Driver::click("Drain Nodes");
            Driver::type({}, "swap");
            Driver::click("OK");
            Driver::click("Apply to lab");
            Driver::click("Their Operations");
            Driver::see("All operations (1)");
            Driver::click("Back");
            Driver::chooseTab("Jobs");
            Driver::see(job + "\nwrap\nroot");
            Driver::click("Their Jobs");
            Driver::seeRows({job});
            Driver::select(job);
            Driver::chooseTab("Output");
            Driver::see("last words");
            Driver::click("Their Nodes");
            Driver::seeRows({"n04"});
            Driver::click("Back");
            Driver::click("Back");
            Driver::see(QString("All nodes (%1)").arg(lab::nodeCount()));
            Driver::click("Forward");
            Driver::seeRows({job});
        });
    }

    void jobsAreExpandedAndChanged()
    {
        const QString array = submit("-b now+1hour -a 1-3");
        const QString done = submit("", "exit 3");
        // A short job can be had by its id some seconds before a query by time finds it.
        awaitShell("sacct -nXP -S now-1hour -o jobid,state | sed -n 's/^" + done + "|//p'", "FAILED");
        lab::shell("scontrol create reservation reservationname=repair start=now+2hours duration=60 users=root "
                   "nodes=n30 flags=maint");
        onLab(
            [&](Driver&) {
                Driver::type("search", "state:pending");
                Driver::seeRows({array});
                Driver::select(array);
                QTest::keyClick(Driver::find<gui::ListView>(), Qt::Key_Return);
                Driver::seeRows({array, array + "_1", array + "_2", array + "_3"});
                Driver::select(array + "_2");
                apply("Hold");
                QCOMPARE(lab::shell("squeue -h -o %r -j " + array + "_2"), "JobHeldAdmin");
                Driver::type("search", "state:held");
                Driver::select(array + "_2");
                apply("Cancel Jobs");
                awaitShell("squeue -h -r | wc -l", "2");

                Driver::click("Show Finished Jobs");
                Driver::type("search", "job=" + done);
                Driver::select(done);
                Driver::see("Failed");
                Driver::chooseTab("Reservations");
                Driver::see("repair\nn30");
            },
            "jobsSection");
    }

    void configurationShowsClustersQueuesAndSettings()
    {
        onLab(
            [&](Driver&) {
                Driver::select("practice (simulated)");
                Driver::click("Connect");
                QVERIFY(eventually([] { return Driver::column(1) == QStringList{"Connected", "Connected"}; }));
                QVERIFY(Driver::column(2).contains(QString::number(lab::nodeCount())));

                Driver::chooseFilter("Partitions");
                Driver::select("debug");
                apply("Close Queue");
                QCOMPARE(lab::shell("sinfo -h -p debug -o %a"), "drain");
                apply("Open Queue");
                QCOMPARE(lab::shell("sinfo -h -p debug -o %a"), "up");
                Driver::click("Their Nodes");
                Driver::seeRows({"n01", "n02", "n03", "n04"});
                Driver::click("Back");

                Driver::chooseFilter("Scheduler settings");
                Driver::select("SelectType");
                Driver::see("select/cons_tres");
                Driver::chooseFilter("To-do list");
                Driver::select("Run a diagnosis each week");
                Driver::click("Go to It");
                Driver::click("Diagnose Now");
                Driver::see("Diagnosis of");
            },
            "configurationSection");
    }

    void chartsFollowThePolls()
    {
        onLab(
            [&](Driver&) {
                submit("-n 5");
                awaitShell("squeue -h -o %T", "RUNNING");
                Driver::click("Refresh");
                QVERIFY(eventually([] {
                    return Driver::find<QFrame>("cores")->accessibleDescription().startsWith(
                        "In use: 5, In service: 256");
                }));
            },
            "chartsSection");
    }

    void thePaletteRunsCommandsAndSearches()
    {
        onLab(
            [&](Driver& user) {
                const auto run = [](const QString& words) {
                    Driver::trigger("commandsAction");
                    Driver::type("command", words);
                    QTest::keyClick(Driver::find<QLineEdit>("command"), Qt::Key_Return);
                };
                run("n[10-11]");
                Driver::seeRows({"n10", "n11"});
                run("theme dark");
                QVERIFY(eventually([&] { return user.window.palette().color(QPalette::Base).lightness() < 64; }));
                run("cluster practice");
                Driver::see("Connected to practice");
            },
            symptomsPage);
    }
};

DECK_SUITE(SectionsLabTest);

} // namespace deck::test

#include "SectionsLabTest.moc"
