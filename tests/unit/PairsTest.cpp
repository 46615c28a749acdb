#include "base/HostList.h"
#include "procedures/pairs/PairTesting.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#include <QRandomGenerator>

namespace deck::test {

using namespace pairs;
using bisect::Outcome;

class PairsTest : public QObject {
    Q_OBJECT

    using World = std::function<Trial(const Pair&)>;

    static bool has(const Pair& pair, const QStringList& nodes) { return !intersection(pair.nodes(), nodes).isEmpty(); }

    static World worldWith(const QStringList& failing, const QStringList& slow = {})
    {
        return [=](const Pair& pair) {
            return Trial{pair, has(pair, failing) ? Grade::Failed : Grade::Passed, has(pair, slow) ? 30.0 : 10.0};
        };
    }

    Verdict searchIn(const QStringList& nodes, const World& world, const Criteria& criteria = {},
                     const QStringList& busy = {})
    {
        m_batches = 0;
        const auto test = [&](const QList<Pair>& batch) {
            ++m_batches;
            QList<Trial> trials;
            QStringList used;
            for (const Pair& pair : batch) {
                trials << world(pair);
                used += pair.nodes();
            }
            if (used.removeDuplicates() > 0)
                QTest::qFail("A node is in two pairs at once.", __FILE__, __LINE__);
            return trials;
        };
        return must(search(nodes, criteria, {.test = test, .busyNodes = [&] { return busy; }, .kinds = m_kinds}));
    }

    int m_batches = 0;
    QHash<QString, QString> m_kinds;

private Q_SLOTS:
    void findsSeveralCulpritsInTwoRoundsAndAConfirmation()
    {
        QRandomGenerator random(18); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        for (int round = 0; round < 300; ++round) {
            const QStringList nodes = hosts(QString("n[1-%1]").arg(random.bounded(24, 200)));
            QStringList shuffled = nodes;
            std::shuffle(shuffled.begin(), shuffled.end(), random);
            const QStringList failing = sortedNaturally(shuffled.mid(0, random.bounded(1, 3)));
            const QStringList slow = sortedNaturally(shuffled.mid(3, random.bounded(0, 3)));
            const Verdict verdict = searchIn(nodes, worldWith(failing, slow));
            QCOMPARE(verdict.failing, failing);
            QCOMPARE(verdict.slow, slow);
            QCOMPARE(m_batches, 3);
        }
    }

    void oneGoodPairIsEnough()
    {
        QCOMPARE(searchIn(hosts("n[1-9]"), worldWith(hosts("n[3-7,9]"))).failing, hosts("n[3-7,9]"));
    }

    void aHealthyClusterTakesOneRound()
    {
        QCOMPARE(searchIn(hosts("n[1-1000]"), worldWith({})).outcome, Outcome::NotReproduced);
        QCOMPARE(m_batches, 1);
    }

    void aLinkIsBlamedOnNeitherNode()
    {
        const Pair link{"n3", "n4"};
        const Verdict verdict = searchIn(hosts("n[1-8]"), [&](const Pair& pair) {
            return Trial{pair, pair == link ? Grade::Failed : Grade::Passed, 10};
        });
        QCOMPARE(verdict.links, {link});
        QCOMPARE(verdict.culprits(), QStringList());
    }

    void aTestThatFailsEverywhereBlamesNobody()
    {
        QCOMPARE(searchIn(hosts("n[1-8]"), worldWith(hosts("n[1-8]"))).outcome, Outcome::Inconclusive);
        const Verdict broken = searchIn(hosts("n[1-8]"), [&](const Pair& pair) {
            return worldWith(hosts(m_batches == 1 ? "n1" : "n[1-8]"))(pair);
        });
        QCOMPARE(broken.outcome, Outcome::Inconclusive);
        QCOMPARE(broken.unconfirmed, hosts("n[1-2]"));
    }

    void aFaultThatDoesNotReturnIsNotConfirmed()
    {
        const Verdict verdict = searchIn(hosts("n[1-8]"), [&](const Pair& pair) {
            return worldWith(m_batches < 3 ? hosts("n1") : QStringList())(pair);
        });
        QCOMPARE(verdict.culprits(), QStringList());
        QCOMPARE(verdict.unconfirmed, {"n1"});
    }

    void aNodeThatIsSlowBesideOtherJobsIsOnlySuspected()
    {
        const Verdict verdict = searchIn(hosts("n[1-12]"), worldWith({"n1"}, {"n3", "n5"}), {}, {"n1", "n3"});
        QCOMPARE(verdict.culprits(), hosts("n[1,5]"));
        QCOMPARE(verdict.unconfirmed, {"n3"});
    }

    void aSlowMajorityIsNoCleanResult()
    {
        const World world = worldWith({}, hosts("n[1,3]"));
        QCOMPARE(searchIn(hosts("n[1-6]"), world).outcome, Outcome::Inconclusive);
        QCOMPARE(searchIn(hosts("n[1-6]"), world, {.expected = 10}).slow, hosts("n[1,3]"));
    }

    void nodesOfAnotherKindMayBeSlower()
    {
        m_kinds = {{"n7", "old"}, {"n8", "old"}};
        const Verdict verdict = searchIn(hosts("n[1-12]"), worldWith({}, hosts("n[1,7,8]")));
        m_kinds.clear();
        QCOMPARE(verdict.slow, {"n1"});
        QCOMPARE(verdict.unconfirmed, hosts("n[7-8]"));
    }

    void aFigureMayBeBetterHighOrLow()
    {
        const World world = [](const Pair& pair) {
            return Trial{pair, Grade::Passed, 10.0 + (has(pair, {"n9"}) ? 3 : 0) - (has(pair, {"n11"}) ? 3 : 0)};
        };
        QCOMPARE(searchIn(hosts("n[1-12]"), world, {.figureLabel = "x"}).slow, {"n11"});
        QCOMPARE(searchIn(hosts("n[1-12]"), world, {.figureLabel = "x", .lowerIsBetter = true}).slow, {"n9"});
        QCOMPARE(searchIn(hosts("n[1-12]"), world, {.figureLabel = "x", .tolerance = 40}).slow, QStringList());
        QCOMPARE(figureIn("# Avg bus bandwidth : 45.3", "bus  bandwidth"), 45.3);
        QCOMPARE(figureIn("4194304 1.2e4", "4194304"), 12000);
        QCOMPARE(figureIn("BW 1,050.3", "BW"), 1050.3);
        QCOMPARE(figureIn("BW 45,3", "BW"), 45.3);
        QCOMPARE(figureIn("7 bandwidth", "bandwidth"), std::nullopt);
    }

    void findsThePracticeClustersSlowLink()
    {
        const Sandbox box;
        box.meddle([](practice::State& state) { state.badNode = "node01"; });
        const Settings settings{
            .suspects = hosts("node[18,19,23,24,28,29,33,34]"),
            .probe = {.kind = bisect::ProbeKind::JobExitStatus, .commandLine = "all_reduce_perf", .timeout = 1000h},
            .criteria = {.figureLabel = "bus bandwidth"}};
        const Proposal proposal = must(propose(box.cluster, settings, {}));
        QCOMPARE(must(run(box.cluster, proposal, [](const QList<Trial>&) {}, {})).slow, {"node23"});
        QCOMPARE(box.record(proposal.plan.id).status, OperationStatus::Done);
    }
};

DECK_SUITE(PairsTest);

} // namespace deck::test

#include "PairsTest.moc"
