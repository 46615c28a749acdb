#pragma once

#include "facts/Facts.h"

namespace deck {

/// The account's name and shell, without its rights.
extern const Fact<Account> unixLogin;

/// For the clock, logs, paths and processes.
void addUnixReaders(Readers& readers);

/// The reader of fact::bootTimes for a scheduler that does not tell them. It asks each node.
Result<QHash<QString, QDateTime>> readUnixBootTimes(FactSet& facts, const QList<Node>& nodes);

/// The login with its rights. Those to change the cluster are sudo's to give, if that is used, and else a manager's.
Result<Account> accountAmong(FactSet& facts, const QStringList& managers, const QString& program,
                             const QString& howToJoin);
/// The end of a job's output file.
Result<JobOutput> tailOf(FactSet& facts, const QString& path);
/// The `output`, with the end of standard error if that is another file and can be read.
Result<JobOutput> withErrors(Result<JobOutput> output, const Result<JobOutput>& errors);

} // namespace deck
