#pragma once

#include "schedulers/Scheduler.h"
#include "transport/PosixShell.h"

namespace deck {

/// What back ends with a Unix head node have in common.
class UnixScheduler : public Scheduler {
public:
    explicit UnixScheduler(PosixShell shell) : m_shell(std::move(shell)) {}

    Result<QList<PathState>> inspectPaths(const QList<PathNeed>& needs, const Stop& stop) override;
    Result<CommandOutput> send(const Command& command, const Stop& stop) override;

protected:
    /// The output of a command that only reads, and must succeed.
    Result<QString> read(const Command& command, const Stop& stop);
    /// The failure in the command's own words, with advice if it comes from sudo or a missing program.
    static Error plainFailure(const Command& command, const CommandOutput& output);

private:
    PosixShell m_shell;
};

} // namespace deck
