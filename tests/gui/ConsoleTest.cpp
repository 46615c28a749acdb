#include "gui/Background.h"
#include "gui/Driver.h"
#include "gui/PlanDialog.h"
#include "gui/bisect/NodeMap.h"
#include "gui/maintenance/WindowPage.h"
#include "gui/widgets/Manual.h"
#include "gui/widgets/PeriodChooser.h"
#include "model/ReservationValue.h"
#include "procedures/NodeRun.h"
#include "procedures/Thresholds.h"
#include "support/Cli.h"
#include "support/Sandbox.h"
#include "wiring/Language.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDateEdit>
#include <QDirIterator>
#include <QHeaderView>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTreeWidget>

namespace deck::test {

/// The console on the practice cluster.
class ConsoleTest : public QObject {
    Q_OBJECT

    void onPracticeCluster(const std::function<void(Driver&)>& steps) const
    {
        drive(m_box->folder.path(), [&](Driver& user) {
            Driver::click("Try the practice cluster");
            Driver::see("All nodes (74)");
            steps(user);
        });
    }

    /// Up to the second question, at which half the suspects are offline.
    void startSearchByHand() const
    {
        Driver::click("Find a Bad Node");
        Driver::click("Next");
        Driver::click("I will look myself");
        Driver::click("Next");
        Driver::click("Next");
        Driver::click("Start on practice");
        Driver::click("Yes");
        Driver::see("Does the symptom show without flight-031,node[01-12,14-32],oak[05-06]?");
        QCOMPARE(m_box->offline().size(), 35);
    }

    std::unique_ptr<Sandbox> m_box;
    QMap<QString, QString> m_before;

    /// The addresses at which wizards, dialogs and sections open the manual.
    static QStringList topicsInSource()
    {
        const QRegularExpression address(R"(\x22([\w-]+\.md(#[\w-]+)?)\x22)");
        QStringList topics;
        QDirIterator files(sourceFolder() + "/src/gui", {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            for (const auto& match : address.globalMatch(contentsOf(files.next())))
                topics << match.captured(1);
        }
        return topics;
    }

    /// Leaves the field as it is in a console that has stayed open past midnight.
    static void makeADayOld(QDateEdit& field)
    {
        const QSignalBlocker quiet(field);
        field.setDate(field.date().addDays(-1));
    }

private Q_SLOTS:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_before = m_box->offline();
    }

    void workLeavesAloneTheThreadsThatQtPaintsWith()
    {
        gui::Task task;
        std::optional<bool> shared;
        task.start([](const Stop&) { return QThreadPool::globalInstance()->contains(QThread::currentThread()); },
                   [&](bool isShared) { shared = isShared; });
        QVERIFY(eventually([&] { return shared.has_value(); }));
        QCOMPARE(shared, false);
    }

    void aNewcomerSolvesTheStarvedSweep()
    {
        drive(m_box->folder.path(), [&](Driver&) {
            Driver::see("Welcome");
            Driver::screenshot("welcome");
            Driver::click("Try the practice cluster");
            Driver::select("node13");
            Driver::see("Fan replacement");
            Driver::screenshot("nodes");

            Driver::click("Overview");
            Driver::chooseFilter("What are you seeing?");
            Driver::click("Jobs get one core");
            Driver::see("69 nodes will be searched");
            Driver::see("Balanced");
            for (const char* page : {"suspects", "probe", "method"}) {
                Driver::screenshot(page);
                Driver::click("Next");
            }
            Driver::see("Plan for practice (simulated)");
            Driver::screenshot("review");
            Driver::click("Start on practice");
            Driver::see("Found 1 bad node: node21");
            Driver::screenshot("verdict");
            QCOMPARE(m_box->offline(), m_before);

            Driver::click("Copy Report");
            VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "without node21: Healthy");
            Driver::click("Take Offline");
            Driver::click("OK");
            Driver::click("Apply to practice");
            Driver::waitUntilClosed(gui::PlanDialog::staticMetaObject);
            Driver::click("Finish");
            Driver::click("Job Management");
            Driver::select("4200");
            Driver::see("24 running");
            Driver::screenshot("jobs");
        });
    }

    void aNewcomerOpensTheBlockedQueue()
    {
        onPracticeCluster([&](Driver&) {
            Driver::click("Queue Thresholds");
            Driver::see("In alarm: cloud@cloud[1-3]");
            Driver::screenshot("thresholds-before");
            Driver::click("Use 10");
            Driver::click("Enable them too");
            Driver::click("Temporary");
            Driver::see("The change frees 11 slots");
            Driver::screenshot("thresholds");
            Driver::click("Next");
            Driver::see("This change is temporary: after 4 h");
            Driver::screenshot("thresholds-review");
            Driver::click("Apply to practice");
            Driver::see("5 jobs in error");
            Driver::screenshot("thresholds-result");
            Driver::click("Clear Job Errors");
            Driver::see("The folder /scratch/frames is missing");
            Driver::screenshot("errors");
            Driver::click("Next");
            Driver::click("Apply to practice");
            Driver::see("Done: Clear");
            Driver::see("Running (4)");
        });
    }

    void offersToRevertWhatIsDue()
    {
        for (const char* count : {"5", "6"}) {
            const TuningRequest request{.target = "cloud", .edits = {{"slots", count}}, .revertAfter = 0s};
            must(applyPlan(m_box->cluster,
                           must(planTuning(m_box->cluster, *must(m_box->scheduler->read(fact::tuning, {})), request)),
                           {}));
        }
        onPracticeCluster([&](Driver&) {
            Driver::see("“Set slots=6 on cloud” was meant to last");
            Driver::click("Revert");
            Driver::click("Apply to practice");
            Driver::see("“Set slots=5 on cloud” was meant to last");
            Driver::click("Keep It");
            QVERIFY(eventually([] { return !Driver::sees("was meant to last"); }));
            QCOMPARE(m_box->state().cloud.settings["cloud slots"], "5");
        });
    }

    void takesNodesOfflineAndUndoesIt()
    {
        onPracticeCluster([&](Driver&) {
            QVERIFY(!Driver::canClick("Take Offline"));
            Driver::select("node03");
            Driver::select("node05", Qt::ShiftModifier);
            Driver::click("Take Offline");
            Driver::type({}, "<b>BIOS</b>");
            Driver::click("OK");
            Driver::see("node[03-05]: online → offline");
            Driver::screenshot("plan");
            QCOMPARE(m_box->offline(), m_before);
            Driver::click("Apply to practice");
            QVERIFY(eventually([] { return Driver::column(17).filter("<b>BIOS</b>").size() == 3; }));

            Driver::click("Operations Log");
            Driver::select(must(m_box->cluster.journal().operations()).first().id.text);
            Driver::see("<b>BIOS</b>");
            Driver::screenshot("operations");
            Driver::click("Undo");
            Driver::click("Apply to practice");
            QVERIFY(eventually([] { return Driver::column(3) == QStringList({"Done", "Undone"}); }));
            QCOMPARE(m_box->offline(), m_before);
        });
    }

    void showsTheDifferenceWhenAPlanIsStale()
    {
        onPracticeCluster([&](Driver&) {
            Driver::select("node13");
            Driver::click("Bring Online");
            Driver::see("→ online");
            m_box->meddle([](practice::State& state) { state.offline["node13"].reason = "on fire"; });
            Driver::click("Apply to practice");
            Driver::see("→ offline (on fire)");
            Driver::screenshot("stale");
            QCOMPARE(m_box->offline()["node13"], "on fire");
            Driver::click("Plan Again");
            Driver::see("offline (on fire) → online");
        });
    }

    void filtersSortsAndKeepsTheSelection()
    {
        onPracticeCluster([&](Driver&) {
            auto* list = Driver::find<QTableView>("list");
            const QAbstractItemModelTester tester(list->model());
            Driver::chooseFilter("Out of service");
            Driver::type("search", "node");
            Driver::see("Out of service (2)");
            QCOMPARE(Driver::column(), QStringList({"node13", "node38"}));
            Driver::select("node38");
            QTest::mouseClick(list->horizontalHeader()->viewport(), Qt::LeftButton, {},
                              {list->columnViewportPosition(1) + 20, 5});
            QVERIFY(eventually([] { return Driver::column() == QStringList{"node38", "node13"}; }));

            m_box->meddle([](practice::State& state) { state.down["node02"] = {"new"}; });
            Driver::click("Refresh");
            Driver::see("Out of service (3)");
            QCOMPARE(Driver::selected(), {"node38"});
            Driver::trigger("copy");
            QVERIFY(eventually([] { return QGuiApplication::clipboard()->text() == "node38"; }));

            Driver::type("search", "FAN");
            Driver::see("Out of service (1)");
            QVERIFY(Driver::selected().isEmpty());
            QVERIFY(!Driver::canClick("Bring Online"));

            Driver::click("Job Management");
            Driver::click("Show Array Tasks");
            QVERIFY(eventually([] { return Driver::column().contains("4200_500"); }));
        });
    }

    void cancellingPutsTheNodesBackAndCanBeResumed()
    {
        onPracticeCluster([&](Driver&) {
            startSearchByHand();
            Driver::click("No");
            Driver::see("without flight-031,node[01-12,14-17]?");
            const auto* map = Driver::find<gui::NodeMap>();
            QCOMPARE(map->count(gui::NodeMap::Look::Excluded), 17);
            QCOMPARE(map->count(gui::NodeMap::Look::Suspect), 17);
            QCOMPARE(map->count(gui::NodeMap::Look::Cleared), 35);
            Driver::see("About 10 steps left");
            Driver::screenshot("searching");

            QTest::keyClick(Driver::find<QWizard>(), Qt::Key_Escape);
            Driver::see("Every node that the search took offline is back");
            QCOMPARE(m_box->offline(), m_before);
            Driver::click("Close");

            Driver::click("Operations Log");
            Driver::select(must(m_box->cluster.journal().operations()).first().id.text);
            Driver::click("Resume");
            Driver::click("Start on practice");
            Driver::see("without flight-031,node[01-12,14-17]?");
            Driver::click("Cancel");
            Driver::click("Close");
        });
    }

    void quittingWaitsForTheNodesToComeBack()
    {
        onPracticeCluster([&](Driver& user) {
            startSearchByHand();
            QVERIFY(!user.window.close());
            Driver::click("Stop and Quit");
            QVERIFY(eventually([&] { return !user.window.isVisible(); }));
            QCOMPARE(m_box->offline(), m_before);
        });
    }

    void f1OpensThePageForTheView()
    {
        const QTemporaryDir folder;
        drive(folder.path(), [](Driver& user) {
            const auto readAbout = [](QWidget& window, const QString& text) {
                window.activateWindow();
                QVERIFY(eventually([&] { return QApplication::activeWindow() == &window; }));
                QTest::keyClick(&window, Qt::Key_F1);
                Driver::see(text);
                Driver::screenshot("manual", Driver::find<gui::Manual>());
                Driver::find<gui::Manual>()->close();
            };
            readAbout(user.window, "Logging in");
            Driver::click("Try the practice");
            Driver::click("Find a Bad Node");
            readAbout(*Driver::find<QWizard>(), "Finding a bad node");
            Driver::click("Cancel");
            readAbout(user.window, "A row must match every");
        });
    }

    void everyLinkOfTheManualLeadsSomewhere()
    {
        gui::Manual manual(nullptr);
        QStringList links = topicsInSource();
        QVERIFY(links.contains("deferrals.md#stray-processes"));
        for (const QFileInfo& page : QDir(sourceFolder() + "/docs").entryInfoList({"*.md"})) {
            links << page.fileName();
            for (const auto& link :
                 QRegularExpression(R"(\]\(([\w-]+\.md)?(#[\w-]+)?\))").globalMatch(contentsOf(page.filePath())))
                links << (link.hasCaptured(1) ? link.captured(1) : page.fileName()) + link.captured(2);
        }
        for (const QString& link : std::as_const(links))
            QVERIFY2(manual.go(QUrl(link)), qPrintable(link));
        QVERIFY(!manual.go(QUrl("safety.md#nothing")));
    }

    void theLanguageIsKeptForTheNextStart()
    {
        const QTemporaryDir folder;
        drive(folder.path(), [](Driver&) {
            Driver::trigger("deLanguage");
            Driver::see("started again");
        });
        QCOMPARE(savedLanguage(folder.path()), Language::German);
    }

    void offersToRestoreAfterACrash()
    {
        QProcess crashing;
        crashing.start(Cli::program(),
                       {"--data-dir", m_box->folder.path(), "bisect", "-c", "practice", "--probe-ask", "--yes"});
        crashing.write("y\n");
        QVERIFY(eventually([&] { return m_box->offline() != m_before; }));
        crashing.kill();
        crashing.waitForFinished();

        drive(m_box->folder.path(), [&](Driver&) {
            Driver::see("was interrupted");
            Driver::screenshot("interrupted");
            Driver::click("Restore");
            Driver::click("Apply to practice");
            Driver::waitUntilClosed(QDialog::staticMetaObject);
            QVERIFY(eventually([] { return !Driver::sees("was interrupted"); }));
            QCOMPARE(m_box->offline(), m_before);
        });
    }

    void theKeyThatStartsARollDoesNotStopIt()
    {
        onPracticeCluster([](Driver&) {
            Driver::click("Reboot or Update");
            const auto* wizard = Driver::find<QWizard>();
            const auto* stop = wizard->findChild<QAbstractButton*>("stop");
            QVERIFY(stop);
            QCOMPARE(QKeySequence::mnemonic(wizard->buttonText(QWizard::CommitButton)).toString(), "Alt+S");
            QCOMPARE(stop->shortcut().toString(), "Alt+O");
            Driver::click("Cancel");
        });
    }

    void anEarlierCommandLeavesATimeoutThatTheUserSet()
    {
        const RunRequest earlier{.nodes = {"node03"}, .line = "uname -r", .timeout = 300s, .batch = 2};
        must(applyRun(m_box->cluster, must(planRun(m_box->cluster, earlier, {})), earlier, {}));
        onPracticeCluster([](Driver&) {
            Driver::select("node03");
            Driver::click("Run a Command");
            auto* command = Driver::find<QComboBox>("command");
            QVERIFY(eventually([&] { return command->count() == 1; }));
            Driver::find<QSpinBox>("timeout")->setValue(5);
            command->setCurrentIndex(0);
            QCOMPARE(Driver::find<QSpinBox>("timeout")->value(), 5);
            QCOMPARE(Driver::find<QSpinBox>("batch")->value(), 2);
            Driver::click("Cancel");
        });
    }

    void readingThresholdsAgainKeepsTheChosenTarget()
    {
        onPracticeCluster([](Driver&) {
            Driver::click("Queue Thresholds");
            Driver::see("In alarm: cloud@cloud[1-3]");
            auto* target = Driver::find<QComboBox>("target");
            const QString first = target->currentText();
            target->setCurrentIndex(target->count() - 1);
            const QString chosen = target->currentText();
            QVERIFY(chosen != first);
            QSignalSpy refilled(target->model(), &QAbstractItemModel::rowsInserted);
            // As after an account has been added.
            Driver::find<QWizard>()->currentPage()->initializePage();
            QVERIFY(eventually([&] { return !refilled.isEmpty(); }));
            QCOMPARE(target->currentText(), chosen);
            Driver::click("Cancel");
        });
    }

    void aReservationWithoutNodesIsNotOneOfAllNodes()
    {
        const QDateTime start = QDate::currentDate().addDays(3).startOfDay();
        const Reservation licences{.start = start, .end = start.addSecs(3600), .users = {"root"}};
        m_box->meddle([&](practice::State& state) {
            state.values[Kind(kinds::reservation).key() + "||licences"] = valueOf(licences);
        });
        gui::WindowPage page(m_box->cluster, {});
        const auto hasOutlook = [&] { return page.findChild<QAbstractButton*>("copy")->isEnabled(); };
        const auto* nodesToEmpty = page.findChild<QTreeWidget*>("emptyAt");
        QVERIFY(eventually(hasOutlook));
        QVERIFY(nodesToEmpty->topLevelItemCount() > 0);
        page.findChild<QComboBox*>("reservation")->setCurrentText("licences");
        QVERIFY(eventually(hasOutlook));
        QCOMPARE(nodesToEmpty->topLevelItemCount(), 0);
    }

    void aPresetPeriodKeepsItsLengthPastMidnight()
    {
        gui::PeriodChooser chooser;
        for (QDateEdit* field : chooser.findChildren<QDateEdit*>())
            makeADayOld(*field);
        const Period sinceYesterday = chooser.period();
        QCOMPARE(sinceYesterday.from.daysTo(sinceYesterday.until), 2);
    }

    void aReportsPeriodMovesOnPastMidnight()
    {
        onPracticeCluster([](Driver& user) {
            Driver::click("Charts and Reports");
            Driver::chooseFilter("Utilization");
            auto* from = Driver::find<QDateEdit>("from");
            auto* until = Driver::find<QDateEdit>("until");
            const QDate today = until->date();
            makeADayOld(*from);
            makeADayOld(*until);
            user.window.session().refresh();
            QVERIFY(until->date() >= today);
            QCOMPARE(from->date().daysTo(until->date()), 6);
        });
    }
};

DECK_SUITE(ConsoleTest);

} // namespace deck::test

#include "ConsoleTest.moc"
