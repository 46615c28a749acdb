#include "backends/moab/MoabSettings.h"
#include "schedulers/limits/Admission.h"
#include "schedulers/limits/Turns.h"
#include "support/Suite.h"

namespace deck::test {

/// Which waiting jobs a changed limit frees or blocks.
class LimitForecastTest : public QObject {
    Q_OBJECT

    static QList<limits::Claim> oneOf(double allowed)
    {
        return {{.limit = "MaxJobs", .counter = "ann", .allowed = allowed, .inUse = 2, .wanted = 1}};
    }

    static Job tasks(const QString& numbers, JobState state = JobState::Pending)
    {
        return {.id = {"7." + numbers}, .array = JobId{"7"}, .tasks = parseTaskRanges(numbers), .state = state};
    }

    static QStringList dueAmong(const QList<Job>& jobs, const limits::Restraints& restraints)
    {
        QStringList due;
        for (const auto& [position, dueTasks] : limits::turnsAmong(jobs, restraints))
            due << jobs[position].id.text + ':' + QString::number(dueTasks);
        return due;
    }

private Q_SLOTS:
    void roomForOneJobFreesOne()
    {
        Forecast forecast{.changes = {{}}};
        limits::forecastAdmission(
            forecast,
            {{"1", 1, 1, oneOf(2), oneOf(5)}, {"2_[1-5]", 5, 5, oneOf(2), oneOf(5)}, {"3", 1, 1, oneOf(2), oneOf(5)}});
        VERIFY_CONTAINS(forecast.summary, "frees 3 waiting job");
        VERIFY_CONTAINS(forecast.summary, "hold back 4 waiting job");
        QCOMPARE(forecast.effects[1].after, "2 of 5 tasks fit into MaxJobs");
        QCOMPARE(forecast.warnings, QStringList());
    }

    void anArrayHasOnlySoManyTasksDueAsItsOwnLimitLeaves()
    {
        const QList<Job> jobs{tasks("1", JobState::Running), tasks("2", JobState::Suspended), tasks("3"),
                              tasks("9-50")};
        QCOMPARE(dueAmong(jobs, {}), (QStringList{"7.3:1", "7.9-50:42"}));
        QCOMPARE(dueAmong(jobs, {.mostTasksAtOnce = {{"7", 5}}}), (QStringList{"7.3:1", "7.9-50:2"}));
        QCOMPARE(dueAmong(jobs, {.mostTasksAtOnce = {{"7", 1}}}), (QStringList{"7.3:0", "7.9-50:0"}));
    }

    void jobsThatAreNotDueComeLast()
    {
        const QList<Job> jobs{{.id = {"1"}, .state = JobState::Pending, .held = true},
                              {.id = {"2"}, .state = JobState::Pending, .priority = 9},
                              {.id = {"3"}, .state = JobState::Pending},
                              {.id = {"4"}, .state = JobState::Pending, .priority = 5}};
        QCOMPARE(dueAmong(jobs, {.deferred = {"2"}}), (QStringList{"4:1", "3:1", "2:0", "1:0"}));
    }

    void warnsOfAJobThatIsShutOutBeforeItIsDue()
    {
        Forecast forecast{.changes = {{}}};
        limits::forecastAdmission(forecast, {{"4", 1, 0, oneOf(2), oneOf(0)}, {"5", 1, 0, oneOf(2), oneOf(1)}});
        QCOMPARE(forecast.warnings, QStringList{"After this change, job 4 cannot start even on an idle cluster."});
        VERIFY_CONTAINS(forecast.summary, "blocks 0 waiting job");
    }

    void torqueNeedsNoRoomForHeldOrDeferredJobs()
    {
        QList<Job> jobs;
        for (const QString state : {"R", "H", "W", "Q"})
            jobs.append({.id = {QString::number(jobs.size())},
                         .queue = "batch",
                         .state = state == "R" ? JobState::Running : JobState::Pending,
                         .schedulerState = state});
        const limits::LimitTuning tuning(moab::queueTargets({{"batch", {{"max_running", "1"}}}}, jobs, false));
        QCOMPARE(tuning.suggest("batch").value_or(Suggestion()).edit.value, "2");
        const Forecast forecast = must(tuning.forecast("batch", {{"max_running", "2"}}));
        QCOMPARE(forecast.effects.size(), 1);
        QCOMPARE(forecast.effects[0].subject, "3");
        QCOMPARE(forecast.effects[0].direction, Effect::Direction::Freed);
    }
};

DECK_SUITE(LimitForecastTest);

} // namespace deck::test

#include "LimitForecastTest.moc"
