#pragma once

#include "cli/Context.h"

namespace deck::cli {

/// The options of a verb that reads a log in place of a cluster.
struct LogSource {
    std::optional<QString> cluster;
    std::optional<QString> file;
    std::optional<QString> timeZone;

    void addTo(Syntax& verb);
    /// Exactly one of the cluster and the file must be given.
    Result<> check() const;
    /// The present, in the zone in which the log was written.
    Result<QDateTime> now() const;
    /// Progress and notes go to standard error.
    Result<QString> read(const Stop& stop) const;
};

} // namespace deck::cli
