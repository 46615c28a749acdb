#include "backends/slurm/SlurmScheduler.h"

#include "backends/slurm/PartitionTuning.h"
#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/SlurmFacts.h"
#include "backends/slurm/SlurmFaults.h"
#include "backends/slurm/SlurmJobEdits.h"
#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmKinds.h"
#include "backends/slurm/SlurmListing.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmProbeJobs.h"
#include "backends/slurm/SlurmReservations.h"
#include "backends/slurm/SlurmTraits.h"
#include "backends/slurm/config/ConfigurationPatch.h"
#include "backends/slurm/config/Reconfiguring.h"
#include "backends/slurm/limits/LimitCautions.h"
#include "backends/slurm/limits/LimitTable.h"
#include "base/HostList.h"
#include <QVersionNumber>

namespace deck::slurm {
namespace {

Error explainSlurmFailure(const Command& command, const CommandOutput& output)
{
    if (const std::optional<Error> ofEdit = explainEditFailure(command, output))
        return *ofEdit;
    Error error = plainFailure(command, output);
    if (command.words.first() == "sacct") {
        error.advice = Tr::tr("Check that slurmdbd is running, and that the site allows a query over this many days.");
    } else if (output.mentions({"Unable to process configuration file", "Could not establish a configuration source",
                                "Munge encode failed", "Protocol authentication error"})) {
        error.kind = ErrorKind::SchedulerDown;
        error.message = Tr::tr("Slurm's commands cannot talk to the controller: %1").arg(output.complaint());
        error.advice = Tr::tr("Check slurm.conf and munged on the head node.");
    } else if (output.mentions(
                   {"Unable to contact slurm controller", "Socket timed out", "Zero Bytes", "Connection refused"})) {
        error.kind = ErrorKind::SchedulerDown;
        error.message = Tr::tr("The Slurm controller does not answer: %1").arg(output.complaint());
        error.advice = Tr::tr("Check that slurmctld is running, with “scontrol ping” on the head node.");
    } else if (output.mentions({"slurm_load_"}) && output.mentions({"Access/permission denied"})) {
        error.advice = Tr::tr("PrivateData in slurm.conf hides this from the account. Connect as a Slurm operator, or "
                              "set the cluster up with sudo, and a sudo rule for %1.")
                           .arg(command.words.first());
    } else if (error.advice.isEmpty() && output.mentions({"Invalid user id", "permission denied", "not authorized"})) {
        error.advice = Tr::tr("This needs root, the Slurm user or an accounting administrator. Connect as one, "
                              "or set the cluster up to use sudo.");
    }
    return error;
}

Result<> observeProbeJobs(Observations& observations, const QStringList& names, FactSet& facts)
{
    DECK_LET(text, ask(facts, {"slurm/probe-jobs", query({"squeue", "--all", "--noheader", "--states=all",
                                                          "--name=" + names.join(','), "--format=%T %j"})}));
    for (const QString& name : names)
        observations[{kinds::probeJob, name}] = {};
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts))
        observeProbeJobPart(observations[{kinds::probeJob, line.section(' ', 1)}],
                            parseJobState(line.section(' ', 0, 0)));
    return {};
}

Result<> observeWaitingJobs(Observations& observations, const QStringList& ids, FactSet& facts)
{
    DECK_LET(jobs, facts.get(fact::jobsNamed, ids));
    DECK_LET(tasks, withTasksUnfolded(facts, jobs, "slurm/named-tasks"));
    for (const Job& job : std::as_const(tasks)) {
        if (job.state != JobState::Pending)
            continue;
        for (const Kind kind : std::initializer_list<Kind>{kinds::jobHeld, kinds::jobError, jobDependency})
            observations[{kind, job.id.text}] = {};
        if (const std::optional<Fault> fault = faultOf(job))
            observations[fault->clearing.setting] = {fault->clearing.before};
        // The reason lags behind a change of the dependency.
        if (job.spec->dependency.isEmpty())
            observations[{jobDependency, job.id.text}] = {};
    }
    return {};
}

Result<> observeNiceValues(Observations& observations, const QStringList& ids, FactSet& facts)
{
    DECK_LET(dialect, facts.get(squeueDialect));
    const QStringList listing{dialect.waitingStates, "--format=%i %y %F %K"};
    // Folded tasks show the value of only one of them. With --array, squeue loses the last task of a range with a step.
    DECK_LET(folded, askAboutJobs(facts, "slurm/nice", listing, ids));
    DECK_LET(tasks, askAboutJobs(facts, "slurm/nice-of-tasks", listing + QStringList{"--array"}, ids));
    for (const QString& line : (folded + tasks).split('\n', Qt::SkipEmptyParts)) {
        const QStringList fields = line.split(' ');
        const Job job{.id = {fields[0]},
                      .array = JobId{fields.value(2)},
                      .tasks = parseTaskRanges(fields.value(3).section('%', 0, 0))};
        for (const QString& id : idsOfJobs(expandArrays({job})) + QStringList{job.id.text})
            observations[{kinds::jobNice, id}] = {fields.value(1)};
    }
    return {};
}

Result<> observePartitions(Observations& observations, FactSet& facts)
{
    DECK_LET(queues, facts.get(fact::queues));
    for (const Queue& queue : queues)
        observations[{kinds::queueSwitch, queue.name}] = {queue.schedulerState};
    const QMap<QString, PartitionLimits> partitions = parsePartitionLimits(facts[partitionText]);
    for (const auto& [partition, limits] : partitions.asKeyValueRange()) {
        for (const auto& [attribute, value] : limits.asKeyValueRange())
            observations[{kinds::queueSetting, partition, attribute}] = {value};
    }
    return {};
}

} // namespace

SlurmScheduler::SlurmScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender)
    : UnixScheduler({headNode, slurmTraits(), slurmReaders(), explainSlurmFailure}, std::move(sender))
{
}

Result<Observations> SlurmScheduler::observe(const QList<Setting>& settings, FactSet& facts)
{
    Observations observations;
    if (!objectsOf(SettingKind::Of::Node, settings).isEmpty()) {
        DECK_LET(all, facts.get(fact::nodes));
        for (const Node& node : all)
            observeNode(observations, node);
    }
    if (!objectsOf(SettingKind::Of::Queue, settings).isEmpty())
        DECK_TRY(observePartitions(observations, facts));
    if (hasKind(settings, kinds::probeJob))
        DECK_TRY(observeProbeJobs(observations, objectsWith(kinds::probeJob, settings), facts));
    if (hasKind(settings, kinds::jobNice))
        DECK_TRY(observeNiceValues(observations, objectsWith(kinds::jobNice, settings), facts));
    if (const QStringList ids = objectsOf(SettingKind::Of::WaitingJob, settings); !ids.isEmpty())
        DECK_TRY(observeWaitingJobs(observations, ids, facts));
    if (const QStringList ids = objectsWith(kinds::jobTimeLimit, settings) + objectsWith(kinds::jobField, settings);
        !ids.isEmpty())
        DECK_TRY(observeJobFields(observations, ids, facts));
    DECK_TRY(observeLimits(observations, settings, facts));
    DECK_TRY(observeReservations(observations, settings, facts));
    DECK_TRY(observeConfiguration(observations, settings, facts));
    return observations;
}

Result<Cautions> SlurmScheduler::weigh(const QList<Change>& changes, FactSet& facts)
{
    Cautions all;
    for (const auto weighOwn : {weighJobEdits, weighLimits, weighReservations, weighConfiguration}) {
        DECK_LET(cautions, weighOwn(changes, facts));
        all += cautions;
    }
    return all;
}

Result<Command> SlurmScheduler::commandToReboot(const QStringList& nodes, FactSet& facts) const
{
    DECK_LET(configuration, facts.get(runningConfiguration));
    if (configuration["RebootProgram"].isEmpty())
        return fail(
            ErrorKind::BadInput, Tr::tr("Slurm cannot reboot a node, because slurm.conf has no RebootProgram."),
            Tr::tr(
                "Set RebootProgram, or give a reboot command to run on each node, such as “sudo -n shutdown -r now”."));
    // When a boot outlasts ResumeTimeout, these versions mark the node as down in place of drained.
    if (configuration["ReturnToService"] == "2" &&
        QVersionNumber::fromString(configuration["SLURM_VERSION"]) < QVersionNumber(24, 11))
        return fail(ErrorKind::Refused,
                    Tr::tr("With ReturnToService=2, if a node boots slowly, this version of Slurm would clear its "
                           "drain and put it back into service unchecked."),
                    Tr::tr("Give a reboot command to run on each node, such as “sudo -n shutdown -r now”."));
    // With ASAP or nextstate, Slurm would lift the drain after the boot, also one that somebody else has set.
    return control({"reboot", foldHostList(nodes)});
}

Result<Command> SlurmScheduler::commandFor(const QList<Change>& alike) const
{
    return changeCommand(alike);
}

Command SlurmScheduler::commandFor(const ProbeJob& job) const
{
    return submitCommand(job);
}

QList<Change> SlurmScheduler::changesToSwitch(const Queue& queue, bool open) const
{
    const Setting setting{kinds::queueSwitch, queue.name};
    // One that is DOWN starts no jobs, but still accepts them.
    if (!open && queue.state == QueueState::Stopped)
        return {{setting, queue.schedulerState, "INACTIVE"}};
    if ((queue.state == QueueState::Open) == open)
        return {};
    return {{setting, queue.schedulerState, open ? "UP" : "DRAIN"}};
}

QString SlurmScheduler::forgets(const Setting& setting) const
{
    return setting.kind == kinds::queueSwitch || setting.kind == kinds::queueSetting ? lostAtReconfigure() : QString();
}

} // namespace deck::slurm
