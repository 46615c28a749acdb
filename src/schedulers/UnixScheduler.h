#pragma once

#include "schedulers/Scheduler.h"
#include "transport/PosixShell.h"

namespace deck {

/// The output of a command that only reads, and must succeed. Its `owner` explains a failure.
Result<QString> readOutput(const PosixShell& shell, const Controllable& owner, const Command& command,
                           const Stop& stop);

/// What back ends with a Unix head node have in common.
class UnixScheduler : public Scheduler {
public:
    explicit UnixScheduler(PosixShell shell) : m_shell(std::move(shell)) {}

    Result<Account> account(const Stop& stop) override;
    Result<QList<PathState>> inspectPaths(const QList<PathNeed>& needs, const Stop& stop) override;
    Result<std::optional<RemoteFile>> readLog(const QString& path, const Stop& stop) override;
    Result<QDateTime> clockTime(const Stop& stop) override;
    Result<QList<Process>> processesOn(const Node& node, const Stop& stop) override;
    Result<Command> commandToEnd(const Node& node, const Process& process, bool force) const override;
    Result<Command> commandToRun(const QList<Node>& nodes, const QString& line, Seconds timeout) const override;
    Result<CommandOutput> send(const Command& command, const Stop& stop) override;

protected:
    /// With its rights. Those to change the cluster are sudo's to give, if that is used, and else a manager's.
    Result<Account> accountAmong(const QStringList& managers, const QString& program, const QString& howToJoin,
                                 const Stop& stop);
    Result<JobOutput> tailOf(const QString& path, const Stop& stop) const;
    const PosixShell& shell() const { return m_shell; }
    Result<QString> read(const Command& command, const Stop& stop) const
    {
        return readOutput(m_shell, *this, command, stop);
    }

private:
    PosixShell m_shell;
};

} // namespace deck
