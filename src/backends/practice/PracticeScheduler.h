#pragma once

#include "schedulers/Scheduler.h"

namespace deck::practice {

/// The simulated cluster, whose head node is a PracticeShell.
class PracticeScheduler : public Scheduler {
public:
    PracticeScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender);

    Result<Observations> observe(const QList<Setting>& settings, FactSet& facts) override;
    Result<Command> commandFor(const QList<Change>& alike) const override;
    Command commandFor(const ProbeJob& job) const override;
    QList<Change> changesToSwitch(const Queue& queue, bool open) const override;
    Result<Command> commandToEnd(const Node& node, const Process& process, bool force) const override;
    Result<Command> commandToReboot(const QStringList& nodes, FactSet& facts) const override;
    Result<Command> commandToRun(const QList<Node>& nodes, const QString& line, Seconds timeout) const override;
};

} // namespace deck::practice
