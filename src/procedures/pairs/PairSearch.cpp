#include "procedures/pairs/PairSearch.h"

#include "base/HostList.h"
#include "base/Tr.h"

namespace deck::pairs {
namespace {

bool isBad(const Trial& trial)
{
    return trial.grade == Grade::Slow || trial.grade == Grade::Failed;
}

class PairSearch {
public:
    PairSearch(const Criteria& criteria, const Bench& bench) : m_criteria(criteria), m_bench(bench) {}

    Result<Verdict> run(const QStringList& nodes)
    {
        QList<Pair> all;
        for (qsizetype index = 1; index < nodes.size(); index += 2)
            all.append({nodes[index - 1], nodes[index]});
        DECK_LET(first, test(Round::All, all));
        for (const Trial& trial : std::as_const(first)) {
            if (trial.grade == Grade::Passed)
                m_good += trial.pair.nodes();
        }
        if (m_good.isEmpty()) {
            m_verdict.explanation << Tr::tr("No pair passed, so there is no good node to compare with. Check that the "
                                            "test works at all. The first pair gave: %1")
                                         .arg(first.value(0).detail);
            return m_verdict;
        }

        DECK_LET(second, test(Round::WithGoodNodes, withGoodNodes(without(nodes, m_good))));
        QStringList accused;
        QSet<QString> cleared;
        for (const Trial& trial : std::as_const(second)) {
            if (isBad(trial))
                accused << trial.pair.first;
            else if (trial.grade == Grade::Untested)
                m_verdict.untested << trial.pair.first;
            else
                cleared << trial.pair.first;
        }
        QList<Pair> links;
        for (const Trial& trial : std::as_const(first)) {
            if (isBad(trial) && cleared.contains(trial.pair.first) && cleared.contains(trial.pair.second))
                links << trial.pair;
        }
        if (!accused.isEmpty() || !links.isEmpty())
            DECK_TRY(confirm(accused, links));
        conclude();
        return m_verdict;
    }

private:
    /// Each gets a good node that it has not met. Those are taken in turn, so that few have to wait for one.
    QList<Pair> withGoodNodes(const QStringList& nodes)
    {
        QList<Pair> pairs;
        for (const QString& node : nodes) {
            if (nextGoodNode(false) == m_lastPartners.value(node))
                nextGoodNode();
            pairs.append({node, m_lastPartners[node] = nextGoodNode()});
        }
        return pairs;
    }

    QString nextGoodNode(bool takesIt = true)
    {
        const QString node = m_good[m_turn % m_good.size()];
        m_turn += takesIt ? 1 : 0;
        return node;
    }

    Result<> confirm(const QStringList& accused, const QList<Pair>& links)
    {
        DECK_LET(busy, m_bench.busyNodes());
        const QList<Pair> withAccused = withGoodNodes(accused);
        // It shows whether all has become slow or broken since the first round.
        const Pair control{nextGoodNode(), nextGoodNode()};
        DECK_LET(trials, test(Round::Confirmation, withAccused + links << control));
        const bool isControlGood = std::ranges::find(trials, control, &Trial::pair)->grade == Grade::Passed;
        if (!isControlGood)
            m_verdict.explanation << Tr::tr("%1 passed the test earlier, but not at the end. So the fault may lie in "
                                            "something that the nodes share.")
                                         .arg(control.text());

        for (const Trial& trial : std::as_const(trials)) {
            if (trial.pair == control)
                continue;
            const bool isLink = links.contains(trial.pair);
            const QStringList suspects = isLink ? trial.pair.nodes() : QStringList{trial.pair.first};
            const QString excuse = trial.grade == Grade::Slow ? excuseFor(suspects, busy) : QString();
            if (!excuse.isEmpty())
                m_verdict.explanation << excuse;
            if (!isBad(trial) || !isControlGood || !excuse.isEmpty())
                m_verdict.unconfirmed += suspects;
            else if (isLink)
                m_verdict.links << trial.pair;
            else
                (trial.grade == Grade::Slow ? m_verdict.slow : m_verdict.failing) << trial.pair.first;
        }
        return {};
    }

    /// An ordinary reason for which these nodes may be slow. Empty if there is none.
    QString excuseFor(const QStringList& nodes, const QStringList& busy) const
    {
        const auto isOfSameKind = [&](const QString& good) {
            return m_bench.kinds.value(good) == m_bench.kinds.value(nodes.first());
        };
        if (!intersection(nodes, busy).isEmpty())
            return Tr::tr("The test is slow on %1, but other jobs run there, which may be the cause. Test again on "
                          "whole nodes.")
                .arg(foldHostList(nodes));
        if (nodes.size() == 1 && std::ranges::none_of(m_good, isOfSameKind))
            return Tr::tr(
                       "The test is slow on %1, but no node with the same cores, memory, GPUs and features has passed.")
                .arg(nodes.first());
        return {};
    }

    /// If most pairs are slow, so is the median. Empty unless a pair suggests that.
    QString doubtOnMedian() const
    {
        const auto isFarBetter = [this](const Trial& trial) {
            return trial.round == Round::All && trial.grade == Grade::Passed &&
                   isFarWorse(m_verdict.median.value_or(0), trial.measure);
        };
        const auto best = std::ranges::find_if(m_verdict.trials, isFarBetter);
        if (m_criteria.expected || m_criteria.slowAfter || best == m_verdict.trials.end())
            return {};
        return Tr::tr("%1 did far better (%L2) than the median (%L3), so most nodes may be slow. To find out, give the "
                      "result that you expect.")
            .arg(best->pair.text())
            .arg(best->measure)
            .arg(m_verdict.median.value_or(0));
    }

    void conclude()
    {
        Verdict& verdict = m_verdict;
        QStringList lines;
        if (!verdict.failing.isEmpty())
            lines << Tr::tr("The test fails on %1, even when paired with two different good nodes.")
                         .arg(briefList(verdict.failing));
        if (!verdict.slow.isEmpty())
            lines << Tr::tr("The test is slow on %1, even when paired with two different good nodes.")
                         .arg(briefList(verdict.slow));
        for (const Pair& link : std::as_const(verdict.links))
            lines << Tr::tr("%1 and %2 did badly together twice, and each passes with another node. Look at the "
                            "network between them.")
                         .arg(link.first, link.second);
        const bool isFound = !lines.isEmpty();
        if (!verdict.unconfirmed.isEmpty())
            lines << Tr::tr("Suspected, but not confirmed: %1.").arg(briefList(verdict.unconfirmed));
        if (!verdict.untested.isEmpty())
            lines << Tr::tr("Not tested, because a job did not run or gave no result: %1.")
                         .arg(briefList(verdict.untested));
        if (const QString doubt = doubtOnMedian(); !doubt.isEmpty())
            lines << doubt;
        if (isFound)
            verdict.outcome = bisect::Outcome::Found;
        else if (lines.isEmpty())
            verdict.outcome = bisect::Outcome::NotReproduced;
        verdict.explanation = lines + verdict.explanation;
        if (verdict.explanation.isEmpty())
            verdict.explanation << Tr::tr("Every node passed the test. Only one link of each node was tried.");
    }

    /// Pairs that share a node are tested one after the other.
    Result<QList<Trial>> test(Round round, QList<Pair> waiting)
    {
        QList<Trial> all;
        while (!waiting.isEmpty()) {
            QSet<QString> taken;
            QList<Pair> batch;
            for (const Pair& pair : std::exchange(waiting, {})) {
                const bool isFree = !taken.contains(pair.first) && !taken.contains(pair.second);
                (isFree ? batch : waiting) << pair;
                if (isFree)
                    taken << pair.first << pair.second;
            }
            DECK_LET(trials, m_bench.test(batch));
            if (round == Round::All)
                m_verdict.median = medianOf(trials);
            for (Trial& trial : trials) {
                trial.round = round;
                if (trial.grade == Grade::Passed && isSlow(trial.measure))
                    trial.grade = Grade::Slow;
            }
            m_bench.show(trials);
            all += trials;
        }
        m_verdict.trials += all;
        return all;
    }

    bool isLowerBetter() const { return m_criteria.isByTime() || m_criteria.lowerIsBetter; }

    /// Of an even number, the better of the middle two.
    std::optional<double> medianOf(const QList<Trial>& trials) const
    {
        QList<double> measures;
        for (const Trial& trial : trials) {
            if (trial.grade == Grade::Passed)
                measures << trial.measure;
        }
        if (measures.isEmpty())
            return std::nullopt;
        std::ranges::sort(measures);
        return measures[(measures.size() - (isLowerBetter() ? 1 : 0)) / 2];
    }

    bool isSlow(double measure) const
    {
        if (m_criteria.slowAfter)
            return measure > static_cast<double>(m_criteria.slowAfter->count());
        return isFarWorse(measure, m_criteria.expected.value_or(m_verdict.median.value_or(measure)));
    }

    bool isFarWorse(double measure, double reference) const
    {
        // Starting a job's ranks varies by about a second.
        constexpr double leastDelay = 1.5;

        const double margin = std::max(reference * m_criteria.percent() / 100, m_criteria.isByTime() ? leastDelay : 0);
        return isLowerBetter() ? measure > reference + margin : measure < reference - margin;
    }

    const Criteria& m_criteria;
    const Bench& m_bench;
    QStringList m_good;
    qsizetype m_turn = 0;
    QHash<QString, QString> m_lastPartners;
    Verdict m_verdict;
};

} // namespace

QStringList Verdict::culprits() const
{
    return sortedNaturally(failing + slow);
}

QString Verdict::headline() const
{
    if (outcome == bisect::Outcome::NotReproduced)
        return Tr::tr("No bad node or link was found");
    if (outcome == bisect::Outcome::Inconclusive)
        return Tr::tr("Inconclusive: no node is blamed");
    if (culprits().isEmpty())
        return Tr::tr("Found %n bad link(s)", nullptr, static_cast<int>(links.size()));
    return Tr::tr("Found %n bad node(s): %1", nullptr, static_cast<int>(culprits().size())).arg(culprits().join(", "));
}

Result<Verdict> search(const QStringList& nodes, const Criteria& criteria, const Bench& bench)
{
    return PairSearch(criteria, bench).run(nodes);
}

QString label(Round round)
{
    switch (round) {
    case Round::All: return Tr::tr("All nodes");
    case Round::WithGoodNodes: return Tr::tr("With good nodes");
    case Round::Confirmation: break;
    }
    return Tr::tr("Confirmation");
}

QString label(Grade grade)
{
    switch (grade) {
    case Grade::Passed: return Tr::tr("Passed");
    case Grade::Slow: return Tr::tr("Slow");
    case Grade::Failed: return Tr::tr("Failed");
    case Grade::Untested: break;
    }
    return Tr::tr("Not tested");
}

} // namespace deck::pairs
