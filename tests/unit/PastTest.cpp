#include "base/Utc.h"
#include "history/Database.h"
#include "history/Migrations.h"
#include "procedures/LookingBack.h"
#include "reports/Catalogue.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

/// What is recorded, and the sums that are made of it.
class PastTest : public QObject {
    Q_OBJECT

    static QDateTime minute(qint64 count) { return QDateTime({2026, 3, 2}, {0, 0}, utcZone).addSecs(count * 60); }

    /// n1 has 8 cores, half in use, and is down while there is a reason.
    static Snapshot poll(qint64 at, const QString& reason = {})
    {
        const Node first{.name = "n1",
                         .state = reason.isEmpty() ? NodeState::Mixed : NodeState::Down,
                         .reason = reason,
                         .cores = 8,
                         .coresInUse = reason.isEmpty() ? 4 : 0};
        return {minute(at), {first, {.name = "n2", .state = NodeState::Idle, .cores = 8}}};
    }

    /// n1 is down for the second of two hours, an hour is not observed, and then all is well for one more.
    void recordAMorning() const
    {
        for (int at = 0; at <= 240; at += at == 120 ? 60 : 5)
            must(history().observations.add(id(), {poll(at, at >= 60 && at <= 120 ? "fan" : "")}));
    }

    reports::Report report(ReportKind kind, Grouping by = Grouping::Usual) const
    {
        return must(
            reports::build(history(), m_box->cluster.profile, {kind, by, {minute(0), minute(240)}, QTimeZone::utc()}));
    }

    static QStringList column(const reports::Table& table, qsizetype index)
    {
        QStringList texts;
        for (const QList<reports::Cell>& row : table.rows)
            texts << reports::plainTextOf(row[index]).left(5);
        return texts;
    }

    History& history() const { return *m_box->cluster.history; }
    ClusterId id() const { return m_box->cluster.profile.id; }

    std::unique_ptr<Sandbox> m_box;

private Q_SLOTS:
    void init() { m_box = std::make_unique<Sandbox>(); }

    void keepsChangesAndNoDuplicates()
    {
        recordAMorning();
        recordAMorning();
        QCOMPARE(must(history().observations.events(id(), {minute(0), minute(999)})).size(), 4);
        QCOMPARE(must(history().observations.averages(id(), {{minute(0), minute(240)}})).first().observed / 1min, 180);
        QCOMPARE(must(nodesAt(history(), id(), minute(30))).nodes[0].coresInUse, 4);
        const QList<Node> broken = must(nodesAt(history(), id(), minute(70))).nodes;
        QCOMPARE(broken[0].reason, "fan");
        VERIFY_CONTAINS(mustFail(ErrorKind::Failed, nodesAt(history(), id(), minute(150))).message, "not observed");

        const QList<NodeDifference> changed = differences(broken, poll(0).nodes.mid(0, 1));
        QCOMPARE(changed.size(), 2);
        QCOMPARE(changed[0].before + '>' + changed[0].after + ' ' + changed[1].after,
                 "Down (fan)>In service Not listed");
        const QList<Happening> timeline = must(timelineOf(history(), id(), "n1"));
        QCOMPARE(timeline.size(), 4);
        QCOMPARE(timeline[1].kind, Happening::Kind::Gap);
    }

    void whatWasNotObservedIsAGapAndNeverZero()
    {
        recordAMorning();
        const reports::Report utilization = report(ReportKind::Utilization);
        QCOMPARE(column(utilization.tables[0], 2), QStringList({"3.666", "0", "", "4"}));
        QVERIFY(!utilization.plots[0].curves[0].points[2].value);
        VERIFY_CONTAINS(utilization.warnings.join(' '), "75.0%");
        QCOMPARE(column(report(ReportKind::Throughput).tables[0], 1), QStringList({"0", "0", "", "0"}));
        QCOMPARE(column(report(ReportKind::Availability).tables[0], 2), {"1"});
    }

    void jobsAreUnknownWhereTheAccountingDoesNotReach()
    {
        recordAMorning();
        must(history().jobs.addAccounted(id(), minute(-100),
                                         {{.id = {"1"},
                                           .submitted = minute(9000),
                                           .eligible = minute(9000),
                                           .started = minute(9000),
                                           .ended = minute(9001)}}));
        const reports::Report unknown = report(ReportKind::Throughput);
        QCOMPARE(reports::plainTextOf(unknown.figures.first().value), "");
        VERIFY_CONTAINS(unknown.warnings.join(' '), "covers only");
    }

    void theEarlierRunOfARequeuedJobDoesNotReplaceTheLater()
    {
        const Job running{.id = {"7"}, .state = JobState::Running, .cores = 1, .started = minute(5)};
        must(history().jobs.addPoll(id(), {running}, minute(6)));
        must(history().jobs.addAccounted(
            id(), minute(0),
            {{.id = {"7"}, .submitted = minute(0), .eligible = minute(0), .started = minute(1), .ended = minute(3)}}));
        must(history().jobs.addPoll(id(), {}, minute(8)));
        QCOMPARE(must(history().jobs.endedSince(id(), minute(0))).size(), 2);
    }

    void pricesTheScalingGroups()
    {
        m_box->cluster.profile.scaling.price = 0.5;
        for (int at = 0; at < 60; at += 5)
            must(
                history().observations.add(id(), QList<GroupSample>{{minute(at), "a", 4, 1}, {minute(at), "b", 2, 2}}));
        const reports::Report costs = report(ReportKind::Autoscaling);
        QCOMPARE(column(costs.tables[0], 3), QStringList({"2", "1"}));
        QCOMPARE(column(costs.tables[1], 4), QStringList({"1.5", "", "", ""}));
    }

    void sumsEqualTheJobsForAnyPeriod()
    {
        QRandomGenerator random(9);
        QList<FinishedJob> jobs;
        for (int number = 0; number < 300; ++number) {
            const QDateTime start = minute(0).addSecs(random.bounded(600'000));
            jobs.append({{QString::number(number)},
                         "j",
                         number % 3 == 0 ? "a" : "b",
                         {},
                         {},
                         number % 7 == 0 ? JobState::Failed : JobState::Completed,
                         1,
                         1 + number % 5,
                         1,
                         "n1",
                         minute(0),
                         minute(0),
                         start,
                         start.addSecs(1 + random.bounded(number % 10 == 0 ? 300'000 : 3000))});
        }
        // First as a poll sees some, and then twice over as the accounting has them.
        must(history().jobs.addPoll(id(),
                                    {{.id = jobs[0].id,
                                      .user = "a",
                                      .state = JobState::Running,
                                      .cores = 9,
                                      .started = jobs[0].started.addSecs(2)}},
                                    jobs[0].started.addSecs(5)));
        must(history().jobs.addPoll(id(), {}, jobs[0].started.addSecs(60)));
        must(history().jobs.addAccounted(id(), minute(0), jobs));
        must(history().jobs.addAccounted(id(), minute(0), jobs.mid(100)));
        for (int round = 0; round < 40; ++round) {
            const QDateTime from =
                round % 4 == 0 ? minute(0).addDays(round % 5) : minute(0).addSecs(random.bounded(500'000));
            const Period period{from, round % 8 == 0 ? from.addDays(2) : from.addSecs(1 + random.bounded(400'000))};
            qint64 coreSeconds = 0;
            qint64 ran = 0;
            for (const FinishedJob& job : std::as_const(jobs)) {
                if (job.user == "a" && job.started < period.until && job.ended >= period.from) {
                    coreSeconds +=
                        job.cores * std::max(job.started, period.from).secsTo(std::min(job.ended, period.until));
                    ++ran;
                }
            }
            JobTotals totals = must(history().jobs.totals(id(), period, {JobDimension::User}));
            JobTally tally = totals.by[JobDimension::User]["a"];
            QCOMPARE(tally[JobTally::CoreSeconds], coreSeconds);
            QCOMPARE(tally[JobTally::Ran], ran);
            tally += totals.by[JobDimension::User]["b"];
            QVERIFY(tally.figures == totals.all.figures);
        }
    }

    void countsTheJobsOfAReleasedDatabase()
    {
        const QTemporaryDir folder;
        must(Database(folder.filePath("history.sqlite")).write([](Sql& sql) {
            migrate(sql, 3);
            sql.run("INSERT INTO jobs VALUES (1, 1772409600, '7', 1, 1772409600, 1772409600, 1772413200, 'j', 'u', '', "
                    "'q', 'completed', 0, 4, 1, 'n1', 0)");
        }));
        QCOMPARE(must(must(History::open(folder.path()))->jobs.totals(ClusterId{1}, {minute(-9000), minute(9000)}, {}))
                     .all[JobTally::CoreSeconds],
                 4 * 3600);
    }

    void retentionKeepsTheStateAtItsLimit()
    {
        recordAMorning();
        must(history().jobs.addAccounted(id(), minute(0),
                                         {{.id = {"1"},
                                           .cores = 1,
                                           .submitted = minute(0),
                                           .eligible = minute(0),
                                           .started = minute(0),
                                           .ended = minute(10)}}));
        must(history().observations.forgetBefore(minute(90)));
        must(history().jobs.forgetBefore(minute(90)));
        mustFail(ErrorKind::Failed, nodesAt(history(), id(), minute(30)));
        const QList<Node> nodes = must(nodesAt(history(), id(), minute(100))).nodes;
        QCOMPARE(nodes.size(), 2);
        QCOMPARE(nodes[0].reason, "fan");
        QCOMPARE(must(history().jobs.totals(id(), {minute(-9000), minute(9000)}, {})).all[JobTally::Ended], 0);
    }
};

DECK_SUITE(PastTest);

} // namespace deck::test

#include "PastTest.moc"
