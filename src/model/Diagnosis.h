#pragma once

#include "base/Result.h"
#include "model/Finding.h"

#include <QDateTime>

namespace deck {

struct UncheckedRule {
    RuleId rule;
    QString reason;
};

struct Diagnosis {
    QDateTime time; ///< Invalid if none was ever made.
    QList<Finding> findings;
    QStringList notes;
    bool isComplete = true; ///< Otherwise the notes name what could not be checked.
    QList<UncheckedRule> unchecked;
    QList<UncheckedRule> partlyChecked; ///< One for each gap in what a rule needs. They are not stored.
    std::optional<Error> outage; ///< If the scheduler did not answer. It is among the findings too, and is not stored.

    /// Why a finding of that rule may be missing here although it still holds, if it was made despite `knownGaps`.
    /// Empty if its absence means that it has gone.
    QString reasonToMiss(const RuleId& rule, const QStringList& knownGaps) const
    {
        for (const UncheckedRule& entry : unchecked + partlyChecked) {
            if (entry.rule == rule && !knownGaps.contains(entry.reason))
                return entry.reason;
        }
        return {};
    }

    /// What to say when it has no findings.
    QString allClear() const
    {
        return isComplete ? Tr::tr("No problem was found.")
                          : Tr::tr("The diagnosis is incomplete. The checks that could run found no fault.");
    }
};

} // namespace deck
