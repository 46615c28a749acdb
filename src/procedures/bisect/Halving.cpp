#include "procedures/bisect/Halving.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "procedures/bisect/Covering.h"

namespace deck::bisect {
namespace {

constexpr int confirmationSteps = 2;
// How many splits are tried while the probe cannot tell.
constexpr int triesPerSplit = 6;

int halvings(qsizetype candidates, qsizetype largestPart)
{
    int steps = 0;
    for (; candidates > 1; ++steps)
        candidates -= std::min(candidates / 2, largestPart);
    return steps;
}

/// Up to half of the candidates. Later attempts give other parts: the far end, then pieces that slide along.
QStringList splitOff(QStringList candidates, const SearchLimits& limits, int attempt)
{
    const qsizetype size = std::clamp<qsizetype>(candidates.size() / (attempt < 2 ? 2 : 4), 1, limits.maxExcluded);
    qsizetype start = 0;
    if (attempt == 1)
        start = candidates.size() - size;
    else if (attempt > 1)
        start = (attempt - 2) * size % (candidates.size() - size + 1);
    std::rotate(candidates.begin(), candidates.begin() + start, candidates.end());
    return Sparing(limits.groups).takeFrom(candidates, size);
}

tl::unexpected<Error> undecided(const QString& why)
{
    return fail(ErrorKind::Undecided, why);
}

tl::unexpected<Error> contradictory()
{
    return undecided(Tr::tr("The probes contradict each other: no set of nodes explains them all. If the symptom comes "
                            "and goes, search again without a fixed number of repeats."));
}

class Halving {
public:
    Halving(const SearchLimits& limits, int repeat, const Oracle& oracle)
        : m_limits(limits), m_all(limits.suspects), m_repeat(repeat), m_oracle(oracle)
    {
    }

    Result<Verdict> run()
    {
        DECK_LET(reproduced, shows({Purpose::Reproduce, {}, m_all, stepsForOneCulprit(m_limits)}));
        if (!reproduced)
            return Verdict{Outcome::NotReproduced};
        DECK_LET(culprits, mayExcludeAllUnasked() ? isolate(m_all) : searchWithinCap());
        DECK_TRY(confirmEach(culprits));
        return Verdict{Outcome::Found, sortedNaturally(culprits)};
    }

private:
    struct Answer {
        QStringList excluded;
        bool symptom = false;
    };
    struct Split {
        QStringList part;
        bool symptom = false;
    };

    bool mayExcludeAllUnasked() const { return m_limits.probeNeedsSuspects && m_limits.maxExcluded >= m_all.size(); }

    /// One symptom is proof, but health takes `repeat` readings.
    Result<Reading> read(const Trial& trial)
    {
        for (int count = 0; count < m_repeat; ++count) {
            DECK_LET(reading, m_oracle(trial));
            if (reading == Reading::Symptom)
                m_answers << Answer{trial.excluded, true};
            if (reading != Reading::Healthy)
                return reading;
        }
        m_answers << Answer{trial.excluded, false};
        return Reading::Healthy;
    }

    Result<bool> shows(const Trial& trial)
    {
        for (int attempt = 0; attempt < triesPerQuestion; ++attempt) {
            DECK_LET(reading, read(trial));
            if (reading != Reading::CannotTell)
                return reading == Reading::Symptom;
        }
        return cannotTell();
    }

    Result<Split> split(const QStringList& candidates, const std::function<Trial(const QStringList&)>& trialFor)
    {
        for (int attempt = 0; attempt < triesPerSplit; ++attempt) {
            const QStringList part = splitOff(candidates, m_limits, attempt);
            DECK_LET(reading, read(trialFor(part)));
            if (reading != Reading::CannotTell)
                return Split{part, reading == Reading::Symptom};
        }
        return cannotTell();
    }

    /// Bets on one culprit, which needs the fewest nodes offline, and widens the search if the bet is lost.
    Result<QStringList> searchWithinCap()
    {
        QStringList candidates = m_all;
        while (candidates.size() > 1) {
            const int left = halvings(candidates.size(), m_limits.maxExcluded) + confirmationSteps;
            DECK_LET(result, split(candidates, [&](const QStringList& part) {
                         return Trial{Purpose::Narrow, part, candidates, left};
                     }));
            candidates = result.symptom ? without(candidates, result.part) : result.part;
        }
        DECK_LET(persists, shows({Purpose::ConfirmWithout, candidates, candidates, confirmationSteps}));
        if (!persists)
            return candidates;
        DECK_LET(pool, findHealthyExclusion());
        return isolate(pool);
    }

    /// A set whose exclusion stops the symptom, and which therefore holds every culprit.
    Result<QStringList> findHealthyExclusion()
    {
        const auto latestHealthy = std::ranges::find(m_answers.crbegin(), m_answers.crend(), false, &Answer::symptom);
        if (latestHealthy != m_answers.crend())
            return latestHealthy->excluded;
        const Covering covering = cover(m_all, m_limits.maxExcluded);
        for (qsizetype index = 0; index < covering.sets.size(); ++index) {
            const QStringList& set = covering.sets[index];
            if (std::ranges::any_of(m_answers, [&](const Answer& a) { return without(set, a.excluded).isEmpty(); }))
                continue;
            DECK_LET(persists, shows({Purpose::Widen, set, m_all, static_cast<int>(covering.sets.size() - index)}));
            if (!persists)
                return set;
        }
        if (covering.culprits >= m_all.size())
            return undecided(Tr::tr("The symptom shows even with every suspect offline, so its cause lies elsewhere."));
        return undecided(Tr::tr("The symptom showed in every probe, so no set of up to %1 explains it. The cause lies "
                                "elsewhere, or in more nodes. To widen the search, allow more nodes offline at once.")
                             .arg(nodeCount(covering.culprits)));
    }

    /// Takes culprits out of `pool` one by one, until excluding them is enough.
    Result<QStringList> isolate(QStringList pool)
    {
        QStringList culprits;
        while (!pool.isEmpty()) {
            QStringList candidates = pool;
            while (candidates.size() > 1) {
                const int left = halvings(candidates.size(), candidates.size()) + confirmationSteps;
                const QStringList doubted = culprits + (culprits.isEmpty() ? candidates : pool);
                DECK_LET(result, split(candidates, [&](const QStringList& part) {
                             return Trial{Purpose::Narrow, culprits + without(pool, part), doubted, left};
                         }));
                candidates = result.symptom ? result.part : without(candidates, result.part);
                if (!result.symptom)
                    pool = without(pool, result.part);
            }
            culprits += candidates;
            pool = without(pool, candidates);
            if (m_limits.probeNeedsSuspects && culprits.size() == m_all.size())
                return failsEverywhere();
            DECK_LET(persists, shows({Purpose::ConfirmWithout, culprits, culprits, confirmationSteps}));
            if (!persists)
                return culprits;
            DECK_TRY(checkSomeNodeIsHealthy(pool));
        }
        return contradictory();
    }

    /// A probe that fails wherever it runs would otherwise blame the nodes one after another.
    Result<> checkSomeNodeIsHealthy(const QStringList& pool)
    {
        if (!std::ranges::all_of(m_answers, &Answer::symptom) || pool.isEmpty())
            return {};
        constexpr int samples = 5;
        const qsizetype stride = (pool.size() + samples - 1) / samples;
        for (qsizetype index = pool.size() - 1; index >= 0; index -= stride) {
            DECK_LET(symptom, shows({Purpose::Widen, without(m_all, {pool[index]}), m_all,
                                     static_cast<int>(index / stride + 1)}));
            if (!symptom)
                return {};
        }
        return failsEverywhere();
    }

    static tl::unexpected<Error> failsEverywhere()
    {
        return undecided(Tr::tr("The symptom showed wherever the probe ran, so no node stands out."));
    }

    /// Brings each culprit back. An innocent node goes in its place, in case losing any node would have helped.
    Result<> confirmEach(const QStringList& culprits)
    {
        DECK_TRY(checkExplainsEverything(culprits));
        const QStringList standIn = pickStandIn(culprits);
        int left = static_cast<int>(culprits.size());
        for (const QString& culprit : culprits) {
            DECK_LET(returned, shows({Purpose::ConfirmWith, without(culprits, {culprit}) + standIn, culprits, left--}));
            if (!returned)
                return undecided(
                    Tr::tr("The symptom did not come back with the last suspect, so no node is blamed. The symptom may "
                           "have stopped by itself, or may depend on how many nodes are in use."));
        }
        return {};
    }

    /// By preference one that the probe has already given an answer without.
    QStringList pickStandIn(const QStringList& culprits) const
    {
        QStringList tried;
        for (const Answer& answer : m_answers)
            tried += answer.excluded.mid(0, culprits.size() + 1);
        Sparing sparing(m_limits.groups);
        return sparing.takeFrom(without(tried + m_all, culprits), 1);
    }

    Result<> checkExplainsEverything(const QStringList& culprits) const
    {
        for (const Answer& answer : m_answers) {
            if (answer.symptom == without(culprits, answer.excluded).isEmpty())
                return contradictory();
        }
        return {};
    }

    const SearchLimits& m_limits;
    const QStringList& m_all;
    int m_repeat;
    const Oracle& m_oracle;
    QList<Answer> m_answers;
};

} // namespace

Result<Verdict> searchByHalving(const SearchLimits& limits, int repeat, const Oracle& oracle)
{
    return Halving(limits, repeat, oracle).run();
}

tl::unexpected<Error> cannotTell()
{
    return undecided(Tr::tr("The probe gave no clear result several times in a row."));
}

int stepsForOneCulprit(const SearchLimits& limits)
{
    return 1 + halvings(limits.suspects.size(), limits.maxExcluded) + confirmationSteps;
}

} // namespace deck::bisect
