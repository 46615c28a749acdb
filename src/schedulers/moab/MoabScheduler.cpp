#include "schedulers/moab/MoabScheduler.h"

#include "core/HostList.h"
#include "schedulers/moab/MoabJobs.h"
#include "schedulers/moab/MoabNodes.h"
#include "schedulers/moab/MoabXml.h"
#include "schedulers/moab/TorqueJobs.h"

#include <QDir>
#include <QRegularExpression>

namespace deck::moab {
namespace {

Command nodeCommand(const QList<Change>& alike)
{
    const Change& change = alike.first();
    const QString note = change.after ? *change.after : standingNoteIn(change.before.value_or(QString()));
    return {.words = QStringList{"pbsnodes", change.after ? "-o" : "-c", "-N", note} + objectsOf(alike),
            .privileged = true};
}

Command configurationQuery()
{
    return {.words = {"showconfig", "-v"}, .privileged = true};
}

} // namespace

QString MoabScheduler::lacks(Feature feature) const
{
    return feature == Feature::Nice || feature == Feature::Priority
               ? Tr::tr("A priority that is set with “mjobctl -p” cannot be read back, so ClusterDeck sets none.")
               : QString();
}

Result<SchedulerInfo> MoabScheduler::info(const Stop& stop)
{
    static const QRegularExpression shown(
        "^(BACKFILLPOLICY|DEFER.*|NODE(ACCESS|ALLOCATION|AVAILABILITY|LOAD)POLICY|NODE.*DELAYTIME|"
        "NODEMAXLOAD|PREEMPTPOLICY|RESERVATION(DEPTH|POLICY|RETRYTIME)|RMPOLLINTERVAL|USEJOBREGEX)$");
    // An ordinary account may not read it, and can still watch the cluster.
    const Result<Values> found = configuration(stop);
    if (!found && !found.failedWith(ErrorKind::Failed))
        return fail(found.error());
    Values values = found.value_or(Values());
    const QString version = values["version"];
    values.removeIf([](const auto& entry) { return !shown.match(entry.key()).hasMatch(); });
    return SchedulerInfo{"Moab", version, values};
}

Result<QList<Node>> MoabScheduler::nodes(const Stop& stop)
{
    DECK_LET(ofMoab, records({{"mdiag", "-n", "--xml"}}, "node", stop));
    DECK_LET(ofTorque, torqueNodes(stop));
    return parseNodes(ofMoab, ofTorque);
}

Result<QList<Job>> MoabScheduler::jobs(const Stop& stop)
{
    // Once, so that a plan for these jobs knows whether their ids are safe to pass.
    if (!m_hasAskedForConfiguration.exchange(true))
        std::ignore = configuration(stop);
    DECK_LET(found, jobRecords(false, stop));
    return parseJobs(found.listed, found.detailed);
}

Result<QList<Queue>> MoabScheduler::queues(const Stop& stop)
{
    static const QRegularExpression defaultQueue(R"(default_queue = (\S+))");
    DECK_LET(settings, read({{"qstat", "-Qf"}}, stop));
    DECK_LET(server, read({{"qstat", "-Bf"}}, stop));
    DECK_LET(all, nodes(stop));
    return queuesOf(parseQueueSettings(settings), defaultQueue.match(server).captured(1), all);
}

Result<QList<Reservation>> MoabScheduler::reservations(const Stop& stop)
{
    // It needs more rights than the other lists, and may fail when there is none.
    const Result<QList<Element>> found = records({{"mrsvctl", "-q", "ALL", "--xml"}}, "rsv", stop);
    if (!found && !found.failedWith(ErrorKind::Failed))
        return fail(found.error());
    return parseReservations(found.value_or(QList<Element>()));
}

Result<std::optional<DeferralFacts>> MoabScheduler::deferralFacts(const Stop& stop)
{
    DECK_LET(values, configuration(stop));
    DECK_LET(home, read({{"sh", "-c", R"(echo "${MOABHOMEDIR:-/opt/moab}")"}}, stop));
    DECK_LET(ofNodes, records({{"mdiag", "-n", "--xml"}}, "node", stop));
    DECK_LET(ofJobs, records({{"showq", "--xml"}}, "job", stop));
    QString path = values.value("LOGFILE", "moab.log");
    for (const QString& folder : {values.value("LOGDIR", "log"), home.trimmed()}) {
        if (!path.startsWith('/'))
            path = QDir::cleanPath(folder + '/' + path);
    }
    return DeferralFacts{path, timeSpan(values["NODEBUSYSTATEDELAYTIME"]), parseJobReservations(ofNodes, ofJobs)};
}

Result<std::shared_ptr<const Tuning>> MoabScheduler::tuning(const Stop& stop)
{
    DECK_LET(allNodes, nodes(stop));
    DECK_LET(allJobs, jobs(stop));
    DECK_LET(all, targets(allNodes, allJobs, stop));
    return std::make_shared<const limits::LimitTuning>(all);
}

Result<QList<Fault>> MoabScheduler::faults(const Stop& stop)
{
    DECK_LET(found, jobRecords(true, stop));
    QList<Fault> all = parseFaults(found.listed, found.detailed);
    if (!all.isEmpty())
        DECK_TRY(configuration(stop));
    for (Fault& fault : all)
        fault.obstacle = patternRisk(fault.subject());
    return all;
}

Result<std::optional<QList<FinishedJob>>> MoabScheduler::finishedJobs(const QDateTime& since, const Stop& stop)
{
    DECK_LET(text, read(accountingQuery(since), stop));
    return parseAccounting(text);
}

Result<JobNeeds> MoabScheduler::needsOf(const Job& job, const Stop& stop)
{
    DECK_LET(needs, Scheduler::needsOf(job, stop));
    needs.shortages = shortagesIn(job.reason);
    DECK_LET(listed, records({{"showq", "--xml"}}, "job", stop));
    for (const Reservation& reservation : parseJobReservations({}, listed)) {
        if (reservation.name == job.id.text)
            needs.expectedStart = reservation.start;
    }
    return needs;
}

Result<Priorities> MoabScheduler::priorities(const Stop& stop)
{
    DECK_LET(found, Scheduler::priorities(stop));
    // The factors are for administrators only. The totals are worth having without them.
    addFactors(found.jobs, read({{"mdiag", "-p"}}, stop).value_or(QString()));
    return found;
}

Result<QString> MoabScheduler::rawText(const Node& node, const Stop& stop)
{
    return read({{"pbsnodes", node.name}}, stop);
}

Result<QString> MoabScheduler::rawText(const Job& job, const Stop& stop)
{
    static const QRegularExpression environment(R"( *Variable_List = (?:.|\n(?!    \S))*\n?)");
    DECK_LET(text, read({{"qstat", "-f", job.id.text}}, stop));
    return text.remove("\n\t").remove(environment);
}

Result<JobOutput> MoabScheduler::outputOf(const Job& job, const Stop& stop)
{
    static const QRegularExpression path("Output_Path = [^:\n]*:(.*)");
    DECK_LET(text, rawText(job, stop));
    return tailOf(path.match(text).captured(1), stop);
}

JobControls MoabScheduler::jobControls() const
{
    return {{"system", "user"}};
}

QList<Change> MoabScheduler::changesToSwitch(const Queue& queue, bool open) const
{
    QList<Change> changes;
    if (open == (queue.state == QueueState::Closed || queue.state == QueueState::Inactive))
        changes << Change{
            {Aspect::QueueSetting, queue.name, "enabled"}, open ? "False" : "True", open ? "True" : "False"};
    if (open && (queue.state == QueueState::Stopped || queue.state == QueueState::Inactive))
        changes << Change{{Aspect::QueueSetting, queue.name, "started"}, "False", "True"};
    return changes;
}

Result<Observations> MoabScheduler::observe(const QList<Setting>& settings, const Stop& stop)
{
    Observations observations;
    DECK_LET(ofTorque, hasAspect(settings, Aspect::NodeOffline) || hasAspect(settings, Aspect::NodeDown)
                           ? torqueNodes(stop)
                           : QList<Element>());
    for (const Node& node : parseNodes({}, ofTorque))
        observeNode(observations, node);
    DECK_LET(tunable, hasAspect(settings, Aspect::QueueSetting) ? targets({}, {}, stop) : QList<limits::Target>());
    limits::observeTargets(observations, tunable);
    if (std::ranges::any_of(settings, &Setting::isOfJob))
        DECK_TRY(observeHolds(observations, stop));

    DECK_LET(own, hasAspect(settings, Aspect::ProbeJob) ? records(ownJobsQuery(), "Job", stop) : QList<Element>());
    for (const QString& name : objectsWith(Aspect::ProbeJob, settings)) {
        Observation& probe = observations[{Aspect::ProbeJob, name}];
        for (const Element& record : recordsOfProbe(own, name))
            observeProbeJobPart(probe, torqueJobOf(record).state);
    }
    return observations;
}

Result<> MoabScheduler::observeHolds(Observations& observations, const Stop& stop)
{
    DECK_TRY(configuration(stop));
    DECK_LET(found, jobRecords(true, stop));
    for (const Job& job : parseJobs(found.listed, found.detailed)) {
        if (job.state != JobState::Pending && job.state != JobState::Error)
            continue;
        for (const char* hold : {"", "defer", "batch"})
            observations[{Aspect::JobError, job.id.text, hold}] = {};
        for (const char* hold : {"user", "system"})
            observations[{Aspect::JobHeld, job.id.text, hold}] = {};
    }
    for (const Fault& fault : parseFaults(found.listed, found.detailed)) {
        const Change& clearing = fault.clearing;
        observations[clearing.setting] = {clearing.before};
        observations[{clearing.setting.aspect, fault.subject()}] = {clearing.before};
    }
    return {};
}

Result<Command> MoabScheduler::commandFor(const QList<Change>& alike) const
{
    const auto& [setting, before, after] = alike.first();
    if (setting.aspect == Aspect::NodeOffline)
        return nodeCommand(alike);
    // Without a type, a release would lift the owner's hold too.
    if (setting.aspect == Aspect::JobHeld || (setting.aspect == Aspect::JobError && !after))
        return jobCommand({"mjobctl", after ? "-h" : "-u", setting.attribute}, objectsOf(alike));
    if (setting.isOfPresence() && !after)
        return jobCommand({"mjobctl", setting.aspect == Aspect::JobRun ? "-R" : "-c"}, objectsOf(alike));
    if (setting.aspect == Aspect::QueueSetting && alike.size() == 1)
        return settingCommand(alike.first());
    if (setting.aspect == Aspect::ProbeJob && !after && alike.size() == 1)
        return cancelCommand(setting.object);
    return fail(ErrorKind::Refused, Tr::tr("Moab has no safe command for this: %1").arg(describe(alike).join("; ")));
}

Result<Command> MoabScheduler::jobCommand(const QStringList& call, const QStringList& ids) const
{
    for (const QString& id : ids) {
        if (const QString risk = patternRisk(id); !risk.isEmpty())
            return fail(ErrorKind::Refused, Tr::tr("Job %1 is left alone. %2").arg(id, risk));
    }
    if (ids.size() == 1)
        return Command{.words = call + ids, .privileged = true};
    const QString one =
        shell().usesSudo() ? R"sh(sudo -n "$(command -v mjobctl)" )sh" + call.mid(1).join(' ') : call.join(' ');
    return Command{
        .words =
            QStringList{"sh", "-c", "for job; do " + one + R"( "$job" || failed=1; done; exit ${failed:-0})", "sh"} +
            ids,
        .timeout = 2min + ids.size() * 1s};
}

QString MoabScheduler::patternRisk(const QString& id) const
{
    if (m_readsIdsAsPatterns)
        return Tr::tr(
            "With USEJOBREGEX, Moab would read the id as a pattern, which longer ids match too. Turn that off first.");
    if (!isPlainJobId(id))
        return Tr::tr("Some versions of Moab read an id with brackets as a pattern, which other jobs match. Do it by "
                      "hand, as your version's manual says.");
    return {};
}

Command MoabScheduler::commandFor(const ProbeJob& job) const
{
    return submitCommand(job);
}

Result<QStringList> MoabScheduler::preemptingQueues(const Stop& stop)
{
    // The flag may come from a QOS, a user or a class, so with any of them no queue is safe.
    DECK_LET(text, read(configurationQuery(), stop));
    DECK_LET(settings, text.contains("PREEMPTOR") ? read({{"qstat", "-Qf"}}, stop) : QString());
    return parseQueueSettings(settings).keys();
}

Result<std::optional<ProbeJobStatus>> MoabScheduler::probeJobStatus(const ProbeJob& job, const Stop& stop)
{
    DECK_LET(own, records(ownJobsQuery(), "Job", stop));
    return probeStatusOf(recordsOfProbe(own, job.name));
}

Result<CommandOutput> MoabScheduler::send(const Command& command, const Stop& stop)
{
    const bool passesIds = !command.isShellLine && command.words.mid(0, 3).join(' ').contains("mjobctl");
    if (passesIds)
        DECK_TRY(configuration(stop));
    if (passesIds && m_readsIdsAsPatterns)
        return fail(ErrorKind::Refused, patternRisk({}));
    DECK_LET(output, UnixScheduler::send(command, stop));
    // pbsnodes exits with 0 when the server refuses.
    if (command.words.first() == "pbsnodes" && output.exitStatus == 0 && output.mentions({"Error "}))
        output.exitStatus = 1;
    return output;
}

Error MoabScheduler::explainFailure(const Command& command, const CommandOutput& output) const
{
    Error error = plainFailure(command, output);
    if (output.mentions({"client timed out", "cannot connect to", "Unable to communicate", "connection refused",
                         "communication error"})) {
        error.kind = ErrorKind::SchedulerDown;
        error.message = Tr::tr("Moab or Torque does not answer: %1").arg(output.complaint());
        error.advice = Tr::tr("Check that moab and pbs_server are running.");
    } else if (output.mentions({"Unauthorized", "not authorized"})) {
        error.advice =
            Tr::tr("This needs an account that is in Moab's ADMINCFG and is a Torque manager. Connect as one, or set "
                   "the cluster up to use sudo.");
    } else if (output.mentions({"Bad UID", "root"}) && command.words.contains("qsub")) {
        error.advice = Tr::tr("root may not submit jobs. Connect as an ordinary account that has sudo or the rights.");
    }
    return error;
}

Result<QList<Element>> MoabScheduler::records(const Command& command, const QString& name, const Stop& stop) const
{
    DECK_LET(text, read(command, stop));
    return recordsOf(text, name);
}

Result<MoabScheduler::JobRecords> MoabScheduler::jobRecords(bool fresh, const Stop& stop) const
{
    const QStringList options = fresh ? QStringList{"--xml", "--blocking"} : QStringList{"--xml"};
    DECK_LET(listed, records({QStringList{"showq"} + options}, "job", stop));
    if (listed.isEmpty())
        return JobRecords();
    // An ordinary account may not ask for the details.
    const Result<QList<Element>> detailed =
        records({QStringList{"mjobctl", "-q", "diag", "ALL"} + options}, "job", stop);
    if (!detailed && !detailed.failedWith(ErrorKind::Failed))
        return fail(detailed.error());
    return JobRecords{listed, detailed.value_or(QList<Element>())};
}

Result<QList<Element>> MoabScheduler::torqueNodes(const Stop& stop) const
{
    Result<QList<Element>> found = records({{"pbsnodes", "-x"}}, "Node", stop);
    if (!found && found.error().message.contains("No nodes found"))
        return QList<Element>();
    return found;
}

Result<Values> MoabScheduler::configuration(const Stop& stop)
{
    DECK_LET(text, read(configurationQuery(), stop));
    const Values values = parseConfiguration(text);
    m_readsIdsAsPatterns = values["USEJOBREGEX"].compare("TRUE", Qt::CaseInsensitive) == 0;
    return values;
}

Result<QList<limits::Target>> MoabScheduler::targets(const QList<Node>& nodes, const QList<Job>& jobs, const Stop& stop)
{
    DECK_LET(settings, read({{"qstat", "-Qf"}}, stop));
    DECK_LET(values, configuration(stop));
    return targetsOf(parseQueueSettings(settings), values, nodes, jobs);
}

} // namespace deck::moab
