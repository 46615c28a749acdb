#include "backends/practice/PracticeHistory.h"
#include "gui/Driver.h"
#include "gui/diagnose/WhyDialog.h"
#include "support/Sandbox.h"

#include <QClipboard>
#include <QComboBox>
#include <QGroupBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace deck::test {

/// From the start page, on the practice cluster.
class DiagnosticsTest : public QObject {
    Q_OBJECT

    void fromTheStart(const std::function<void()>& steps) const
    {
        QSettings(m_box->folder.filePath("console.ini"), QSettings::IniFormat).setValue("cluster", "practice");
        drive(
            m_box->folder.path(), [&](Driver&) { steps(); }, symptomsPage);
    }

    std::unique_ptr<Sandbox> m_box;

    static QString lastPastJob(JobState state, int days)
    {
        QList<FinishedJob> jobs = practice::pastJobs(QDateTime::currentDateTimeUtc().addDays(-days));
        jobs.removeIf([&](const FinishedJob& job) { return job.state != state; });
        return jobs.isEmpty() ? QString() : std::ranges::max(jobs, {}, &FinishedJob::ended).id.text;
    }

private Q_SLOTS:
    void init() { m_box = std::make_unique<Sandbox>(); }

    void eachCaseIsThreeClicksAway_data()
    {
        QTest::addColumn<QString>("finding");
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("answer");
        QTest::newRow("1") << "1,056 cores are idle"
                           << "Find a Bad Node"
                           << "nodes will be searched";
        QTest::newRow("2") << "A load alarm keeps cloud"
                           << "Queue Thresholds"
                           << "In alarm: cloud@cloud[1-3]";
        QTest::newRow("3") << "Nothing is broken"
                           << "Explain Autoscaling"
                           << "Why the cluster is not scaling";
        QTest::newRow("4") << "Job 5102 gets"
                           << "Compare Priorities"
                           << "Job 5102 is ahead of job 5101";
        QTest::newRow("5") << "Job 70413 is not the cause"
                           << "Explain Deferred Jobs"
                           << "Why the job was deferred";
    }

    void eachCaseIsThreeClicksAway()
    {
        QFETCH(const QString, finding);
        QFETCH(const QString, button);
        QFETCH(const QString, answer);
        fromTheStart([&] {
            Driver::click("Something is wrong");
            Driver::see("Diagnosis of");
            Driver::selectAbout(finding);
            Driver::screenshot(QString("diagnostics-") + QTest::currentDataTag());
            Driver::click(button);
            Driver::see(answer);
        });
    }

    void keepsTheDiagnosisAndWhatWasMuted()
    {
        const QString down = "1 node down (Not responding): node38.";
        fromTheStart([&] {
            Driver::see("This cluster is simulated");
            Driver::screenshot("start");
            Driver::click("Something is wrong");
            Driver::select(down);
            Driver::click("Mute");
            QVERIFY(eventually([&] { return !Driver::column().contains(down); }));
        });
        fromTheStart([&] {
            Driver::click("Diagnostics");
            Driver::see("Diagnosis of");
            Driver::selectAbout("A load alarm");
            QVERIFY(!Driver::column().contains(down));
            Driver::chooseFilter("Muted");
            Driver::seeRows({down});
        });
    }

    void activatingAWaitingJobSaysWhy()
    {
        fromTheStart([] {
            Driver::click("Job Management");
            Driver::select("5101");
            QTest::keyClick(Driver::find<QAbstractItemView>("list"), Qt::Key_Return);
            Driver::see("Job 5102 of user2 has priority");
        });
    }

    void copiesWhyAJobWaitsAsAReply()
    {
        fromTheStart([] {
            Driver::click("Job Management");
            Driver::select("5101");
            Driver::click("Why Is It Waiting");
            Driver::see("Job 5102 of user2 has priority");
            Driver::screenshot("why");
            // As when a click takes the focus away, which happens only with a window manager.
            Q_EMIT Driver::find<QComboBox>("job")->lineEdit()->editingFinished();
            QVERIFY(Driver::canClick("Copy as Reply"));
            Driver::click("Copy as Reply");
            VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "is behind");
            Driver::find<QComboBox>("job")->setCurrentText("99");
            Driver::click("Ask");
            Driver::see("No job 99 is in the queue");
        });
    }

    void tellsHowAJobEnded()
    {
        fromTheStart([] {
            Driver::click("A job failed or vanished");
            Driver::find<QComboBox>("job")->setCurrentText(lastPastJob(JobState::Failed, 40));
            Driver::click("Ask");
            Driver::see("failed with exit status 1. A disk quota is used up.");
            Driver::see("step 412 done");
            Driver::screenshot("post-mortem");
            Driver::click("Copy as Reply");
            VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Delete files that you no longer need");
            QVERIFY(!QGuiApplication::clipboard()->text().contains("step 412 done"));
        });
    }

    void activatingAFinishedJobTellsHowItEnded()
    {
        if (lastPastJob(JobState::Completed, 1).isEmpty())
            QSKIP("The practice cluster has had a quiet day.");
        fromTheStart([] {
            Driver::click("Job Management");
            Driver::click("Show Finished Jobs");
            Driver::chooseFilter("Completed");
            Driver::select(lastPastJob(JobState::Completed, 1));
            QTest::keyClick(Driver::find<QAbstractItemView>("list"), Qt::Key_Return);
            Driver::see("completed without an error");
        });
    }

    void triesWeightsAndGivesANiceValue()
    {
        fromTheStart([] {
            Driver::click("Another user's job is ahead");
            Driver::see("the order would flip");
            Driver::screenshot("priority");
            Driver::click("Next");
            const auto first = [] { return Driver::find<QTreeView>("order")->model()->index(0, 2).data().toString(); };
            QCOMPARE(first(), "5102");
            Driver::click("Count Only CPUs");
            QCOMPARE(first(), "5101");
            VERIFY_CONTAINS(Driver::find<QPlainTextEdit>("lines")->toPlainText(), "PriorityWeightTRES=CPU=20000");
            Driver::find<QGroupBox>("niceGroup")->setChecked(true);
            Driver::type("nice", "-5000");
            Driver::screenshot("weights");
            Driver::click("Next");
            Driver::see("its place in the queue from 4 to 1");
            Driver::click("Apply to practice");
            Driver::see("The job is now number 1 of 4");
        });
    }
};

DECK_SUITE(DiagnosticsTest);

} // namespace deck::test

#include "DiagnosticsTest.moc"
