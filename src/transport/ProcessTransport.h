#pragma once

#include "transport/Transport.h"

#include <QProcess>

namespace deck {

/// Feeds a process that has been started, and collects its output within the request's limits. `meanwhile` is called
/// every few milliseconds, and ends it by failing.
Result<CommandOutput> seeThrough(QProcess& process, const Transport::Request& request, const Stop& stop,
                                 const std::function<Result<>()>& meanwhile = {});

/// Of a program on this computer. A status other than 0 is an error, in the program's own words.
Result<QByteArray> outputOfProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {},
                                   const Stop& stop = {});

} // namespace deck
