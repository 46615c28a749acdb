#pragma once

#include "base/Period.h"
#include "cli/Syntax.h"

namespace deck::cli {

/// --from and --to.
struct PeriodOptions {
    std::optional<QString> from;
    std::optional<QString> until;

    /// `usualLength` is such as "7d".
    void addTo(Syntax& verb, const QString& usualLength);
    bool isGiven() const { return from || until; }
    /// Without --to it runs on into tomorrow, so that it has what ends while it is being read.
    Result<Period> period(const QTimeZone& zone) const;

    QString usualFrom;
};

} // namespace deck::cli
