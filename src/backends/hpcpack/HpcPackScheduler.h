#pragma once

#include "schedulers/Scheduler.h"

namespace deck::hpcpack {

/// Microsoft HPC Pack 2012 R2 and later, through its cmdlets.
class HpcPackScheduler : public Scheduler {
public:
    HpcPackScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender);

    Result<Observations> observe(const QList<Setting>& settings, FactSet& facts) override;
    Result<Command> commandFor(const QList<Change>& alike) const override;
    Command commandFor(const ProbeJob& job) const override;
    Result<Command> commandToReboot(const QStringList& nodes, FactSet& facts) const override;
    Result<Command> commandToRun(const QList<Node>& nodes, const QString& line, Seconds timeout) const override;
    Result<QList<fanout::Answer>> answersIn(const QByteArray& output, const QStringList& nodes) const override;
    bool actsLaterOn(const Setting& setting) const override { return setting.kind == kinds::nodeOffline; }
};

} // namespace deck::hpcpack
