#pragma once

#include "base/Result.h"
#include "base/Units.h"
#include "procedures/bisect/Search.h"

namespace deck::pairs {

struct Pair {
    QString first;
    QString second;

    QStringList nodes() const { return {first, second}; }
    QString text() const { return first + " + " + second; }
    bool operator==(const Pair&) const = default;
};

/// `Untested` is for a job that did not run, or whose result cannot be read.
enum class Grade { Passed, Slow, Failed, Untested };

inline const EnumKeys<Grade> gradeKeys{
    {Grade::Passed, "passed"}, {Grade::Slow, "slow"}, {Grade::Failed, "failed"}, {Grade::Untested, "untested"}};

enum class Round { All, WithGoodNodes, Confirmation };

inline const EnumKeys<Round> roundKeys{
    {Round::All, "all"}, {Round::WithGoodNodes, "with-good-nodes"}, {Round::Confirmation, "confirmation"}};

/// The test on one pair. Only the search grades one as slow.
struct Trial {
    Pair pair;
    Grade grade = Grade::Untested;
    double measure = 0; ///< Its figure, or else its seconds.
    QString detail;
    Round round = Round::All;
};

/// When a test that has succeeded is too slow.
struct Criteria {
    QString figureLabel; ///< The figure follows this text in the output. Empty to judge by time.
    bool lowerIsBetter = false;
    std::optional<int> tolerance;     ///< In percent of the median.
    std::optional<double> expected;   ///< The figure, or the seconds, to take in place of the median.
    std::optional<Seconds> slowAfter; ///< In place of both.

    bool isByTime() const { return figureLabel.isEmpty(); }
    int percent() const { return tolerance.value_or(isByTime() ? 50 : 20); }
};

struct Verdict {
    bisect::Outcome outcome = bisect::Outcome::Inconclusive;
    QStringList failing;
    QStringList slow;
    QList<Pair> links; ///< They fail together, and each passes with another node.
    QStringList unconfirmed;
    QStringList untested;
    std::optional<double> median;
    QList<Trial> trials;
    QStringList explanation;

    QStringList culprits() const;
    QString headline() const;
};

/// What the search needs of a cluster.
struct Bench {
    /// Tests disjoint pairs, all at once. The trials come in the same order.
    std::function<Result<QList<Trial>>(const QList<Pair>&)> test;
    /// Those that run other jobs, which would slow a test down.
    std::function<Result<QStringList>()> busyNodes;
    /// By node, a text that is the same for nodes of one kind. Another kind may well be slower.
    QHash<QString, QString> kinds;
    /// Gets each batch of trials once it is graded.
    std::function<void(const QList<Trial>&)> show = [](const QList<Trial>&) {};
};

/// A node is blamed only after it has failed with two nodes that passed, while a pair of such nodes still passed.
Result<Verdict> search(const QStringList& nodes, const Criteria& criteria, const Bench& bench);

QString label(Round round);
QString label(Grade grade);

} // namespace deck::pairs
