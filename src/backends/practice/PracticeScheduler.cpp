#include "backends/practice/PracticeScheduler.h"

#include "backends/practice/PracticeActions.h"
#include "backends/practice/PracticeCloud.h"
#include "backends/practice/PracticeDeferral.h"
#include "backends/practice/PracticeEdits.h"
#include "backends/practice/PracticeFacts.h"
#include "backends/practice/PracticeWorld.h"
#include "base/HostList.h"
#include "schedulers/BracketedTasks.h"

namespace deck::practice {
namespace {

Traits practiceTraits()
{
    const PriorityScale nice{
        kinds::jobNice, -100'000, 100'000,
        Tr::tr("The nice value is subtracted from the priority, so a negative value raises the priority.")};
    return {.jobs = {.priority = nice,
                     .idsMeantBy = idsOfBracketedTasks,
                     .editable = {JobField::Time, JobField::Memory, JobField::Queue, JobField::Account},
                     .memoryMeaning = Tr::tr("The memory is for each node of the job, as with --mem.")},
            .silenceReason = "Not responding",
            .defersJobs = true};
}

Error explainPracticeFailure(const Command& command, const CommandOutput& output)
{
    return {ErrorKind::Failed, output.complaint(), {}, transcript(command, output)};
}

} // namespace

PracticeScheduler::PracticeScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender)
    : Scheduler({headNode, practiceTraits(), practiceReaders(), explainPracticeFailure}, std::move(sender))
{
}

Result<Observations> PracticeScheduler::observe(const QList<Setting>& settings, FactSet& facts)
{
    DECK_LET(state, facts.get(simulation));
    Observations observations;
    for (const Node& node : nodesOf(state))
        observeNode(observations, node);
    for (const Fault& fault : faultsOf(state))
        observations[fault.clearing.setting] = {fault.clearing.before};
    if (std::ranges::any_of(settings, [](const Setting& setting) { return setting.node().isEmpty(); }))
        observeActions(observations, state, jobsOf(state), queuesOf(state));
    if (std::ranges::any_of(settings, isKeptAsValue, &Setting::kind))
        observeEdits(observations, settings, state, jobsOf(state));
    for (const Setting& setting : settings) {
        if (setting.kind == kinds::queueSetting)
            observations[setting] = {cloudSite(state.cloud).queues[0].valueOf(setting)};
        if (setting.kind != kinds::probeJob)
            continue;
        const auto job = state.probeJobs.constFind(setting.object);
        const bool queued = job != state.probeJobs.cend() && !statusOf(state, *job).finished;
        observations[setting] = {queued ? SettingValue("") : std::nullopt};
    }
    return observations;
}

Result<Command> PracticeScheduler::commandFor(const QList<Change>& alike) const
{
    const Change& change = alike.first();
    const QString hostList = foldHostList(objectsOf(alike));
    const Kind kind = change.setting.kind;
    if (kind == kinds::nodeOffline)

        return change.after ? Command{{"practice", "offline", hostList, *change.after}}
                            : Command{{"practice", "online", hostList}};
    if (kind == kinds::nodeDown)
        return Command{{"practice", "revive", hostList}};
    if (kind == kinds::queueDisabled)
        return Command{{"practice", change.after ? "disable" : "enable", hostList}};
    if (kind == kinds::queueSetting)

        return change.after
                   ? Command{{"practice", "set", change.setting.object, change.setting.attribute, *change.after}}
                   : Command{{"practice", "unset", change.setting.object, change.setting.attribute}};
    if (kind == kinds::jobNice)
        return Command{{"practice", "nice", hostList, *change.after}};
    if (kind == kinds::queueSwitch)
        return Command{{"practice", "switch", hostList, *change.after}};
    if (kind == kinds::jobHeld)
        return Command{{"practice", change.after ? "hold" : "release", hostList}};
    if (kind == kinds::jobRun)
        return Command{{"practice", "requeue", hostList}};
    if (kind == kinds::jobQueued)
        return Command{{"practice", "delete", hostList}};
    if (kind == kinds::jobError)
        return Command{{"practice", "clear", hostList}};
    if (isKeptAsValue(kind))
        return commandToKeep(alike);
    if (kind == kinds::probeJob)
        return Command{{"practice", "cancel", change.setting.object}};
    return fail(ErrorKind::Refused, Tr::tr("The practice cluster does not simulate this."));
}

Command PracticeScheduler::commandFor(const ProbeJob& job) const
{
    Command command{{"practice", "submit", job.name, QString::number(job.sweepTasks)}};
    if (!job.nodes.isEmpty())
        command.words << foldHostList(job.nodes);
    return command;
}

QList<Change> PracticeScheduler::changesToSwitch(const Queue& queue, bool open) const
{
    if (queue.hasInstances() || (queue.state == QueueState::Open) == open)
        return Scheduler::changesToSwitch(queue, open);
    return {{{kinds::queueSwitch, queue.name}, queue.schedulerState, open ? "open" : "closed"}};
}

Result<Command> PracticeScheduler::commandToEnd(const Node& node, const Process& process, bool) const
{
    return Command{{"practice", "kill", node.name, process.identity()}};
}

Result<Command> PracticeScheduler::commandToRun(const QList<Node>& nodes, const QString& line, Seconds) const
{
    return Command{QStringList{"practice", "run", line} + namesOf(nodes)};
}

Result<Command> PracticeScheduler::commandToReboot(const QStringList& nodes, FactSet&) const
{
    return Command{QStringList{"practice", "reboot"} + nodes};
}

} // namespace deck::practice
