#pragma once

#include "schedulers/UnixScheduler.h"

namespace deck::gridengine {

/// Sun Grid Engine 6.2, Son of Grid Engine, Univa and Altair Grid Engine, and Open Cluster Scheduler.
class GridEngineScheduler : public UnixScheduler {
public:
    GridEngineScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender);

    Result<Observations> observe(const QList<Setting>& settings, FactSet& facts) override;
    Result<Command> commandFor(const QList<Change>& alike) const override;
    Result<QList<Change>> changesToEdit(const QList<Job>& jobs, const JobEdit& edit, FactSet& facts) override;
    Command commandFor(const ProbeJob& job) const override;
};

} // namespace deck::gridengine
