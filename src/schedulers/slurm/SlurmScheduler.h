#pragma once

#include "schedulers/Scheduler.h"
#include "transport/PosixShell.h"

namespace deck::slurm {

/// Slurm 19.05 and later, through its text output. With --json a dead controller looks like an empty cluster.
class SlurmScheduler : public Scheduler {
public:
    explicit SlurmScheduler(PosixShell shell) : m_shell(std::move(shell)) {}

    Result<SchedulerInfo> info(const Stop& stop) override;
    Result<QList<Node>> nodes(const Stop& stop) override;
    Result<QList<Job>> jobs(const Stop& stop) override;
    Result<QList<Queue>> queues(const Stop& stop) override;
    Result<QList<Reservation>> reservations(const Stop& stop) override;

    Result<Observations> observe(const QList<Setting>& settings, const Stop& stop) override;
    Result<Command> commandFor(const QList<Change>& alike) const override;
    Command commandFor(const ProbeJob& job) const override;
    Result<QStringList> preemptingQueues(const Stop& stop) override;
    Result<std::optional<ProbeJobStatus>> probeJobStatus(const QString& name, const Stop& stop) override;

    Result<CommandOutput> send(const Command& command, const Stop& stop) override;
    Error explainFailure(const Command& command, const CommandOutput& output) const override;

private:
    Result<QString> ask(const QStringList& words, const Stop& stop);
    Result<Observations> observeProbeJobs(const QStringList& names, const Stop& stop);

    PosixShell m_shell;
};

} // namespace deck::slurm
