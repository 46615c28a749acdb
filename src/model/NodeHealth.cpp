#include "model/NodeHealth.h"

#include "base/Tr.h"

namespace deck::health {

Outcome outcomeOf(Severity severity)
{
    switch (severity) {
    case Severity::Error: return Outcome::Fault;
    case Severity::Warning: return Outcome::Warning;
    case Severity::Info: break;
    }
    return Outcome::Note;
}

QString label(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Absent: return Tr::tr("Does not apply");
    case Outcome::Passed: return Tr::tr("Passed");
    case Outcome::Unknown: return Tr::tr("Not checked");
    case Outcome::Note: return Tr::tr("Note", "the mildest result of a health check");
    case Outcome::Warning: return Tr::tr("Warning");
    case Outcome::Fault: break;
    }
    return Tr::tr("Fault");
}

Outcome NodeHealth::outcomeOf(const QString& check) const
{
    Outcome outcome = Outcome::Absent;
    for (const Problem& problem : problems) {
        if (problem.check == check)
            outcome = std::max(outcome, health::outcomeOf(problem.severity));
    }
    if (outcome != Outcome::Absent)
        return outcome;
    if (unknown.contains(check))
        return Outcome::Unknown;
    return passed.contains(check) ? Outcome::Passed : Outcome::Absent;
}

Outcome NodeHealth::worst() const
{
    Outcome outcome = passed.isEmpty() ? Outcome::Unknown : Outcome::Passed;
    for (const Problem& problem : problems)
        outcome = std::max(outcome, health::outcomeOf(problem.severity));
    return outcome;
}

} // namespace deck::health
