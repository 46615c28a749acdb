#include "backends/moab/MoabScheduler.h"

#include "backends/moab/MoabJobEdits.h"
#include "backends/moab/MoabJobs.h"
#include "backends/moab/MoabNodes.h"
#include "backends/moab/TorqueAlone.h"
#include "backends/moab/TorqueFacts.h"
#include "backends/moab/TorqueJobs.h"
#include "schedulers/pbsfamily/Queues.h"

namespace deck::moab {
namespace {

QString adviceOnForce(const QStringList& ids, const QStringList&)
{
    constexpr qsizetype mostNamed = 20;
    return Tr::tr(
               "If the node will not come back, “qdel -p %1” purges the job. That does not stop its processes: if the "
               "node is only cut off, they run on.")
        .arg(ids.mid(0, mostNamed).join(' '));
}

Traits moabTraits()
{
    const QString noPriority =
        Tr::tr("A priority that is set with “mjobctl -p” cannot be read back, so ClusterDeck sets none.");
    return {.lacking = {{Feature::Nice, noPriority},
                        {Feature::Priority, noPriority},
                        {Feature::Reservations, Tr::tr("ClusterDeck makes no reservations on Moab. Use “mrsvctl -c”.")},
                        {Feature::BenchmarkJobs, Tr::tr("On Moab, a pairwise test is judged only by its exit status "
                                                        "and its time, and cannot ask for whole nodes.")}},
            // Only Torque alone has the first. There, a system hold also stands for a dependency.
            .jobs = {.holdKinds = {"operator", "system", "user"},
                     .idsMeantBy = idsMeantBy,
                     .adviceOnForce = adviceOnForce,
                     .forcible = {JobAction::Cancel},
                     .editable = jobFieldKeys.values(),
                     .memoryMeaning = Tr::tr("Moab counts the memory for each task of the job.")},
            .nodeDaemon = "pbs_mom",
            .nodeServices = {"pbs_mom", "torque-mom"},
            .defersJobs = true,
            .words = {.queue = Tr::tr("Class"),
                      .queues = Tr::tr("Classes"),
                      .byQueue = Tr::tr("By class"),
                      .writesTasksInBrackets = true},
            .untested =
                Tr::tr("Reservations, deferrals, priority factors and job edits need Moab. ClusterDeck has been "
                       "tested with a real Torque, but only with a stand-in for Moab. Read each plan with care, "
                       "or add the cluster as read-only at first.")};
}

Command nodeCommand(const QList<Change>& alike)
{
    const Change& change = alike.first();
    const QString note = change.after ? *change.after : standingNoteIn(change.before.value_or(QString()));
    return {.words = QStringList{"pbsnodes", change.after ? "-o" : "-c", "-N", note} + objectsOf(alike),
            .privileged = true};
}

Error explainMoabFailure(const Command& command, const CommandOutput& output)
{
    Error error = plainFailure(command, output);
    if (output.mentions({"client timed out", "cannot connect to", "Unable to communicate", "connection refused",
                         "communication error"})) {
        error.kind = ErrorKind::SchedulerDown;
        error.message = Tr::tr("Moab or Torque does not answer: %1").arg(output.complaint());
        error.advice = Tr::tr("Check that moab and pbs_server are running.");
    } else if (output.mentions({"Unauthorized", "not authorized"})) {
        error.advice =
            Tr::tr("This needs a Torque manager who, with Moab, is also in its ADMINCFG. Connect as one, or set "
                   "the cluster up to use sudo.");
    } else if (output.mentions({"Bad UID", "root"}) && command.words.contains("qsub")) {
        error.advice = Tr::tr(
            "root may not submit jobs. Connect as an ordinary account that has sudo or the necessary permissions.");
    }
    return error;
}

Result<> observeHolds(Observations& observations, FactSet& facts)
{
    DECK_TRY(facts.get(runningConfiguration));
    DECK_LET(found, facts.get(freshJobRecords));
    for (const Job& job : parseJobs(found.listed, found.detailed)) {
        if (job.state != JobState::Pending && job.state != JobState::Error)
            continue;
        for (const char* hold : {"", "defer", "batch"})
            observations[{kinds::jobError, job.id.text, hold}] = {};
        for (const char* hold : {"user", "system"})
            observations[{kinds::jobHeld, job.id.text, hold}] = {};
    }
    for (const Fault& fault : parseFaults(found.listed, found.detailed)) {
        const Change& clearing = fault.clearing;
        observations[clearing.setting] = {clearing.before};
        observations[{clearing.setting.kind, fault.subject()}] = {clearing.before};
    }
    return {};
}

} // namespace

MoabScheduler::MoabScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender,
                             std::shared_ptr<Knowledge> knowledge)
    : UnixScheduler({headNode, moabTraits(), moabReaders(knowledge), explainMoabFailure}, std::move(sender)),
      m_knowledge(std::move(knowledge))
{
}

Result<Observations> MoabScheduler::observe(const QList<Setting>& settings, FactSet& facts)
{
    Observations observations;
    DECK_LET(ofTorque, hasKind(settings, kinds::nodeOffline) || hasKind(settings, kinds::nodeDown)
                           ? facts.get(torqueNodes)
                           : QList<Element>());
    for (const Node& node : parseNodes({}, ofTorque))
        observeNode(observations, node);
    DECK_LET(tunable, hasKind(settings, kinds::queueSetting) ? readTargets(facts, {}, {}) : QList<limits::Target>());
    limits::observeTargets(observations, tunable);
    DECK_LET(withMoab, facts.get(hasMoab));
    if (std::ranges::any_of(settings, &Setting::isOfJob))
        DECK_TRY(withMoab ? observeHolds(observations, facts) : alone::observeHolds(observations, facts));
    if (hasKind(settings, kinds::jobTimeLimit) || hasKind(settings, kinds::jobField))
        DECK_TRY(withMoab
                     ? observeJobFields(observations, facts)
                     : fail(ErrorKind::Refused, Tr::tr("ClusterDeck needs Moab to edit a job. Use qalter or qmove.")));
    DECK_LET(own, hasKind(settings, kinds::probeJob) ? facts.get(ownJobRecords) : QList<Element>());
    for (const QString& name : objectsWith(kinds::probeJob, settings)) {
        Observation& probe = observations[{kinds::probeJob, name}];
        for (const Element& record : recordsOfProbe(own, name))
            observeProbeJobPart(probe, torqueJobOf(record).state);
    }
    return observations;
}

Result<Command> MoabScheduler::commandFor(const QList<Change>& alike) const
{
    const auto& [setting, before, after] = alike.first();
    if (setting.kind == kinds::nodeOffline)
        return nodeCommand(alike);
    const bool isAlone = m_knowledge->installation == Installation::TorqueAlone;
    if (const std::optional<Command> ofTorque = isAlone ? alone::jobCommand(alike) : std::nullopt)
        return *ofTorque;
    if (setting.kind == kinds::jobHeld && !after)
        return releaseCommand(setting.attribute, objectsOf(alike));
    // Without a type, a release would lift the owner's hold too.
    if (setting.kind == kinds::jobHeld || (setting.kind == kinds::jobError && !after))
        return jobCommand({"mjobctl", after ? "-h" : "-u", setting.attribute}, objectsOf(alike));
    if (setting.kind == kinds::jobTimeLimit || setting.kind == kinds::jobField)
        return jobCommand({"mjobctl", "-m", modification(alike.first())}, objectsOf(alike));
    if (setting.kind == kinds::jobQueued && setting.attribute == byForce) {
        Command purge{.words = {"qdel", "-p"}, .privileged = true};
        for (const QString& id : objectsOf(alike))
            purge.words << m_knowledge->torqueIdOf(id);
        return purge;
    }
    if ((setting.kind == kinds::jobRun || setting.kind == kinds::jobQueued) && !after)
        return jobCommand({"mjobctl", setting.kind == kinds::jobRun ? "-R" : "-c"}, objectsOf(alike));
    if (setting.kind == kinds::queueSetting && alike.size() == 1)
        return settingCommand(alike.first());
    if (setting.kind == kinds::probeJob && !after && alike.size() == 1)
        return cancelCommand(setting.object);
    return fail(ErrorKind::Refused, Tr::tr("Moab has no safe command for this: %1").arg(describe(alike).join("; ")));
}

Command MoabScheduler::commandFor(const ProbeJob& job) const
{
    return submitCommand(job);
}

QList<Change> MoabScheduler::changesToSwitch(const Queue& queue, bool open) const
{
    return pbsfamily::queueSwitchChanges(queue, open);
}

QString MoabScheduler::forgets(const Setting& setting) const
{
    return setting.kind == kinds::queueSetting && setting.object == schedulerTarget ? lostAtRestart() : QString();
}

Result<CommandOutput> MoabScheduler::send(const Command& command, const Stop& stop)
{
    const bool passesIds = !command.isShellLine && command.words.mid(0, 3).join(' ').contains("mjobctl");
    if (passesIds)
        DECK_TRY(read(runningConfiguration, stop));
    if (passesIds && m_knowledge->readsIdsAsPatterns)
        return fail(ErrorKind::Refused, m_knowledge->patternRisk({}));
    DECK_LET(output, UnixScheduler::send(command, stop));
    // pbsnodes exits with 0 when the server refuses.
    if (command.words.first() == "pbsnodes" && output.exitStatus == 0 && output.mentions({"Error "}))
        output.exitStatus = 1;
    return output;
}

Result<Command> MoabScheduler::jobCommand(const QStringList& call, const QStringList& ids) const
{
    for (const QString& id : ids) {
        if (const QString risk = m_knowledge->patternRisk(id); !risk.isEmpty())
            return fail(ErrorKind::Refused, Tr::tr("Job %1 is left alone. %2").arg(id, risk));
    }
    if (ids.size() == 1)
        return Command{.words = call + ids, .privileged = true};
    const QString one =
        usesSudo() ? R"sh(sudo -n "$(command -v mjobctl)" )sh" + Command{call.mid(1)}.text() : Command{call}.text();
    return Command{
        .words =
            QStringList{"sh", "-c", "for job; do " + one + R"( "$job" || failed=1; done; exit ${failed:-0})", "sh"} +
            ids,
        .timeout = 2min + ids.size() * 1s};
}

Result<Command> MoabScheduler::releaseCommand(const QString& type, const QStringList& ids) const
{
    DECK_TRY(jobCommand({"mjobctl"}, ids));
    // Moab has Torque lift every hold that a job has. So where there are others, Torque is told which one.
    const auto call = [this](const QString& program) {
        return usesSudo() ? QString(R"sh(sudo -n "$(command -v %1)")sh").arg(program) : program;
    };
    const QString script =
        QString(
            R"sh(for job; do id=${job#*=}; if qstat -f "$id" | sed -n 's/^ *Hold_Types = //p' | grep -q '[^n%1]'; )sh"
            R"sh(then %2 -h %1 "$id"; else %3 -u %4 "${job%%=*}"; fi || failed=1; done; exit ${failed:-0})sh")
            .arg(type.left(1), call("qrls"), call("mjobctl"), type);
    QStringList words{"sh", "-c", script, "sh"};
    for (const QString& id : ids)
        words << (m_knowledge->torqueIdOf(id) == id ? id : id + '=' + m_knowledge->torqueIdOf(id));
    return Command{.words = words, .timeout = 2min + ids.size() * 1s};
}

} // namespace deck::moab
