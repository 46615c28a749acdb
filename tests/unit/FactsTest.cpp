#include "diagnosis/Runner.h"
#include "diagnosis/rules/Rules.h"
#include "support/Findings.h"
#include "support/Suite.h"
#include "wiring/BackEnds.h"

#include <QRegularExpression>

namespace deck::test {

/// The set of facts, the runner and the table of rules.
class FactsTest : public QObject {
    Q_OBJECT

    static Error silence() { return {ErrorKind::SchedulerDown, "No answer."}; }

private Q_SLOTS:
    void readsAFactOnceEvenIfItFails()
    {
        int reads = 0;
        FactSet facts;
        facts.provide(fact::nodes, [&](FactSet&) { return fail(ErrorKind::Failed, QString::number(++reads)); });
        QCOMPARE(facts.get(fact::nodes).error().message, "1");
        QCOMPARE(facts.get(fact::nodes).error().message, "1");
        QVERIFY(!facts.find(fact::nodes) && !facts.outage());
    }

    void doesNotAskASilentControllerAgain()
    {
        bool wasAsked = false;
        FactSet facts;
        facts.provide(fact::nodes, [](FactSet&) { return fail(silence()); });
        facts.provide(fact::queues, [&](FactSet&) { return QList<Queue>(std::exchange(wasAsked, true)); });
        mustFail(ErrorKind::SchedulerDown, facts.get(fact::nodes));
        mustFail(ErrorKind::SchedulerDown, facts.get(fact::queues));
        QVERIFY(!wasAsked);
        must(facts.get(fact::clock));
    }

    void aSilentControllerIsAFindingBesideWhatCanStillBeChecked()
    {
        FactSet facts;
        facts.provide(fact::nodes, [](FactSet&) { return fail(silence()); });
        facts.put(fact::clock, HeadNodeClock{facts.now(), 10min});
        const Diagnosis diagnosis = must(runRules(commonRules(), facts));
        QCOMPARE(digest(diagnosis.findings), "scheduler-down; clock-mismatch");
        QVERIFY(diagnosis.outage && !diagnosis.isComplete);
        const auto unchecked = std::ranges::find(diagnosis.unchecked, rule::outOfService, &UncheckedRule::rule);
        QVERIFY(unchecked != diagnosis.unchecked.end());
        QCOMPARE(unchecked->reason, "This check needs an answer from the scheduler.");
    }

    void aFindingHasGoneOnlyIfNoLessWasSeen()
    {
        static constexpr Fact<int> host{{"host", Cost::Cheap}};
        static constexpr Fact<int> disk{{"disk", Cost::Cheap}, [](FactSet& facts) { return facts.get(host); }};
        const RuleId full{"test.full"};
        const QList<Rule> rules{
            {.id = full, .needs = {disk}, .check = [](const FactSet& facts) { return QList<Finding>(facts[disk]); }}};
        const auto look = [&](int findings, const QStringList& gaps) {
            FactSet facts;
            facts.put(fact::poll, Snapshot());
            facts.addGap("Of something else.");
            facts.provide(host, [&](FactSet& same) {
                for (const QString& gap : gaps)
                    same.addGap(gap);
                return findings;
            });
            return must(runRules(rules, facts));
        };
        const QStringList known = look(1, {"No log."}).findings.value(0).gaps;
        QCOMPARE(known, QStringList{"No log."});
        QCOMPARE(look(0, {"No log."}).reasonToMiss(full, known), "");
        QCOMPARE(look(0, {"No log.", "No login."}).reasonToMiss(full, known), "No login.");
    }

    void theManualListsExactlyTheRulesOfTheTable()
    {
        static const QRegularExpression row(R"(^\| `([a-z]+\.[a-z-]+)` \|)", QRegularExpression::MultilineOption);
        QStringList documented;
        for (const auto& match : row.globalMatch(QString::fromUtf8(contentsOf(sourceFolder() + "/docs/rules.md"))))
            documented << match.captured(1);
        QStringList ids;
        for (const Rule& rule : allRules())
            ids << rule.id.text;
        documented.sort();
        ids.sort();
        QCOMPARE(documented, ids);
        QCOMPARE(ids.removeDuplicates(), 0);
    }

    void eachPossibleCauseIsInTheTable()
    {
        const QList<Rule> rules = allRules();
        for (const Rule& rule : rules) {
            for (const PossibleCause& cause : rule.symptomOf)
                QVERIFY2(std::ranges::count(rules, cause.rule, &Rule::id) == 1, qPrintable(cause.rule.text));
        }
    }
};

DECK_SUITE(FactsTest);

} // namespace deck::test

#include "FactsTest.moc"
