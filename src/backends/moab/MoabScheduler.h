#pragma once

#include "backends/moab/MoabFacts.h"
#include "schedulers/UnixScheduler.h"

namespace deck::moab {

/// Moab 6 and later, which schedules, over Torque, which runs the jobs and owns the nodes and queues. Or Torque
/// by itself.
class MoabScheduler : public UnixScheduler {
public:
    MoabScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender,
                  std::shared_ptr<Knowledge> knowledge = std::make_shared<Knowledge>());

    Result<Observations> observe(const QList<Setting>& settings, FactSet& facts) override;
    Result<Command> commandFor(const QList<Change>& alike) const override;
    Command commandFor(const ProbeJob& job) const override;
    QList<Change> changesToSwitch(const Queue& queue, bool open) const override;
    QString forgets(const Setting& setting) const override;

private:
    Result<CommandOutput> send(const Command& command, const Stop& stop) override;
    Result<Command> jobCommand(const QStringList& call, const QStringList& ids) const;
    Result<Command> releaseCommand(const QString& type, const QStringList& ids) const;

    std::shared_ptr<Knowledge> m_knowledge;
};

} // namespace deck::moab
