#include "schedulers/Scheduler.h"
#include "base/Logging.h"

namespace deck {

Scheduler::Scheduler(FactSource source, std::shared_ptr<const Shell> sender)
    : m_source(std::move(source)), m_sender(std::move(sender))
{
}

Result<Command> Scheduler::commandToRun(const QList<Node>&, const QString&, Seconds) const
{
    return fail(ErrorKind::BadInput, lacks(Feature::RunOnNodes));
}

QList<Change> Scheduler::changesToSwitch(const Queue& queue, bool open) const
{
    QList<Change> changes;
    for (const QueueInstance& instance : queue.instances) {
        const Change closing{{kinds::queueDisabled, instance.name()}, std::nullopt, ""};
        if (instance.isDisabled() == open)
            changes << (open ? closing.inverse() : closing);
    }
    return changes;
}

Result<Command> Scheduler::commandToEnd(const Node&, const Process&, bool) const
{
    return fail(ErrorKind::Refused, lacks(Feature::NodeProcesses));
}

Error Scheduler::explainFailure(const Command& command, const CommandOutput& output) const
{
    return m_source.explainFailure(command, output);
}

Result<CommandOutput> Scheduler::send(const Command& command, const Stop& stop)
{
    if (!m_sender)
        return fail(ErrorKind::Refused, Tr::tr("A snapshot cannot be changed."));
    return runLogged(*m_sender, command, changesLog(), "send", stop);
}

Result<QList<fanout::Answer>> Scheduler::answersIn(const QByteArray& output, const QStringList& nodes) const
{
    return fanout::parse(nodes, output);
}

} // namespace deck
