#include "procedures/bisect/Search.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "procedures/bisect/Belief.h"
#include "procedures/bisect/Covering.h"
#include "procedures/bisect/Halving.h"

#include <QLocale>

#include <cmath>

namespace deck::bisect {
namespace {

// The higher level is the aim. The lower one will do for a symptom that has been steady, which is owed a quick verdict.
constexpr double aimedConfidence = 0.999;
constexpr double leastConfidence = 0.99;
constexpr double confidenceToGiveUp = 0.98;

/// Halving tells most while the symptom looks steady, so that comes first. Its answer is then doubted: every probe has
/// gone into a Belief, which chooses further probes until the verdict is sure.
class Search {
public:
    Search(const SearchLimits& limits, const Oracle& oracle)
        : m_limits(limits), m_oracle(oracle), m_belief(limits), m_mostProbes(mostProbes(limits))
    {
    }

    Result<Verdict> run() { return m_limits.repeat ? runWithFixedRepeats() : runUntilSure(); }

private:
    Result<Verdict> runWithFixedRepeats()
    {
        DECK_LET(verdict,
                 searchByHalving(m_limits, *m_limits.repeat, [this](const Trial& trial) { return ask(trial); }));
        if (verdict.outcome == Outcome::NotReproduced)
            return notReproduced();
        m_belief.consider(verdict.culprits);
        return found(verdict.culprits);
    }

    Result<Verdict> runUntilSure()
    {
        for (int tries = 0; m_symptoms == 0; ++tries) {
            if (tries == triesToReproduce)
                return notReproduced();
            DECK_TRY(askUntilItTells({Purpose::Reproduce, {}, m_limits.suspects, probesForSteadySymptom(m_limits)}));
        }
        if (m_healthy == 0)
            DECK_TRY(halve());

        while (!isSure() || !m_belief.hasSeenItGo() || !m_belief.culpritsWithoutReturn().isEmpty()) {
            if (const std::optional<qsizetype> enough = m_belief.exclusionThatAlwaysHelps())
                return dependsOnNumber(*enough);
            // A large set is improbable to begin with, and needs its probes to catch up.
            if (m_belief.chanceThatNoNodeExplainsIt() >= confidenceToGiveUp && !m_belief.explainsEveryProbe()) {
                DECK_LET(needsAll, showsOnlyWithAllInUse());
                return needsAll ? dependsOnNumber(1) : noNodeExplainsIt();
            }
            DECK_TRY(askUntilItTells(nextTrial()));
        }
        Verdict verdict = found(m_belief.likeliest());
        // The few probes that a steady symptom is allowed cannot rule this out.
        if (m_looksSteady && m_probes <= probesForSteadySymptom(m_limits))
            verdict.explanation +=
                ' ' + Tr::tr("If the probe can fail without a bad node in as many as half of its runs, search again to "
                             "be sure. Such a probe blames a healthy node by chance in about 1 of 20 searches.");
        return verdict;
    }

    /// A contradiction is no failure here, since the symptom may come and go.
    Result<> halve()
    {
        bool wasStopped = false;
        const Result<Verdict> verdict = searchByHalving(m_limits, 1, [&](Trial trial) -> Result<Reading> {
            if (trial.purpose == Purpose::Reproduce)
                return Reading::Symptom;
            trial.stepsLeft += probesForSteadySymptom(m_limits) - stepsForOneCulprit(m_limits);
            Result<Reading> reading = ask(trial);
            wasStopped = !reading;
            return reading;
        });
        if (verdict) {
            m_looksSteady = verdict->culprits.size() == 1;
            m_belief.consider(verdict->culprits);
        } else if (wasStopped || m_untoldInARow > 0 || m_healthy == 0) {
            return fail(verdict.error());
        }
        return {};
    }

    /// A symptom that needs every node would otherwise pass for a rare false alarm.
    Result<bool> showsOnlyWithAllInUse()
    {
        constexpr int leastSymptoms = 5;
        while (m_mayNeedAllNodes && m_symptoms < leastSymptoms)
            DECK_TRY(askUntilItTells({Purpose::Reproduce, {}, m_limits.suspects, leastSymptoms - m_symptoms}));
        return m_mayNeedAllNodes;
    }

    bool isSure() const
    {
        const bool isVerdictDue = m_looksSteady && m_probes >= probesForSteadySymptom(m_limits);
        return m_belief.confidence() >= aimedConfidence || (isVerdictDue && m_belief.confidence() >= leastConfidence);
    }

    Trial nextTrial() const
    {
        const QStringList likeliest = m_belief.likeliest();
        // A probe cuts the remaining doubt to about a third.
        const double doubt = (1 - m_belief.confidence()) / (1 - aimedConfidence);
        Trial trial{.candidates = m_belief.suspected()};
        trial.stepsLeft = std::clamp(qRound(std::log(doubt * static_cast<double>(trial.candidates.size()))), 1,
                                     std::max(m_mostProbes - m_probes, 1));
        if (!isSure())
            trial.excluded = m_belief.mostTellingExclusion();
        else if (!m_belief.hasSeenItGo())
            trial.excluded = likeliest;
        else
            trial.excluded = m_belief.mostTellingReturnOf(m_belief.culpritsWithoutReturn().first());

        const bool keepsCulpritsOut = without(likeliest, trial.excluded).isEmpty();
        if (m_belief.confidence() < 0.5)
            trial.purpose = Purpose::Narrow;
        else
            trial.purpose = keepsCulpritsOut ? Purpose::ConfirmWithout : Purpose::ConfirmWith;
        return trial;
    }

    Result<> askUntilItTells(Trial trial)
    {
        for (int attempt = 0; attempt < triesPerQuestion; ++attempt) {
            DECK_LET(reading, ask(trial));
            if (reading != Reading::CannotTell)
                return {};
            // The probe may need one of the nodes, or more of them in use.
            if (trial.excluded.size() > m_belief.likeliest().size())
                trial.excluded = trial.excluded.last((trial.excluded.size() + 1) / 2);
        }
        return cannotTell();
    }

    Result<Reading> ask(Trial trial)
    {
        if (!m_limits.repeat && m_probes == m_mostProbes)
            return outOfProbes();
        if (m_symptoms > 0 && m_belief.confidence() >= 0.1) {
            trial.likeliest = m_belief.likeliest();
            trial.confidence = m_belief.confidence();
        }
        DECK_LET(reading, m_oracle(trial));
        ++m_probes;
        m_untoldInARow = reading == Reading::CannotTell ? m_untoldInARow + 1 : 0;
        if (reading != Reading::CannotTell) {
            ++(reading == Reading::Symptom ? m_symptoms : m_healthy);
            m_belief.record(trial.excluded, reading == Reading::Symptom);
            m_mayNeedAllNodes &= trial.excluded.isEmpty() == (reading == Reading::Symptom);
        }
        return reading;
    }

    Verdict found(const QStringList& culprits) const
    {
        const QString bothWays = culprits.size() == 1
                                     ? Tr::tr("The symptom goes away without %1, and comes back with it.")
                                     : Tr::tr("The symptom goes away without %1, and comes back with any one of them.");
        const bool isLikeliest = sortedNaturally(m_belief.likeliest()) == sortedNaturally(culprits);
        Verdict verdict{Outcome::Found, sortedNaturally(culprits), bothWays.arg(foldHostList(culprits))};
        if (isLikeliest) {
            verdict.confidence = m_belief.confidence();
            verdict.explanation += ' ' + Tr::tr("Confidence: %1.").arg(confidenceText(*verdict.confidence));
        }
        return verdict;
    }

    Verdict notReproduced() const
    {
        return {.outcome = Outcome::NotReproduced,
                .explanation = Tr::tr("The symptom did not show in %1, so there was nothing to search for. If the "
                                      "symptom is rare, use a probe that tries for longer.")
                                   .arg(probeCount(m_healthy))};
    }

    tl::unexpected<Error> noNodeExplainsIt() const
    {
        return fail(
            ErrorKind::Undecided,
            Tr::tr("The symptom showed in %1 of %2 probes, whichever nodes were in use. Its cause probably lies "
                   "elsewhere, or the probe fails by itself.")
                .arg(m_symptoms)
                .arg(m_symptoms + m_healthy));
    }

    static tl::unexpected<Error> dependsOnNumber(qsizetype enough)
    {
        return fail(ErrorKind::Undecided,
                    Tr::tr("The symptom went away whenever any %1 or more were left out, and never when fewer were "
                           "left out. The symptom seems to depend on how many nodes are in use. Check what the nodes "
                           "share, such as a file server, a switch or a licence server.")
                        .arg(nodeCount(enough)));
    }

    tl::unexpected<Error> outOfProbes() const
    {
        return fail(
            ErrorKind::Undecided,
            Tr::tr("The search reached its limit of %1 before it was sure of any node. The symptom showed in %2 of the "
                   "probes. With a probe that shows the symptom more often, the search would be shorter.")
                .arg(probeCount(m_probes))
                .arg(m_symptoms));
    }

    const SearchLimits& m_limits;
    const Oracle& m_oracle;
    Belief m_belief;
    int m_mostProbes;
    int m_probes = 0;
    int m_symptoms = 0;
    int m_healthy = 0;
    int m_untoldInARow = 0;
    bool m_looksSteady = false;
    bool m_mayNeedAllNodes = true;
};

} // namespace

Result<Verdict> search(const SearchLimits& limits, const Oracle& oracle)
{
    Result<Verdict> verdict = Search(limits, oracle).run();
    if (verdict.failedWith(ErrorKind::Undecided))
        return Verdict{.outcome = Outcome::Inconclusive, .explanation = verdict.error().message};
    return verdict;
}

int probesForSteadySymptom(const SearchLimits& limits)
{
    return limits.repeat ? stepsForOneCulprit(limits) * *limits.repeat : stepsForOneCulprit(limits) + 2;
}

int mostProbes(const SearchLimits& limits)
{
    constexpr int allowanceForChance = 8;
    // Where every suspect may be excluded, any number of culprits can be told apart. A rack's worth is allowed for.
    constexpr qsizetype manyCulprits = 16;
    const Covering covering = cover(limits.suspects, limits.maxExcluded);
    const qsizetype further = std::clamp<qsizetype>(std::min(covering.culprits, manyCulprits) - 3, 0, manyCulprits);
    const qsizetype forSeveralCulprits = covering.sets.size() + further * stepsForOneCulprit(limits);
    return allowanceForChance * probesForSteadySymptom(limits) + static_cast<int>(forSeveralCulprits);
}

QStringList nextExclusion(const SearchLimits& limits, QList<Reading> readings)
{
    QStringList next;
    std::ignore = search(limits, [&](const Trial& trial) -> Result<Reading> {
        if (!readings.isEmpty())
            return readings.takeFirst();
        if (trial.purpose == Purpose::Reproduce)
            return Reading::Symptom;
        next = trial.excluded;
        return cancelled();
    });
    return next;
}

QString confidenceText(double confidence)
{
    return QLocale().toString(std::min(std::floor(confidence * 1000), 999.0) / 10, 'f', 1) + '%';
}

QString label(Reading reading)
{
    switch (reading) {
    case Reading::Healthy: return Tr::tr("Healthy");
    case Reading::Symptom: return Tr::tr("Symptom");
    case Reading::CannotTell: break;
    }
    return Tr::tr("Cannot tell");
}

QString label(Purpose purpose)
{
    switch (purpose) {
    case Purpose::Reproduce: return Tr::tr("Reproduce");
    case Purpose::Narrow: return Tr::tr("Narrow down");
    case Purpose::Widen: return Tr::tr("Look for several nodes");
    case Purpose::ConfirmWithout: return Tr::tr("Confirm symptom stops");
    case Purpose::ConfirmWith: break;
    }
    return Tr::tr("Confirm symptom returns");
}

} // namespace deck::bisect
