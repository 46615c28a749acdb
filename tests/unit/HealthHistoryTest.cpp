#include "procedures/health/SiteChecks.h"
#include "procedures/maintenance/RollingPlan.h"
#include "reports/Catalogue.h"
#include "support/Findings.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

using namespace health;

/// What is kept of health checks, on the practice cluster.
class HealthHistoryTest : public QObject {
    Q_OBJECT

    Overview kept() const { return must(lastOverview(*m_box->cluster.history, m_box->cluster.profile.id, {})); }

    std::unique_ptr<Sandbox> m_box;

private Q_SLOTS:
    void init() { m_box = std::make_unique<Sandbox>(); }

    void findsTheGpuAndTheSlowLinkAndKeepsThem()
    {
        const QString expected = "unreachable node38; gpu-ecc node59; ib-rate node23";
        m_box->cluster.profile.readOnly = true;
        QCOMPARE(digest(must(health::sweep(m_box->cluster, {}, {})).findings), expected);
        QCOMPARE(digest(kept().findings), expected);
        QVERIFY(m_box->scheduler->sent.isEmpty());
    }

    void oneNodeIsComparedWithTheKeptResultsOfOthers()
    {
        const Overview alone = must(health::sweep(m_box->cluster, {.nodes = {"node23"}}, {}));
        QCOMPARE(digest(alone.findings), "");
        VERIFY_CONTAINS(alone.notes.join(' '), "too few similar nodes");
        must(health::sweep(m_box->cluster, {.nodes = hosts("node[17-22]")}, {}));
        QCOMPARE(digest(must(health::sweep(m_box->cluster, {.nodes = {"node23"}}, {})).findings), "ib-rate node23");
    }

    void aSiteCheckIsAPlanAndAColumn()
    {
        const Cluster& cluster = m_box->cluster;
        const SiteCheck check{.name = "kernel", .commandLine = "uname -r", .text = "0-21"};
        const QStringList nodes = hosts("node[38,56-57]");
        must(addSiteCheck(*cluster.history, cluster.profile.id, check));
        mustFail(ErrorKind::BadInput, addSiteCheck(*cluster.history, cluster.profile.id, check));
        const Plan plan = must(planSiteCheck(cluster, check, nodes, {}));
        QCOMPARE(digest(must(applySiteCheck(cluster, plan, check, nodes, {})).findings), "site-check node57");

        must(health::sweep(cluster, {.nodes = nodes}, {}));
        QList<Outcome> outcomes;
        for (const NodeHealth& result : kept().results)
            outcomes << result.outcomeOf(check.key());
        QCOMPARE(outcomes, QList({Outcome::Unknown, Outcome::Passed, Outcome::Warning}));

        Cluster readOnly = cluster;
        readOnly.profile.readOnly = true;
        mustFail(ErrorKind::Refused,
                 applySiteCheck(readOnly, must(planSiteCheck(cluster, check, nodes, {})), check, nodes, {}));
        must(cluster.history->health.removeSiteCheck(cluster.profile.id, check));
        QCOMPARE(digest(kept().findings), "unreachable node38");
    }

    void ranksRepeatOffendersAndLeavesCommonOutagesOut()
    {
        History& history = *m_box->cluster.history;
        const ClusterId id = m_box->cluster.profile.id;
        const QDateTime start = QDateTime::currentDateTimeUtc().addDays(-10);
        QList<Snapshot> polls;
        for (const char* out : {"n8", "n1,n8", "n8", "n1,n8", "n[2-6,8]", "n8"}) {
            polls.append({.time = start.addSecs(300 * (polls.size() + 1))});
            for (const QString& name : hosts("n[1-8]"))
                polls.last().nodes.append(
                    {.name = name,
                     .state = hosts(out).contains(name) && name != "n8" ? NodeState::Down : NodeState::Idle,
                     .cores = 1});
        }
        must(history.observations.add(id, polls));
        const RuleId rule{"health.gpu-ecc"};
        must(history.health.save(
            id, {}, {},
            {{"n7", rule, start.addDays(1)}, {"n7", rule, start.addDays(1)}, {"n7", rule, start.addDays(2)}}));
        QList<FinishedJob> jobs;
        for (const QString& number : hosts("[1-6]"))
            jobs.append({.id = {number},
                         .state = JobState::Failed,
                         .exitStatus = 1,
                         .cores = 1,
                         .nodeCount = 1,
                         .nodes = "n8",
                         .submitted = start,
                         .eligible = start,
                         .started = start,
                         .ended = start.addSecs(60)});
        must(history.jobs.addAccounted(id, start, jobs));

        const reports::Report report = must(reports::build(
            history, m_box->cluster.profile,
            {.kind = ReportKind::Offenders, .period = {start, start.addDays(9)}, .zone = QTimeZone::utc()}));
        QStringList ranking;
        for (const QList<reports::Cell>& row : report.tables.value(0).rows)
            ranking << reports::plainTextOf(row[0]) + ' ' + reports::plainTextOf(row[1]);
        QCOMPARE(ranking.join(", "), "n1 4, n7 2, n8 1");
    }

    void aRollingRebootOrUpdateMakesNoOffender()
    {
        History& history = *m_box->cluster.history;
        const QDateTime start = QDateTime::currentDateTimeUtc().addDays(-2);
        const OperationId roll{"0123abcd"};
        const QMap<QString, QString> reasons{{"n1", rolling::drainReason(roll, {.reboots = true})},
                                             {"n2", rolling::drainReason(roll, {.reboots = false})},
                                             {"n3", "fan"}};
        Snapshot before{.time = start.addSecs(300)};
        Snapshot during{.time = start.addSecs(600)};
        for (const auto& [name, reason] : reasons.asKeyValueRange()) {
            Node node{.name = name, .state = NodeState::Idle, .cores = 1};
            before.nodes << node;
            node.state = NodeState::Offline;
            node.offline = true;
            node.reason = reason;
            during.nodes << node;
        }
        must(history.observations.add(m_box->cluster.profile.id, QList<Snapshot>{before, during}));

        const reports::Report report = must(reports::build(
            history, m_box->cluster.profile,
            {.kind = ReportKind::Offenders, .period = {start, start.addDays(1)}, .zone = QTimeZone::utc()}));
        const QList<QList<reports::Cell>> rows = report.tables.value(0).rows;
        QCOMPARE(rows.size(), 1);
        QCOMPARE(reports::plainTextOf(rows[0][0]), "n3");
        QCOMPARE(reports::plainTextOf(rows[0][1]), "2");
    }
};

DECK_SUITE(HealthHistoryTest);

} // namespace deck::test

#include "HealthHistoryTest.moc"
