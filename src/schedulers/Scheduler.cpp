#include "schedulers/Scheduler.h"
#include "base/Logging.h"

namespace deck {

Scheduler::Scheduler(FactSource source, std::shared_ptr<const Shell> sender)
    : m_source(std::move(source)), m_sender(std::move(sender))
{
}

QString Scheduler::lacks(Feature feature) const
{
    if (feature == Feature::DaemonRestart && traits().nodeDaemon.isEmpty())
        return Tr::tr("ClusterDeck cannot restart the daemons of this scheduler. Run a command on the nodes instead.");
    if (feature == Feature::ForcedDeletion && !traits().jobs.forcible.contains(JobAction::Cancel))
        return Tr::tr("This scheduler cannot do that by force.");
    if (feature == Feature::Limits && !m_source.readers.of(fact::limits))
        return Tr::tr("On this scheduler, ClusterDeck edits only the limits of queues.");
    if (feature == Feature::ConfigurationFile && !m_source.readers.of(fact::configurationFile))
        return Tr::tr("ClusterDeck cannot edit the configuration files of this scheduler.");
    return traits().lacking[feature];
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

Result<QList<Change>> Scheduler::changesToEdit(const QList<Job>& jobs, const JobEdit& edit, FactSet& facts)
{
    QList<Change> changes;
    for (const JobField field : edit.fields()) {
        for (const Job& job : jobs) {
            const Setting setting = field == JobField::Time
                                        ? Setting{kinds::jobTimeLimit, job.id.text}
                                        : Setting{kinds::jobField, job.id.text, jobFieldKeys[field]};
            changes << Change{setting, std::nullopt, edit.valueOf(field)};
        }
    }
    DECK_LET(seen, observe(settingsOf(changes), facts));
    changes.removeIf(
        [&](const Change& change) { return !seen.contains(change.setting) || seen[change.setting].isFrozen; });
    for (Change& change : changes) {
        change.before = seen[change.setting].value;
        if (change.setting.kind != kinds::jobTimeLimit || !edit.addsTime)
            continue;
        if (change.before->isEmpty())
            return fail(ErrorKind::BadInput, Tr::tr("Job %1 has no time limit to add to.").arg(change.setting.object));
        change.after = QString::number(change.before->toLongLong() + edit.time->count());
    }
    return changes;
}

Result<Command> Scheduler::commandToReboot(const QStringList&, FactSet&) const
{
    return fail(ErrorKind::BadInput, Tr::tr("This scheduler has no way of its own to reboot a node."),
                Tr::tr("Give a reboot command to run on each node, such as “sudo -n shutdown -r now”."));
}

} // namespace deck
