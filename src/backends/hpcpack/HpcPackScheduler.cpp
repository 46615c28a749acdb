#include "backends/hpcpack/HpcPackScheduler.h"

#include "backends/hpcpack/Clusrun.h"
#include "backends/hpcpack/HpcPackFacts.h"
#include "backends/hpcpack/HpcRecords.h"

#include <QJsonArray>

namespace deck::hpcpack {
namespace {

QString whileDraining()
{
    return Tr::tr("HPC Pack brings a node back online only once its jobs have left it.");
}

Traits hpcPackTraits()
{
    Traits traits;
    traits.lacking = {
        {Feature::OfflineReasons,
         Tr::tr("HPC Pack does not store a reason, so the reason is kept only in ClusterDeck's log.")},
        {Feature::OnlineWhileDraining, whileDraining()},
        {Feature::NodeProcesses, Tr::tr("Processes can be listed only on Unix nodes.")},
        {Feature::Requeue, Tr::tr("HPC Pack requeues only jobs that have failed. Clear Job Errors does that.")},
        {Feature::QueueSwitch, Tr::tr("A job template cannot be closed.")},
        {Feature::BenchmarkJobs, Tr::tr("On HPC Pack, a pairwise test is judged only by its exit status and its time, "
                                        "and cannot ask for whole nodes.")},
        {Feature::UnaskedHealthChecks,
         Tr::tr("clusrun leaves a job in HPC Pack's list, so nodes are checked only when you ask.")},
        {Feature::Reservations, Tr::tr("HPC Pack has no reservations. Take the nodes offline in time.")},
        {Feature::Nice, Tr::tr("HPC Pack has no nice value.")}};
    traits.jobs.editable = {JobField::Time, JobField::Account};
    traits.jobs.priority =
        PriorityScale{kinds::jobPriority, 0, 4000, Tr::tr("A higher priority goes first. Normal is 2000.")};
    traits.words = {.queue = Tr::tr("Job template"),
                    .queues = Tr::tr("Job templates"),
                    .byQueue = Tr::tr("By job template"),
                    .features = Tr::tr("Node groups"),
                    .byFeature = Tr::tr("By node group"),
                    .account = Tr::tr("Project"),
                    .showsOwnStates = true,
                    .nameOfPriority = nameOfPriority};
    traits.untested = Tr::tr("ClusterDeck has been tested only with a stand-in for HPC Pack, never with the real one. "
                             "Read each plan with care, or add the cluster as read-only at first.");
    return traits;
}

QJsonArray arrayOf(const QStringList& texts)
{
    return QJsonArray::fromStringList(texts);
}

Command jobsCommand(const QList<Change>& alike)
{
    const Change& change = alike.first();
    QJsonObject parameters{{"Id", arrayOf(objectsOf(alike))}, {"Action", "Cancel"}};
    if (change.setting.kind == kinds::jobHeld)
        parameters["Action"] = change.after ? "Hold" : "Release";
    if (change.setting.kind == kinds::jobPriority) {
        parameters["Action"] = "Priority";
        parameters["Priority"] = change.after.value_or(QString());
    }
    if (change.setting.kind == kinds::jobTimeLimit) {
        parameters["Action"] = "RunTime";
        parameters["Value"] = change.after->isEmpty() ? "Infinite" : QString::number(change.after->toLongLong() / 60);
    }
    if (change.setting.kind == kinds::jobField) {
        parameters["Action"] = "Project";
        parameters["Value"] = change.after.value_or(QString());
    }
    return Command::powerShell("Set-Jobs.ps1", parameters);
}

Error explainHpcPackFailure(const Command& command, const CommandOutput& output)
{
    Error error{
        ErrorKind::Failed, Tr::tr("HPC Pack says: %1").arg(output.complaint()), {}, transcript(command, output)};
    if (output.mentions({"Could not connect to the scheduler", "Failed to connect", "actively refused"})) {
        error.kind = ErrorKind::SchedulerDown;
        error.advice = Tr::tr("Check that the HPC Job Scheduler and HPC Management services are running.");
    } else if (output.mentions({"Still draining"})) {
        error.kind = ErrorKind::StillDraining;
        error.advice = whileDraining();
    } else if (output.mentions({"password", "credential"})) {
        error.advice = Tr::tr("Store the account's run-as password on the head node first, with “hpccred setcreds”.");
    } else if (output.mentions({"access is denied", "permission", "not authorized", "administrator"})) {
        error.advice = Tr::tr("Connect as a cluster administrator.");
    }
    return error;
}

} // namespace

HpcPackScheduler::HpcPackScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender)
    : Scheduler({headNode, hpcPackTraits(), hpcPackReaders(), explainHpcPackFailure}, std::move(sender))
{
}

Result<Observations> HpcPackScheduler::observe(const QList<Setting>& settings, FactSet& facts)
{
    Observations observations;
    DECK_LET(states, hasKind(settings, kinds::nodeOffline) || hasKind(settings, kinds::nodeDown)
                         ? readRecords(facts, "node-states", "Read-Nodes.ps1", {{"StateOnly", true}})
                         : Records());
    for (const QJsonObject& record : states)
        observeNode(observations, nodeOf(record));
    DECK_LET(tunable, hasKind(settings, kinds::queueSetting) ? readTargets(facts, {}) : QList<limits::Target>());
    limits::observeTargets(observations, tunable);

    const bool isOfJobs =
        std::ranges::any_of(QList<Kind>{kinds::jobHeld, kinds::jobPriority, kinds::jobTimeLimit, kinds::jobField},
                            [&](Kind kind) { return hasKind(settings, kind); });
    DECK_LET(active, isOfJobs ? facts.get(fact::jobs) : QList<Job>());
    for (const Job& job : active) {
        observations[{kinds::jobTimeLimit, job.id.text}] = {job.timeLimit ? QString::number(job.timeLimit->count())
                                                                          : QString("")};
        observations[{kinds::jobField, job.id.text, jobFieldKeys[JobField::Account]}] = {job.account};
        if (!job.isWaiting())
            continue;
        observations[{kinds::jobHeld, job.id.text}] = {job.held ? SettingValue(heldByAdministrator) : std::nullopt};
        observations[{kinds::jobPriority, job.id.text}] = {QString::number(job.priority)};
    }

    for (const QString& id : objectsWith(kinds::jobError, settings))
        observations[{kinds::jobError, id}] = {};
    DECK_LET(failed, hasKind(settings, kinds::jobError) ? facts.get(fact::faults) : QList<Fault>());
    for (const Fault& fault : failed)
        observations[fault.clearing.setting] = {fault.clearing.before};

    for (const QString& name : objectsWith(kinds::probeJob, settings)) {
        DECK_LET(records, readProbeRecords(facts, name));
        Observation& probe = observations[{kinds::probeJob, name}];
        for (const QJsonObject& record : records)
            observeProbeJobPart(probe, jobOf(record, facts.now()).state);
    }
    return observations;
}

Result<Command> HpcPackScheduler::commandFor(const QList<Change>& alike) const
{
    const auto& [setting, before, after] = alike.first();
    const QJsonArray objects = arrayOf(objectsOf(alike));
    // Without -Async it would wait for the nodes' jobs, perhaps for ever.
    if (setting.kind == kinds::nodeOffline && after)
        return Command::powerShell("Set-HpcNodeState", {{"Name", objects}, {"State", "Offline"}, {"Async", true}});
    if (setting.kind == kinds::nodeOffline)
        return Command::powerShell("Set-NodeOnline.ps1", {{"Name", objects}});
    if (setting.kind == kinds::jobHeld || setting.kind == kinds::jobPriority || setting.kind == kinds::jobQueued ||
        setting.kind == kinds::jobTimeLimit || setting.kind == kinds::jobField)
        return jobsCommand(alike);
    if (setting.kind == kinds::jobError && !after)
        return Command::powerShell("Restart-Failed.ps1", {{"Id", objects}});
    if (setting.kind == kinds::queueSetting && after && alike.size() == 1)
        return settingCommand(alike.first());
    if (setting.kind == kinds::probeJob && !after && alike.size() == 1)
        return Command::powerShell("Stop-Probe.ps1", {{"Name", setting.object}});
    if (setting.kind == kinds::nodePower && !after && alike.size() == 1) {
        Command command = Command::powerShell("Stop-CloudNode.ps1", {{"Name", setting.object}});
        command.timeout = 20min;
        return command;
    }
    return fail(ErrorKind::Refused,
                Tr::tr("HPC Pack has no safe command for this: %1").arg(describe(alike).join("; ")));
}

Command HpcPackScheduler::commandFor(const ProbeJob& job) const
{
    QJsonObject parameters{
        {"Name", job.name},
        {"CommandLine", job.commandLine},
        {"Minutes", static_cast<int>(std::chrono::ceil<std::chrono::minutes>(job.timeLimit).count())}};
    if (!job.queue.isEmpty())
        parameters["Template"] = job.queue;
    if (job.sweepTasks > 0) {
        parameters["Sweep"] = job.sweepTasks;
        // A node may run Linux or Windows, and only the first has sleep.
        parameters["CommandLine"] =
            job.commandLine + " || ping -n " + QString::number(job.timeLimit.count()) + " 127.0.0.1";
    }
    if (!job.nodes.isEmpty()) {
        parameters["Nodes"] = arrayOf(job.nodes);
        parameters["OnEach"] = job.onEveryNode;
    }
    return Command::powerShell("Submit-Probe.ps1", parameters);
}

Result<Command> HpcPackScheduler::commandToReboot(const QStringList& nodes, FactSet&) const
{
    return Command::powerShell("Restart-HpcNode", {{"Name", arrayOf(nodes)}, {"Confirm", false}});
}

Result<Command> HpcPackScheduler::commandToRun(const QList<Node>& nodes, const QString& line, Seconds timeout) const
{
    return clusrunCommand(namesOf(nodes), line, timeout);
}

Result<QList<fanout::Answer>> HpcPackScheduler::answersIn(const QByteArray& output, const QStringList& nodes) const
{
    return clusrunAnswers(nodes, output);
}

} // namespace deck::hpcpack
