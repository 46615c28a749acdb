#pragma once

#include "core/EnumKeys.h"
#include "core/Result.h"

#include <functional>

namespace deck::bisect {

enum class Reading { Healthy, Symptom, CannotTell };

inline const EnumKeys<Reading> readingKeys{
    {Reading::Healthy, "healthy"}, {Reading::Symptom, "symptom"}, {Reading::CannotTell, "cannot-tell"}};

enum class Purpose { Reproduce, Narrow, Widen, ConfirmWithout, ConfirmWith };

inline const EnumKeys<Purpose> purposeKeys{{Purpose::Reproduce, "reproduce"},
                                           {Purpose::Narrow, "narrow"},
                                           {Purpose::Widen, "widen"},
                                           {Purpose::ConfirmWithout, "confirm-without"},
                                           {Purpose::ConfirmWith, "confirm-with"}};

enum class Outcome { Found, NotReproduced, Inconclusive };

inline const EnumKeys<Outcome> outcomeKeys{
    {Outcome::Found, "found"}, {Outcome::NotReproduced, "not-reproduced"}, {Outcome::Inconclusive, "inconclusive"}};

/// One question to the cluster: does the symptom show without these nodes?
struct Trial {
    Purpose purpose = Purpose::Reproduce;
    QStringList excluded;
    QStringList candidates; ///< The suspects that are not cleared.
    int stepsLeft = 0;      ///< This one included, if no further culprit turns up.
};

struct Verdict {
    Outcome outcome = Outcome::Inconclusive;
    QStringList culprits;
    QString explanation;
};

struct SearchLimits {
    QStringList suspects;
    qsizetype maxExcluded = 1;
    int repeat = 1;
    /// The probe runs on the suspects that are left, so it cannot exclude them all, and without any it is healthy.
    bool probeNeedsSuspects = false;
};

/// An Undecided error ends the search as inconclusive; any other is passed on.
using Oracle = std::function<Result<Reading>(const Trial&)>;

/// Finds the nodes of which any one, while included, causes the symptom. It does no I/O, and the same readings
/// always lead to the same trials, which is how a run resumes.
Result<Verdict> search(const SearchLimits& limits, const Oracle& oracle);

/// What one culprit takes: reproducing, halving, and confirming both ways.
int stepsForOneCulprit(const SearchLimits& limits);

/// The next nodes to be excluded after these readings, supposing that the symptom is reproduced.
QStringList nextExclusion(const SearchLimits& limits, QList<Reading> readings);

QString label(Reading reading);
QString label(Purpose purpose);

} // namespace deck::bisect
