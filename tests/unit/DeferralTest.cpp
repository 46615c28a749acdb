#include "changes/Operation.h"
#include "procedures/deferral/Explaining.h"
#include "procedures/deferral/StrayRemedy.h"
#include "procedures/deferral/StraySearch.h"
#include "support/Cases.h"
#include "support/Findings.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

namespace deck::test {

class DeferralTest : public QObject {
    Q_OBJECT

    const QDateTime m_time = QDateTime::fromString("2026-02-03T09:12:41Z", Qt::ISODate);
    const QString m_log = QString(extensionLine) + deferralLine;

    deferral::Explanation explain(const QString& log) const
    {
        return must(deferral::explainLog(log, m_time.addDays(30)));
    }

    QString withBlamedJob(Seconds startedBefore, Seconds runTime) const
    {
        const Job blamed{.id = {"70413"},
                         .state = JobState::Running,
                         .started = m_time.addSecs(-startedBefore.count()),
                         .runTime = runTime,
                         .timeLimit = 1h};
        return digest(deferral::explain({deferral::readDeferrals(readLogLines(m_log, m_time)), {blamed}}).findings);
    }

private Q_SLOTS:
    void clearsTheBlamedJobInEveryLayoutAndOrder()
    {
        const QString prefix = "Feb  3 09:12:41 sched1 moab[5120]: ";
        for (const QString& log :
             {m_log, QString(deferralLine) + extensionLine,
              QString(m_log).replace(prefix, "02/03 09:12:41  ALERT:    "),
              QString(m_log).replace(prefix, "2026-02-03T02:12:41.123-0700\t77\tWARN\tMJob.c:F:1\t0x1\tjob:70412\t")}) {
            const deferral::Explanation explanation = explain(log);
            QCOMPARE(digest(explanation.findings), "busy-node-delay 70412");
            VERIFY_CONTAINS(explanation.findings[0].summary, "Job 70413 is not the cause");
            QCOMPARE(explanation.timeline.now, m_time);
            // The 64 s that it waited, and the delay of a minute.
            const Timeline::Span overlap = explanation.timeline.rows.last().spans.last();
            QCOMPARE(overlap.from.secsTo(overlap.until), 124);
        }
    }

    void doesNotFireWithoutTheClue()
    {
        const QString conflict = "reservation-conflict 70412 70413 oak07";
        QCOMPARE(digest(explain(QString(m_log).replace("NC=2", "NC=0")).findings), conflict);
        QCOMPARE(digest(explain(deferralLine).findings), conflict);
        QCOMPARE(digest(explain(QString(extensionLine).replace("70412", "704120") + deferralLine).findings), conflict);
        QCOMPARE(digest(explain(QString(extensionLine).replace("09:12", "07:12") + deferralLine).findings), conflict);
        QCOMPARE(digest(explain(extensionLine).findings), "");
        mustFail(ErrorKind::BadInput, deferral::explainLog("no time here", m_time));
    }

    void doesNotBlameADelayForAnotherFailure()
    {
        const QString failure = QString(deferralLine).section("deferring", 0, 0) + "deferring - RM failure, rc: 15041";
        QCOMPARE(digest(explain(extensionLine + failure).findings), "deferred 70412");
    }

    void clearsAJobThatHasNotStartedEvenWithoutTheClue()
    {
        const Job blamed{.id = {"70413"}, .state = JobState::Pending};
        const QList<deferral::Deferral> logged = deferral::readDeferrals(readLogLines(deferralLine, m_time));
        QCOMPARE(digest(deferral::explain({logged, {blamed}}).findings), "reservation-conflict 70412");
    }

    void joinsInterleavedJobs()
    {
        const auto other = [](const char* line) { return QString(line).replace("70412", "9").replace("NC=2", "NC=0"); };
        QCOMPARE(digest(explain(other(deferralLine) + extensionLine + other(extensionLine) + deferralLine).findings),
                 "busy-node-delay 70412; reservation-conflict 9 70413 oak07");
    }

    void tellsATrueOverrunFromAFalseOne()
    {
        const QString overrun = "true-overrun 70412 70413 oak07";
        QCOMPARE(digest(explain("Feb  3 09:12:11 s moab[1]: job '70413' in state 'Running' has exceeded its wallclock "
                                "limit (3600+S:0)\n" +
                                m_log)
                            .findings),
                 overrun);
        QCOMPARE(withBlamedJob(2h, 2h), overrun);
        QCOMPARE(withBlamedJob(10min, 20min), "busy-node-delay 70412");
        // It has overrun since, but had not even started then.
        QCOMPARE(withBlamedJob(-1h, 3h), "busy-node-delay 70412");
    }

    void solvesThePracticeCase()
    {
        const Sandbox box;
        const auto findings = [&] { return digest(must(deferral::explainCluster(box.cluster, {}, {}, {})).findings); };
        QCOMPARE(findings(), "busy-node-delay 70412; load-without-jobs oak07 cloud3 cloud2");
        const deferral::StrayReport report = must(deferral::findStrays(box.cluster, {}, {}));
        QCOMPARE(report.nodes.value(0).processes.size(), 1);

        const Plan plan =
            must(deferral::planStrayRemedy(box.cluster, {.end = {{"oak07", "28114"}}, .release = {"70412"}}, {}));
        QVERIFY(!plan.steps[0].canBeUndone() && !describe(plan).contains("mesh-old"));
        must(applyPlan(box.cluster, plan, {}));
        QCOMPARE(findings(), "load-without-jobs cloud3 cloud2");
    }

    void endsOnlyTheProcessThatWasShown()
    {
        const Sandbox box;
        const auto plan = [&](const char* node, const char* identity) {
            return deferral::planStrayRemedy(box.cluster, {.end = {{node, identity}}}, {});
        };
        mustFail(ErrorKind::Stale, plan("oak07", "28114/1"));
        mustFail(ErrorKind::Refused, plan("oak07", "811"));
        mustFail(ErrorKind::Refused, plan("flight-087", "28114"));

        const Plan shown = must(plan("oak07", "28114/9120455"));
        box.meddle([](practice::State& state) { state.deferrals = 0; });
        VERIFY_CONTAINS(mustFail(ErrorKind::Stale, applyPlan(box.cluster, shown, {})).message, "beside a job");
        QVERIFY(box.scheduler->sent.isEmpty());
    }
};

DECK_SUITE(DeferralTest);

} // namespace deck::test

#include "DeferralTest.moc"
