#include "base/Utc.h"
#include "scaling/sizing/Advice.h"
#include "support/Suite.h"

namespace deck::test {

using namespace sizing;

/// Small workloads, worked out by hand. Nodes have 4 cores and boot in 100 s.
class ReplayTest : public QObject {
    Q_OBJECT

    static Workload workload(const std::vector<Demand>& jobs, Seconds ends = 0s)
    {
        return {.ends = ends, .coresPerNode = 4, .jobs = jobs};
    }

    /// "node-seconds, billed seconds, wait".
    static QString run(const Workload& jobs, const ScalingPolicy& policy, Billing billing = Billing::PerSecond)
    {
        const Prediction result = replay(jobs, {100s, billing}, policy);
        return QString("%1 %2 %3")
            .arg(result.nodeTime.count())
            .arg(result.billedTime.count())
            .arg(result.wait95.count());
    }

private Q_SLOTS:
    void paysForBootRunAndIdleTime()
    {
        const Workload one = workload({{0s, 1000s, 1}});
        QCOMPARE(run(one, {0, 4, 300s}), "1400 1400 100");
        QCOMPARE(run(one, {0, 4, 300s}, Billing::Hourly), "1400 3600 100");
        // The first check after 53:00 is at 55:00.
        QCOMPARE(run(one, {0, 4, std::nullopt}), "3300 3300 100");
        QCOMPARE(replay(workload({{0s, 5s, 1}}), {10s}, {0, 1, 5s}).billedTime, 60s);
    }

    void aMonthCostsNoMoreThanItsHoursAndNeedsADayOfHistory()
    {
        const Question question{.today = {0, 4, 600s}};
        const Workload minutes = workload(std::vector<Demand>(4, {0s, 9min, 4}), 9min);
        const Advice advice = must(advise(minutes, question, {}));
        QCOMPARE(advice.period, 9min);
        QCOMPARE_LT(advice.today.cost, 2.0);
        QVERIFY(!advice.summary.contains("30 days"));
        mustFail(ErrorKind::Failed, advise(minutes, {.budget = 100, .today = question.today}, {}));

        const Workload backlog = workload(std::vector<Demand>(40, {0s, 24h, 4}), 24h);
        QCOMPARE(evaluate(backlog, question, question.today).cost, 4 * 720.0);
    }

    void sharesNodesAndWaitsAtTheMaximum()
    {
        // The first two fill a node from 100 s. The third gets a node from 200 to 700 s, or waits until 600 s.
        const Workload three = workload({{0s, 1000s, 2}, {50s, 500s, 2}, {200s, 100s, 1}});
        QCOMPARE(run(three, {0, 2, 300s}), "1900 1900 100");
        QCOMPARE(run(three, {0, 1, 300s}), "1400 1400 400");

        QList<Level> capacity;
        replay(three, {100s}, {0, 2, 300s}, &capacity);
        const auto text = [](const QList<Level>& levels) {
            QStringList steps;
            for (const Level& level : levels)
                steps << QString("%1:%2").arg(level.from.count()).arg(level.nodes);
            return steps.join(' ');
        };
        QCOMPARE(text(capacity), "0:1 200:2 700:1 1400:0");
        QCOMPARE(text(demandOverTime(three)), "0:1 200:2 300:1 1000:0");
    }

    void usesAnIdleNodeUntilItGoes()
    {
        // The node is idle from 200 s, and goes at 500 s.
        QCOMPARE(run(workload({{0s, 100s, 4}, {499s, 100s, 4}}), {0, 2, 300s}), "899 899 100");
        QCOMPARE(run(workload({{0s, 100s, 4}, {500s, 100s, 4}}), {0, 2, 300s}), "1000 1000 100");
    }

    void keepsTheMinimumUpThroughout()
    {
        const Workload two = workload({{0s, 100s, 4}, {4000s, 100s, 4}}, 5000s);
        QCOMPARE(run(two, {1, 2, 300s}), "5000 5000 0");
        QCOMPARE(run(two, {2, 2, 300s}, Billing::Hourly), "10000 14400 0");
    }

    void aWideJobWaitsForAllItsNodes()
    {
        // It gets both at 600 s, and starts when the second has booted. The small job queues behind it, until 900 s.
        const Workload jobs = workload({{0s, 500s, 1}, {10s, 200s, 8, 2}, {20s, 50s, 1}});
        QCOMPARE(run(jobs, {0, 2, 60s}), "1370 1370 880");
        QCOMPARE(replay(jobs, {}, {0, 1, 60s}).jobsLeftOut, 1);
    }

    void oneJobInTwentyMayWaitLonger()
    {
        std::vector<Demand> jobs;
        jobs.reserve(20);
        for (int index = 0; index < 20; ++index)
            jobs.push_back({index * 200s, 50s, 1});
        QCOMPARE(replay(workload(jobs), {100s}, {0, 1, 1h}).wait95, 0s);
        jobs.pop_back();
        QCOMPARE(replay(workload(jobs), {100s}, {0, 1, 1h}).wait95, 100s);
    }

    void countsOnlyWhatMoreNodesCouldHelp()
    {
        const auto at = [](qint64 seconds) { return QDateTime::fromSecsSinceEpoch(360'000 + seconds, utcZone); };
        const FinishedJob held{.queue = "q",
                               .cores = 9,
                               .nodeCount = 1,
                               .nodes = "c1",
                               .submitted = at(0),
                               .eligible = at(900),
                               .started = at(950),
                               .ended = at(1000)};
        QList<FinishedJob> jobs(4, held);
        jobs[1].started = {};
        jobs[2].nodes = "fixed[1-2]";
        jobs[3].queue = "other";
        const Workload made = workloadOf(jobs, {.queues = {"q"}, .coresPerNode = 4}, {"fixed1", "fixed2"});
        QVERIFY(made.jobs.size() == 1 && made.neverRan == 1 && made.ranElsewhere == 1);
        QCOMPARE(made.jobs[0].arrival, 900s);
        QCOMPARE(made.jobs[0].duration, 50s);
        QCOMPARE(made.largestJob(), 3);
        const Workload cut = workloadOf({held}, {}, {}, at(960), at(2000));
        QVERIFY(cut.span() == 1040s && cut.jobs[0].duration == 40s);
    }

    void recommendsTheCheapestOrTheFastest()
    {
        // One node: 2,160 s, and a wait of 1,100 s. Two: 2,320 s and 100 s. Two that stay up: 30 days each, and none.
        const Workload pair = workload({{0s, 1000s, 4}, {0s, 1000s, 4}}, costPeriod);
        Question question{.model = {100s},
                          .price = 3600,
                          .today = {0, 1, 60s},
                          .minimums = {0, 2},
                          .maximums = {1, 2},
                          .idleTimes = {60s}};
        const auto best = [&] {
            const Advice advice = must(advise(pair, question, {}));
            return QString("%1 %2").arg(qRound(advice.recommended.cost)).arg(advice.meetsGoal);
        };
        question.waitTarget = 1100s;
        QCOMPARE(best(), "2160 1");
        question.waitTarget = 1099s;
        QCOMPARE(best(), "2320 1");
        question.waitTarget = 99s;
        QCOMPARE(best(), "5184000 1");
        question.budget = 5000;
        QCOMPARE(best(), "2320 1");
        question.budget = 10;
        QCOMPARE(best(), "2160 0");
    }

    void neverSavesByLeavingTheLargestJobOut()
    {
        const Workload jobs = workload({{0s, 100s, 1}, {0s, 1000s, 12, 3}}, costPeriod);
        const Advice advice = must(advise(jobs, {.today = {0, 2, 60s}}, {}));
        QVERIFY(advice.recommended.prediction.policy.maximum >= 3);
        VERIFY_CONTAINS(advice.warnings.join(' '), "cannot fit in the current maximum of 2");
        mustFail(ErrorKind::Failed, advise({}, {}, {}));
    }
};

DECK_SUITE(ReplayTest);

} // namespace deck::test

#include "ReplayTest.moc"
