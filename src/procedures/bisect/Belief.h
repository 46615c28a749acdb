#pragma once

#include "procedures/bisect/Search.h"

#include <vector>

namespace deck::bisect {

/// How probable each explanation of the probes is, by Bayes' rule.
///
/// An explanation is a set of culprits, a rate at which the symptom shows while any of them is in use, and a rate of
/// false alarms while none is. "No node explains it" is a symptom that shows at one rate whichever nodes are in use.
/// Sets are too many to weigh them all, so only those are weighed that differ from the likeliest by one node.
class Belief {
public:
    explicit Belief(const SearchLimits& limits);

    void record(const QStringList& excluded, bool symptom);
    /// Also weighs this set of culprits, which adding or removing one node at a time might never reach.
    void consider(const QStringList& culprits);

    QStringList likeliest() const { return namesOf(m_likeliest); }
    double confidence() const { return m_likeliestWeight / m_totalWeight; }
    double chanceThatNoNodeExplainsIt() const { return m_weightOfNoNode / m_totalWeight; }
    /// The fewest suspects that hold nearly all the suspicion.
    QStringList suspected() const;

    /// Whether the symptom showed in just those probes in which one of the likeliest culprits was in use.
    bool explainsEveryProbe() const;
    /// If the symptom showed in just those probes that excluded fewer nodes than some number, whichever they were, and
    /// often enough to rule out chance: that number.
    std::optional<qsizetype> exclusionThatAlwaysHelps() const;
    /// Whether the symptom went away with just the likeliest culprits excluded.
    bool hasSeenItGo() const { return firstHealthyWithoutLikeliest() != m_probes.end(); }
    /// The likeliest culprits that are unconfirmed: no later probe has shown the symptom with that culprit back in use.
    QStringList culpritsWithoutReturn() const;

    /// The exclusion whose reading says most about which nodes are the culprits. Of nearly equal ones, the smallest.
    QStringList mostTellingExclusion() const;
    /// The same among those that bring this culprit back, and keep the others out.
    QStringList mostTellingReturnOf(const QString& culprit) const;

private:
    /// Places in the list of suspects, in rising order.
    using Nodes = std::vector<int>;

    struct Probe {
        Nodes excluded;
        bool symptom = false;
    };
    struct Counts {
        int symptoms = 0;
        int healthy = 0;

        void add(bool symptom) { ++(symptom ? symptoms : healthy); }
    };
    /// What a probe is expected to show, as sums that are weighted by probability.
    struct Forecast {
        double symptom = 0;
        double entropy = 0;
    };
    /// Of one set of culprits.
    struct Fit {
        double weight = 0;
        Forecast inUse;
        Forecast excluded;
    };
    /// The sets that consist of `base` and one more node.
    struct Family {
        Nodes base;
        std::vector<Fit> withNode;
    };
    struct Choice {
        Nodes excluded;
        double information = -1;
    };

    void weigh();
    void weighAround(const Nodes& centre);
    Family familyOf(const Nodes& base) const;
    /// `withoutCulprits` counts the probes that had them all excluded.
    Fit fitOf(Counts withoutCulprits, size_t culprits) const;
    /// Tries `start` with more and more suspects, the most suspicious first, but never those of `kept`.
    void extend(const Nodes& start, const Nodes& kept, size_t leastSize, Choice& best) const;
    std::vector<double> suspicions() const;
    std::vector<Probe>::const_iterator firstHealthyWithoutLikeliest() const;
    Nodes placesOf(const QStringList& names) const;
    QStringList namesOf(const Nodes& nodes) const;

    const SearchLimits& m_limits;
    QHash<QString, int> m_places;
    Sparing m_untouchedGroups;
    std::vector<Probe> m_probes;
    Counts m_counts;

    Nodes m_likeliest{0};
    std::vector<Family> m_families;
    double m_likeliestWeight = 0;
    double m_weightOfNoNode = 0;
    double m_totalWeight = 0;
    Forecast m_withAllInUse;
};

} // namespace deck::bisect
