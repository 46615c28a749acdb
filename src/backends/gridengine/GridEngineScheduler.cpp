#include "backends/gridengine/GridEngineScheduler.h"

#include "backends/gridengine/GridEngineCommands.h"
#include "backends/gridengine/GridEngineFacts.h"
#include "backends/gridengine/GridEngineJobEdits.h"
#include "backends/gridengine/GridEngineJobs.h"
#include "backends/gridengine/GridEngineLimits.h"

namespace deck::gridengine {
namespace {

QString adviceOnForce(const QStringList& ids, const QStringList&)
{
    constexpr qsizetype mostNamed = 20;
    return Tr::tr("If the host will not come back, “qdel -f %1” deletes the job by force. “qmod -f -rj %1” reschedules "
                  "the job, unless it is being deleted. Neither command stops the job's processes: if the host is only "
                  "cut off, they keep running, and a second run may write to the same files.")
        .arg(ids.mid(0, mostNamed).join(' '));
}

Traits gridEngineTraits()
{
    return {
        .lacking = {{Feature::OfflineReasons,
                     Tr::tr("Grid Engine does not store a reason, so the reason is kept only in ClusterDeck's log.")},
                    {Feature::JobAcrossNodes, Tr::tr("On Grid Engine, a probe job cannot hold several chosen hosts.")},
                    {Feature::Nice, Tr::tr("Grid Engine has no nice value. Change the job's priority instead.")},
                    {Feature::Reservations,
                     Tr::tr("An advance reservation of Grid Engine holds slots, and does not keep whole hosts empty. "
                            "Disable the hosts in time, or use a calendar.")}},
        .jobs = {.holdKinds = {"operator", "user", "system"},
                 .priority =
                     PriorityScale{kinds::jobPriority, -1023, 1024,
                                   Tr::tr("This is the POSIX priority of the whole job. A higher priority goes first."),
                                   true},
                 .adviceOnForce = adviceOnForce,
                 .forcible = {JobAction::Cancel, JobAction::Requeue},
                 .editable = {JobField::Time, JobField::Memory, JobField::Queue, JobField::Account},
                 .memoryMeaning = Tr::tr("Grid Engine counts the memory for each slot of the job.")},
        .nodeDaemon = "sge_execd",
        .nodeServices = {"gridengine-exec", "sgeexecd"},
        .words = {.takeOffline = Tr::tr("Disable H&osts…"),
                  .bringOnline = Tr::tr("E&nable Hosts…"),
                  .takeNodesOffline = Tr::tr("Disable %1"),
                  .bringNodesOnline = Tr::tr("Enable %1"),
                  .priorityUnit = priorityUnit}};
}

Error explainGridEngineFailure(const Command& command, const CommandOutput& output)
{
    Error error = plainFailure(command, output);
    if (output.mentions({"unable to contact qmaster", "unable to send message to qmaster", "commlib error",
                         "failed receiving gdi request", "comunication_error"})) {
        error.kind = ErrorKind::SchedulerDown;
        error.message = Tr::tr("The Grid Engine master does not answer: %1").arg(output.complaint());
        error.advice = Tr::tr("Check that sge_qmaster is running.");
    } else if (output.mentions({"must be manager", "must be operator", "no permission", "no admin host"})) {
        error.advice = Tr::tr("Changes need a Grid Engine manager on an administration host. Connect as one, or set "
                              "the cluster up to use sudo.");
    } else if (output.mentions({"SGE_ROOT"})) {
        error.advice = Tr::tr("Give the cluster a set-up line that reads the cell's settings.sh.");
    }
    return error;
}

Result<> observeHolds(Observations& observations, FactSet& facts)
{
    DECK_LET(all, facts.get(fact::jobs));
    for (const QString& kind : facts.traits().jobs.holdKinds) {
        for (const Job& task : expandArrays(all)) {
            if (task.isWaiting())
                observations[{kinds::jobHeld, task.id.text, kind}] = {};
        }
        DECK_LET(qstat, readStatus(facts, "gridengine/holds/" + kind, {"-f", "-u", "*", "-s", "h" + kind.left(1)}));
        for (const Job& task : expandArrays(parseJobs(qstat, facts.now()))) {
            if (task.isWaiting())
                observations[{kinds::jobHeld, task.id.text, kind}] = {kind == "user" ? heldByUser
                                                                                     : heldByAdministrator};
        }
    }
    return {};
}

} // namespace

GridEngineScheduler::GridEngineScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender)
    : UnixScheduler({headNode, gridEngineTraits(), gridEngineReaders(), explainGridEngineFailure}, std::move(sender))
{
}

Result<Observations> GridEngineScheduler::observe(const QList<Setting>& settings, FactSet& facts)
{
    Observations observations;
    if (hasKind(settings, kinds::queueDisabled) || hasKind(settings, kinds::queueError)) {
        DECK_LET(all, facts.get(queueInstances));
        for (const thresholds::InstanceLoad& load : all)
            observeInstance(observations, load.instance);
    }
    if (hasKind(settings, kinds::jobHeld))
        DECK_TRY(observeHolds(observations, facts));
    if (hasKind(settings, kinds::jobField))
        DECK_TRY(observeJobFields(observations, objectsWith(kinds::jobField, settings), facts));
    DECK_TRY(observeLimits(observations, settings, facts));
    if (hasKind(settings, kinds::jobPriority)) {
        DECK_LET(qstat, readStatus(facts, "gridengine/posix-priorities", {"-pri", "-s", "p", "-u", "*"}));
        for (const Element* item : qstat.find({u"job_list"}))
            observations[{kinds::jobPriority, (*item)[u"JB_job_number"]}] = {(*item)[u"JB_priority"]};
    }
    DECK_LET(configs,
             hasKind(settings, kinds::queueSetting) ? facts.get(queueConfigs) : QList<thresholds::QueueConfig>());
    for (const Setting& setting : settings) {
        const auto config =
            std::ranges::find(configs, setting.object.section('@', 0, 0), &thresholds::QueueConfig::name);
        if (setting.kind == kinds::queueSetting && config != configs.end())
            observations[setting] = {config->valueOf(setting)};
        else if (setting.kind == kinds::jobError || setting.kind == kinds::probeJob)
            observations[setting] = {};
    }

    DECK_LET(failed, hasKind(settings, kinds::jobError) ? facts.get(jobErrors) : QList<Fault>());
    for (const Fault& fault : failed)
        observations[fault.clearing.setting] = {fault.clearing.before};
    DECK_LET(queued, hasKind(settings, kinds::probeJob) ? facts.get(fact::jobs) : QList<Job>());
    for (const Job& job : queued) {
        if (const auto probe = observations.find({kinds::probeJob, job.name}); probe != observations.end())
            observeProbeJobPart(*probe, job.state);
    }
    return observations;
}

Result<Command> GridEngineScheduler::commandFor(const QList<Change>& alike) const
{
    return changeCommand(alike);
}

Result<QList<Change>> GridEngineScheduler::changesToEdit(const QList<Job>& jobs, const JobEdit& edit, FactSet& facts)
{
    return jobEditChanges(jobs, edit, facts);
}

Command GridEngineScheduler::commandFor(const ProbeJob& job) const
{
    return submitCommand(job);
}

} // namespace deck::gridengine
