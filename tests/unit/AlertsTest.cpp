#include "base/Utc.h"
#include "diagnosis/RuleIds.h"
#include "reports/alerts/Message.h"
#include "reports/alerts/Monitors.h"
#include "support/Suite.h"

#include <QJsonDocument>

namespace deck::test {

/// What is announced when, without a cluster or a server.
class AlertsTest : public QObject {
    Q_OBJECT

    static Finding faultOn(const QStringList& subjects, const RuleId& id = rule::outOfService)
    {
        return {
            .rule = id, .severity = Severity::Error, .summary = "Down: " + subjects.join(','), .subjects = subjects};
    }

    alerts::Look lookWith(const QList<Finding>& findings) const
    {
        QList<Node> nodes{{.name = "n1"}, {.name = "n2"}};
        for (Node& node : nodes)
            node.down = std::ranges::any_of(findings, [&](const Finding& finding) {
                return finding.subjects.contains(node.name) &&
                       (finding.rule == rule::outOfService || finding.rule == rule::notResponding);
            });
        return {Diagnosis{.findings = findings}, {.time = m_now, .nodes = nodes}};
    }

    /// Five minutes later. The answer is like "+n1 -n2", with the rule in place of nodes if there are none.
    QString next(const alerts::Look& look)
    {
        m_now = m_now.addSecs(300);
        const alerts::News news = alerts::advance(m_channel, look, m_now);
        const auto nameOf = [](const alerts::AlertItem& item) {
            return item.nodes.isEmpty() ? item.rule.text : item.nodes.join(',');
        };
        QStringList words;
        for (const alerts::AlertItem& item : news.raised)
            words << '+' + nameOf(item);
        for (const alerts::AlertItem& item : news.cleared)
            words << '-' + nameOf(item);
        return words.join(' ');
    }

    AlertChannel m_channel;
    QDateTime m_now;

private Q_SLOTS:
    void init()
    {
        m_channel = {};
        m_now = QDateTime::fromSecsSinceEpoch(1'800'000'000, utcZone);
    }

    void tellsOfEachNodeOnceAndOfItsEndOnce()
    {
        QCOMPARE(next(lookWith({faultOn({"n1"}, rule::notResponding)})), "+n1");
        QCOMPARE(next(lookWith({faultOn({"n1"})})), "");
        QCOMPARE(next(lookWith({faultOn({"n1", "n2"})})), "+n2");
        QCOMPARE(next(lookWith({faultOn({"n2"})})), "-n1");
        QCOMPARE(next(lookWith({})), "-n2");
        QCOMPARE(next(lookWith({})), "");
    }

    void aFaultOfANodeInServiceHidesNoOther()
    {
        Finding fullDisk = faultOn({"n1"}, {"node.x"});
        fullDisk.summary = "Full: n1";
        QCOMPARE(next(lookWith({fullDisk})), "+n1");
        QCOMPARE(next(lookWith({faultOn({"n1"}), fullDisk})), "+n1");
        QCOMPARE(next(lookWith({faultOn({"n1"}), faultOn({"n1"}, {"node.y"})})), "");
        QCOMPARE(next(lookWith({})), "-n1 -n1");
    }

    void jobsThatComeAndGoAreOneFault()
    {
        QCOMPARE(next(lookWith({faultOn({"7"}, {"jobs.x"})})), "+jobs.x");
        QCOMPARE(next(lookWith({faultOn({"8", "9"}, {"jobs.x"})})), "");
        QCOMPARE(next(lookWith({faultOn({"5"}, {"jobs.x"}), faultOn({"8", "9"}, {"jobs.x"})})), "+jobs.x");
        QCOMPARE(next(lookWith({faultOn({"5"}, {"jobs.x"})})), "-jobs.x");
        QCOMPARE(m_channel.faults.first().summary, "Down: 8,9");
        QVERIFY(m_channel.faults.first().cleared.isValid());
    }

    void anotherQueueIsAnotherFault()
    {
        const auto closed = [](const QString& queue) {
            return Finding{.rule = {"queue.x"},
                           .severity = Severity::Error,
                           .summary = queue,
                           .remedies = {{Remedy::Action::OpenQueue, {queue}}}};
        };
        next(lookWith({closed("short")}));
        QCOMPARE(next(lookWith({closed("batch")})), "+queue.x -queue.x");
    }

    void isNotAllClearWhileMaintenanceHoldsAFaultBack()
    {
        next(lookWith({faultOn({"n1"})}));
        alerts::Look look = lookWith({faultOn({"n2"})});
        look.nodesInOurHands = {"n2"};
        const alerts::News news = alerts::advance(m_channel, look, m_now.addSecs(300));
        QVERIFY(news.cleared.size() == 1 && !news.isAllClear);
    }

    void dampsAFaultThatFlaps()
    {
        QStringList told;
        for (int round = 0; round < 20; ++round)
            told << next(lookWith(round % 2 == 0 && round < 12 ? QList{faultOn({"n1"})} : QList<Finding>()));
        QCOMPARE(told.join(' ').simplified(), "+n1 -n1 +n1 -n1");
        QCOMPARE(told[16], "-n1");
    }

    void givesNoAllClearForWhatItCouldNotSee()
    {
        next(lookWith({faultOn({"n1"})}));
        QCOMPARE(next({fail(ErrorKind::CannotConnect, "No route.")}), "+cluster.unreachable");
        alerts::Look partial = lookWith({});
        partial.diagnosis->partlyChecked.append({rule::outOfService, "No login."});
        QCOMPARE(next(partial), "-cluster.unreachable");
        alerts::Look drained = lookWith({});
        drained.lists.nodes[0].offline = true;
        QCOMPARE(next(drained), "");
        QCOMPARE(next(lookWith({})), "-n1");
    }

    void honoursMutesSeverityAndMaintenance()
    {
        QList<Finding> quiet{faultOn({"n1"}), faultOn({"n2"})};
        quiet[0].isMuted = true;
        quiet[1].severity = Severity::Warning;
        QCOMPARE(next(lookWith(quiet)), "");

        alerts::Look look = lookWith({faultOn({"n1", "n2"})});
        look.nodesInOurHands = {"n1"};
        look.lists.reservations = {{.nodes = "n2", .start = m_now, .end = m_now.addSecs(400), .flags = {"MAINT"}}};
        QCOMPARE(next(look), "");
        QCOMPARE(next(look), "+n2");
    }

    void aClusterMayBeAwayDuringItsMaintenance()
    {
        alerts::Look before = lookWith({});
        before.lists.reservations = {
            {.nodes = "n[1-2]", .start = m_now.addSecs(400), .end = m_now.addSecs(800), .flags = {"MAINT"}}};
        next(before);
        const alerts::Look away{fail(ErrorKind::CannotConnect, "No route.")};
        QCOMPARE(next(away), "");
        QCOMPARE(next(away), "+cluster.unreachable");
    }

    void remoteTextStaysText()
    {
        const QString hostile = "<!channel> [x](http://x) | a\nb";
        const QJsonObject message = alerts::messageOf("c", {.raised = {{.summary = hostile}}}, m_now);
        QVERIFY(!alerts::bodyOf(message, AlertForm::Slack).contains('<'));
        QVERIFY(!alerts::bodyOf(message, AlertForm::Teams).contains("\"TextBlock\""));
        QVERIFY(!message["subject"].toString().contains('\n'));

        const alerts::NagiosAnswer answer =
            alerts::nagiosAnswerTo(Diagnosis{.findings = {{.severity = Severity::Error, .summary = hostile}}});
        QCOMPARE(answer.text.count('|') + answer.text.count('\n'), 1);
        VERIFY_CONTAINS(alerts::prometheusText("a\"b", lookWith({}), m_now), "clusterdeck_up{cluster=\"a\\\"b\"} 1");
    }

    void nagiosStates()
    {
        using enum alerts::NagiosState;
        QCOMPARE(alerts::nagiosAnswerTo(Diagnosis()).state, Ok);
        QCOMPARE(alerts::nagiosAnswerTo(Diagnosis{.findings = {{.severity = Severity::Warning}}}).state, Warning);
        QCOMPARE(alerts::nagiosAnswerTo(Diagnosis{.findings = {faultOn({"n1"})}}).state, Critical);
        QCOMPARE(alerts::nagiosAnswerTo(Diagnosis{.unchecked = {{rule::outOfService, "No answer."}}}).state, Unknown);
        QCOMPARE(alerts::nagiosAnswerTo(fail(ErrorKind::CannotConnect, "No route.")).state, Unknown);
    }
};

DECK_SUITE(AlertsTest);

} // namespace deck::test

#include "AlertsTest.moc"
