#pragma once

#include "schedulers/UnixScheduler.h"

namespace deck::slurm {

/// Slurm 19.05 and later, through its text output. With --json a dead controller looks like an empty cluster.
class SlurmScheduler : public UnixScheduler {
public:
    SlurmScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender);

    Result<Observations> observe(const QList<Setting>& settings, FactSet& facts) override;
    Result<Command> commandFor(const QList<Change>& alike) const override;
    Command commandFor(const ProbeJob& job) const override;
    QList<Change> changesToSwitch(const Queue& queue, bool open) const override;
    Result<Cautions> weigh(const QList<Change>& changes, FactSet& facts) override;
    Result<Command> commandToReboot(const QStringList& nodes, FactSet& facts) const override;
    QString forgets(const Setting& setting) const override;
};

} // namespace deck::slurm
