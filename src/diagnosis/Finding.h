#pragma once

#include "core/EnumKeys.h"

namespace deck {

/// The worst comes first.
enum class Severity { Error, Warning, Info };

inline const EnumKeys<Severity> severityKeys{
    {Severity::Error, "error"}, {Severity::Warning, "warning"}, {Severity::Info, "info"}};

/// One cause, with all its symptoms.
struct Finding {
    QString rule; ///< Never translated, and never changed once released.
    Severity severity = Severity::Info;
    QString summary;
    QStringList subjects; ///< Node names and job ids.
    QStringList evidence;
    QString advice;

    /// The summary, marked if it is of a fault or a warning.
    QString headline() const;
};

} // namespace deck
