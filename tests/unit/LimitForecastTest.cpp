#include "backends/moab/MoabSettings.h"
#include "backends/moab/TorqueTuning.h"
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
        for (const limits::Turn& turn : limits::turnsAmong(jobs, restraints))
            due << jobs[turn.position].id.text + ':' + QString::number(turn.dueTasks);
        return due;
    }

    /// Each job is an owner and a state, and asks for an hour.
    static moab::TorqueTuning torqueWith(const moab::Values& queue, const QStringList& listed, bool withMoab = false)
    {
        QList<Job> jobs;
        for (const QString& line : listed)
            jobs.append({.id = {QString::number(jobs.size())},
                         .user = line.section(' ', 0, 0),
                         .queue = "batch",
                         .state = line.endsWith('R') ? JobState::Running : JobState::Pending,
                         .schedulerState = line.right(1),
                         .timeLimit = 1h});
        return {moab::queueTargets({{"batch", queue}}, jobs, withMoab), jobs, {}};
    }

private Q_SLOTS:
    void roomForOneJobFreesOne()
    {
        Forecast forecast{.changes = {{}}};
        limits::forecastAdmission(forecast, {{"1", 1, {.dueTasks = 1}, oneOf(2), oneOf(5)},
                                             {"2_[1-5]", 5, {.dueTasks = 5}, oneOf(2), oneOf(5)},
                                             {"3", 1, {.dueTasks = 1}, oneOf(2), oneOf(5)}});
        VERIFY_CONTAINS(forecast.summary, "frees 3 waiting job");
        VERIFY_CONTAINS(forecast.summary, "hold back 4 waiting job");
        QCOMPARE(forecast.effects[1].after, "2 of 5 tasks fit into MaxJobs");
        QCOMPARE(forecast.warnings, QStringList());
    }

    void aJobOfAnotherTargetTakesSharedRoom()
    {
        const QList<limits::Claim> own{{.limit = "own", .wanted = 1}};
        Forecast forecast{.changes = {{}}};
        limits::forecastAdmission(forecast, {{"1", 1, {.dueTasks = 1}, oneOf(3), oneOf(3), false},
                                             {"2", 1, {.dueTasks = 1}, own + oneOf(3), oneOf(3)}});
        VERIFY_CONTAINS(forecast.summary, "frees 0 waiting job");
        QCOMPARE(forecast.effects.size(), 1);
        QCOMPARE(forecast.effects[0].now, "held back by own, MaxJobs");
    }

    void whoGetsTheRoom_data()
    {
        using enum Effect::Direction;
        QTest::addColumn<Prospect::Kind>("ofFirst");
        QTest::addColumn<int>("reservations");
        QTest::addColumn<Effect::Direction>("ofSecond");
        QTest::newRow("the first") << Prospect::Kind::HasRoom << 0 << StaysBlocked;
        QTest::newRow("the first waits for nodes") << Prospect::Kind::NodesAreBusy << 0 << Freed;
        QTest::newRow("and reserves") << Prospect::Kind::NodesAreBusy << 1 << Uncertain;
        QTest::newRow("the first was not checked") << Prospect::Kind::NotChecked << 0 << Uncertain;
    }

    void whoGetsTheRoom()
    {
        QFETCH(const Prospect::Kind, ofFirst);
        QFETCH(const int, reservations);
        QFETCH(const Effect::Direction, ofSecond);
        Forecast forecast{.changes = {{}}};
        limits::forecastAdmission(
            forecast,
            {{"1", 1, {.dueTasks = 1, .prospect = {ofFirst}, .mayReserve = true}, oneOf(2), oneOf(3)},
             {"2", 1, {.dueTasks = 1}, oneOf(2), oneOf(3)}},
            {.mostReservations = reservations});
        VERIFY_CONTAINS(forecast.summary, "frees 1 waiting job");
        QCOMPARE(forecast.effectOn({"2"}).value_or(Effect()).direction, ofSecond);
    }

    void tasksThatFindNoMoreNodesLeaveTheirRoomToOthers_data()
    {
        QTest::addColumn<Footprint>("ofArray");
        QTest::newRow("cores") << Footprint{.cores = 5, .leastCoresPerNode = 5};
        QTest::newRow("on each node") << Footprint{.needs = {{.resource = "memory", .perNode = 600}}};
        QTest::newRow("for each core") << Footprint{.cores = 2, .needs = {{.resource = "memory", .perCore = 300}}};
    }

    void tasksThatFindNoMoreNodesLeaveTheirRoomToOthers()
    {
        QFETCH(const Footprint, ofArray);
        const auto turnOf = [](int tasks, Footprint footprint) {
            footprint.rooms = {{.node = "n1", .cores = 8, .amounts = {{"memory", 1000}}}};
            return limits::Turn{.dueTasks = tasks, .prospect = {.footprint = std::make_shared<Footprint>(footprint)}};
        };
        Forecast forecast{.changes = {{}}};
        limits::forecastAdmission(forecast, {{"1_[1-9]", 9, turnOf(9, ofArray), oneOf(2), oneOf(5)},
                                             {"2", 1, turnOf(1, {}), oneOf(2), oneOf(5)}});
        QCOMPARE(forecast.notes, QStringList{"This makes room for jobs 1_[1-9] (in part), 2."});
        QCOMPARE(forecast.effects[0].tasksAdmitted, 2);
        QCOMPARE(forecast.effects[0].tasksStarting, 1);
    }

    void countsTheTasksBeforeOne()
    {
        QCOMPARE(tasksBefore(tasks("1-3,10-20:5"), "7.15"), 4);
        QCOMPARE(tasksBefore(tasks("1-3"), "7"), 0);
    }

    void aFixMakesRoomForTheJobsAheadToo()
    {
        const QStringList jobs{"ann R", "ben Q", "ben H", "cy Q", "ann Q", "ben Q"};
        const Raise raise{.name = "max_running", .least = 2, .job = {"4"}};
        QCOMPARE(torqueWith({{"max_running", "1"}}, jobs).editThatFrees("batch", raise).value, "4");
        // The job's other limit has a fix of its own.
        QCOMPARE(torqueWith({{"max_running", "1"}, {"max_user_run", "1"}}, jobs).editThatFrees("batch", raise).value,
                 "4");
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
        QCOMPARE(dueAmong(jobs, {.notDue = {"2"}}), (QStringList{"4:1", "3:1", "2:0", "1:0"}));
    }

    void warnsOfAJobThatIsShutOutBeforeItIsDue()
    {
        Forecast forecast{.changes = {{}}};
        limits::forecastAdmission(
            forecast, {{"4", 1, {.dueTasks = 0}, oneOf(2), oneOf(0)}, {"5", 1, {.dueTasks = 0}, oneOf(2), oneOf(1)}});
        QCOMPARE(forecast.warnings, QStringList{"After this change, job 4 cannot start even on an idle cluster."});
        VERIFY_CONTAINS(forecast.summary, "blocks 0 waiting job");
    }

    void jobsOfAHigherQueueComeFirst()
    {
        const QList<Job> jobs{{.id = {"1"}, .queue = "slow", .state = JobState::Pending, .priority = 9},
                              {.id = {"2"}, .queue = "slow,fast", .state = JobState::Pending}};
        QCOMPARE(limits::turnsAmong(jobs, {}, {.ranksOfQueues = {{"fast", 100}, {"slow", 1}}}).first().position, 1);
    }

    void torqueNeedsNoRoomForHeldOrDeferredJobs()
    {
        const moab::TorqueTuning tuning = torqueWith({{"max_running", "1"}}, {"ann R", "ann H", "ann W", "ann Q"});
        QCOMPARE(tuning.suggest("batch").value_or(Suggestion()).edit.value, "2");
        QCOMPARE(must(tuning.forecast("batch", {{"max_running", "2"}})).notes.first(), "This makes room for job 3.");
    }

    void torqueGivesNoRoomToJobsThatAnotherLimitHoldsBack()
    {
        const moab::TorqueTuning tuning =
            torqueWith({{"max_running", "1"}, {"max_user_run", "1"}}, {"ann R", "ann Q", "ann Q", "ben Q", "cy Q"});
        QCOMPARE(tuning.suggest("batch").value_or(Suggestion()).edit.value, "3");
        VERIFY_CONTAINS(must(tuning.forecast("batch", {{"max_running", "3"}})).summary, "frees 2 waiting job");
    }

    void tightensBeforeItLoosens()
    {
        const moab::TorqueTuning tuning = torqueWith({{"max_running", "1"}}, {"ann R", "ann Q"});
        const Forecast forecast = must(tuning.forecast("batch", {{"max_running", "9"}, {"max_user_run", "1"}}));
        QCOMPARE(tuning.inSafeOrder(forecast.changes).first().setting.attribute, "max_user_run");
    }

    void onlyMoabHoldsAWaitingJobToALoweredMaximum()
    {
        const QList<Edit> lowering{{"resources_max.walltime", "00:30:00"}};
        VERIFY_CONTAINS(must(torqueWith({}, {"ann Q"}).forecast("batch", lowering)).summary, "blocks 0 waiting job");
        VERIFY_CONTAINS(must(torqueWith({}, {"ann Q"}, true).forecast("batch", lowering)).summary,
                        "blocks 1 waiting job");
    }
};

DECK_SUITE(LimitForecastTest);

} // namespace deck::test

#include "LimitForecastTest.moc"
