#pragma once

#include "transport/Transport.h"

#include <QProcess>

namespace deck {

/// Feeds a process that has been started, and collects its output within the request's limits. `meanwhile` is called
/// every few milliseconds, and ends it by failing.
Result<CommandOutput> seeThrough(QProcess& process, const Transport::Request& request, const Stop& stop,
                                 const std::function<Result<>()>& meanwhile = {});

} // namespace deck
