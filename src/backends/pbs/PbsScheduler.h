#pragma once

#include "schedulers/UnixScheduler.h"

namespace deck::pbs {

/// OpenPBS and PBS Professional.
class PbsScheduler : public UnixScheduler {
public:
    PbsScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender);

    Result<Observations> observe(const QList<Setting>& settings, FactSet& facts) override;
    Result<Command> commandFor(const QList<Change>& alike) const override;
    Command commandFor(const ProbeJob& job) const override;
    QList<Change> changesToSwitch(const Queue& queue, bool open) const override;
    Result<QList<Change>> changesToEdit(const QList<Job>& jobs, const JobEdit& edit, FactSet& facts) override;
    Result<Cautions> weigh(const QList<Change>& changes, FactSet& facts) override;
};

} // namespace deck::pbs
