#pragma once

#include "schedulers/Controllable.h"
#include "schedulers/NodeCommands.h"

namespace deck {

class Operation;

/// A back end. It reads through facts, whose readers and traits its constructor puts into a FactSource. It changes the
/// cluster only by giving commands, which an Operation sends.
class Scheduler : public Controllable {
public:
    using Controllable::commandFor;

    /// A fresh look at the cluster. It must not outlive this object.
    FactSet facts(const Stop& stop) const { return FactSet(m_source, stop); }

    /// For a caller that wants one fact and no other.
    template <typename T>
    Result<T> read(const Fact<T>& fact, const Stop& stop) const
    {
        return facts(stop).get(fact);
    }

    template <typename T, typename Subject>
    Result<T> read(const FactOf<T, Subject>& fact, const std::type_identity_t<Subject>& subject, const Stop& stop) const
    {
        return facts(stop).get(fact, subject);
    }

    Result<QList<Node>> nodes(const Stop& stop) const { return read(fact::nodes, stop); }
    Result<QList<Job>> jobs(const Stop& stop) const { return read(fact::jobs, stop); }

    const Traits& traits() const { return m_source.traits; }
    /// Why the scheduler does not have a feature. Empty if it does.
    QString lacks(Feature feature) const;

    virtual Command commandFor(const ProbeJob& job) const = 0;
    /// None if it is so already. By default, those of the queue's instances.
    virtual QList<Change> changesToSwitch(const Queue& queue, bool open) const;
    /// Of the jobs that can still take the edit. By default, of kinds::jobTimeLimit and kinds::jobField for each task.
    virtual Result<QList<Change>> changesToEdit(const QList<Job>& jobs, const JobEdit& edit, FactSet& facts);

    /// Refuses changes that would do harm in the present state. It is asked for the plan, for its undo, and again just
    /// before each command. Changes that can do no harm must cost it no query.
    virtual Result<Cautions> weigh(const QList<Change>& /*changes*/, FactSet& /*facts*/) { return Cautions(); }

    /// The scheduler's own way to reboot empty nodes. By default it has none.
    virtual Result<Command> commandToReboot(const QStringList& nodes, FactSet& facts) const;

    /// Fails if it lacks Feature::NodeProcesses.
    virtual Result<Command> commandToEnd(const Node& node, const Process& process, bool force) const;
    /// Fails if it lacks Feature::RunOnNodes. Its output is for answersIn().
    virtual Result<Command> commandToRun(const QList<Node>& nodes, const QString& line, Seconds timeout) const;
    /// By default, those of fanout::parse().
    virtual Result<QList<fanout::Answer>> answersIn(const QByteArray& output, const QStringList& nodes) const;
    Error explainFailure(const Command& command, const CommandOutput& output) const final;

protected:
    /// A snapshot has no `sender`.
    Scheduler(FactSource source, std::shared_ptr<const Shell> sender);

    /// For readers that need the back end's own members.
    Readers& readers() { return m_source.readers; }
    bool usesSudo() const { return m_source.headNode.usesSudo; }

    /// Runs a command on the head node. Only Operation calls it, after writing the journal.
    virtual Result<CommandOutput> send(const Command& command, const Stop& stop);

private:
    friend class Operation;

    FactSource m_source;
    std::shared_ptr<const Shell> m_sender;
};

} // namespace deck
