#include "backends/pbs/PbsScheduler.h"

#include "backends/pbs/PbsCommands.h"
#include "backends/pbs/PbsFacts.h"
#include "backends/pbs/PbsHarm.h"
#include "backends/pbs/PbsJobList.h"
#include "backends/pbs/PbsProbes.h"
#include "base/HostList.h"
#include "model/ReservationValue.h"
#include "schedulers/pbsfamily/Queues.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

QString adviceOnForce(const QStringList& ids, const QStringList&)
{
    constexpr qsizetype mostNamed = 20;
    return Tr::tr("If the node will not come back, “qdel -W force %1” deletes the job. That does not stop its "
                  "processes: if the node is only cut off, they run on.")
        .arg(ids.mid(0, mostNamed).join(' '));
}

/// "7.head" is job 7, or the array 7[]. "7[1-3]" is three of its subjobs.
QStringList idsMeantBy(const QString& id)
{
    const QString own = pbsfamily::shortJobId(id);
    const std::optional<JobId> array = pbsfamily::arrayOf({own});
    if (!array)
        return {own, own + "[]"};
    const QList<TaskRange> tasks = parseTaskRanges(own.section('[', 1).section(']', 0, 0));
    constexpr int mostTasks = 1'000'000;
    const Job named{.id = {own}, .array = array, .tasks = tasks};
    return named.taskCount() > mostTasks ? QStringList{own} : idsOfJobs(expandArrays({named}));
}

Result<QStringList> withWhatGoesAlong(const QList<Job>& named, QStringList ids, JobAction action)
{
    const QStringList wholes = idsOfWholeJobs(named);
    for (QString& id : ids) {
        id = pbsfamily::shortJobId(id);
        if (wholes.contains(id + "[]"))
            id += "[]";
        if ((action == JobAction::Hold || action == JobAction::Release) && !wholes.contains(id))
            return fail(ErrorKind::BadInput, Tr::tr("PBS can do this only to a whole array, and not to %1.").arg(id));
    }
    return ids;
}

Traits pbsTraits()
{
    return {.lacking = {{Feature::Nice, Tr::tr("PBS has no nice value. Change the job's priority instead.")},
                        {Feature::BenchmarkJobs, Tr::tr("On PBS, a pairwise test is judged only by its exit status "
                                                        "and its time, and cannot ask for whole nodes.")}},
            .jobs = {.holdKinds = pbsfamily::holdKinds,
                     .holdsWholeArrays = true,
                     .priority = PriorityScale{kinds::jobPriority, -1024, 1023,
                                               Tr::tr("A higher priority goes first, but only if job_sort_key or "
                                                      "job_sort_formula uses job_priority."),
                                               true},
                     .idsMeantBy = idsMeantBy,
                     .withWhatGoesAlong = withWhatGoesAlong,
                     .adviceOnForce = adviceOnForce,
                     .forcible = {JobAction::Cancel, JobAction::Requeue},
                     .editable = {JobField::Time, JobField::Memory, JobField::Queue, JobField::Account},
                     .memoryMeaning = Tr::tr("PBS counts the memory for each chunk of the job.")},
            .silenceReason = lostComment,
            .nodeDaemon = "pbs_mom",
            .nodeServices = {"pbs"},
            .words = {.writesTasksInBrackets = true}};
}

Error explainPbsFailure(const Command& command, const CommandOutput& output)
{
    Error error = plainFailure(command, output);
    if (output.mentions({"cannot connect to server", "Cannot connect to default server", "Communication failure"})) {
        error.kind = ErrorKind::SchedulerDown;
        error.message = Tr::tr("The PBS server does not answer: %1").arg(output.complaint());
        error.advice = Tr::tr("Check that pbs_server is running.");
    } else if (output.mentions({"Unauthorized Request"})) {
        error.advice = Tr::tr("This needs a manager of PBS. Connect as one, or set the cluster up to use sudo. To book "
                              "maintenance, the account itself must be a manager or an operator.");
    } else if (output.mentions({"Bad UID", "Bad effective UID"})) {
        error.advice =
            Tr::tr("PBS refuses root's jobs. Connect as an ordinary account that is a manager, or has sudo.");
    }
    return error;
}

void observeJob(Observations& observations, const ListedJob& listed)
{
    const auto& [job, record] = listed;
    const QString id = job.whole().text;
    // A subjob that has started keeps what it has.
    if (job.array && !job.isWaiting())
        return;
    observations[{kinds::jobTimeLimit, id}] = {job.timeLimit ? QString::number(job.timeLimit->count()) : QString("")};
    const Values fields{{selectField, record["Resource_List.select"]},
                        {jobFieldKeys[JobField::Queue], job.queue},
                        {jobFieldKeys[JobField::Account], record["Account_Name"]}};
    for (const auto& [field, value] : fields.asKeyValueRange())
        observations[{kinds::jobField, id, field}] = {.value = value, .isFrozen = !job.isWaiting()};
    if (!job.isWaiting())
        return;
    observations[{kinds::jobPriority, id}] = {QString::number(job.priority)};
    observations[{kinds::jobError, id}] = {};
    for (const QString& kind : pbsfamily::holdKinds)
        observations[{kinds::jobHeld, id, kind}] = {};
    for (const Fault& fault : faultsOf({listed}))
        observations[fault.clearing.setting] = {fault.clearing.before};
}

bool isOfJobs(const Setting& setting)
{
    return setting.isOfJob() || setting.kind == kinds::jobTimeLimit || setting.kind == kinds::jobField;
}

Result<> observeJobs(Observations& observations, const QList<Setting>& settings, FactSet& facts)
{
    QSet<QString> ids;
    for (const Setting& setting : settings) {
        if (isOfJobs(setting))
            ids << setting.object;
    }
    DECK_LET(jobs, ids.isEmpty() ? QList<ListedJob>() : facts.get(listedJobs));
    for (const ListedJob& job : jobs) {
        if (ids.contains(job.job.whole().text))
            observeJob(observations, job);
    }
    return {};
}

/// Nothing if the cluster lacks its object, or if the setting is of another kind.
Result<std::optional<Observation>> observeSingle(const Setting& setting, FactSet& facts)
{
    if (setting.kind == kinds::probeJob)
        return observeProbeJob(facts, setting.object);
    if (setting.kind == kinds::queueSetting) {
        DECK_LET(fields, facts.get(tunableFields));
        if (!fields.contains(setting.object))
            return std::nullopt;
        const Values values = fields[setting.object];
        return values.contains(setting.attribute) ? Observation{values[setting.attribute]} : Observation();
    }
    if (setting.kind != kinds::reservation && setting.kind != kinds::reservationEnd)
        return std::nullopt;
    DECK_LET(reservations, facts.get(fact::reservations));
    const auto found = std::ranges::find(reservations, setting.object, &Reservation::name);
    return found == reservations.end() ? Observation() : Observation{valueOf(*found)};
}

QString withMemory(const QString& select, Mebibytes memory)
{
    static const QRegularExpression request(R"((?:^|:)mem=[^:]*)");
    QStringList chunks = select.split('+');
    for (QString& chunk : chunks) {
        chunk = chunk.remove(request) + QString(":mem=%1mb").arg(memory.count);
        if (chunk.startsWith(':'))
            chunk.prepend('1');
    }
    return chunks.join('+');
}

} // namespace

PbsScheduler::PbsScheduler(const HeadNode& headNode, std::shared_ptr<const Shell> sender)
    : UnixScheduler({headNode, pbsTraits(), pbsReaders(), explainPbsFailure}, std::move(sender))
{
}

Result<Observations> PbsScheduler::observe(const QList<Setting>& settings, FactSet& facts)
{
    Observations observations;
    const bool isOfNodes = hasKind(settings, kinds::nodeOffline) || hasKind(settings, kinds::nodeDown);
    DECK_LET(hosts, isOfNodes ? facts.get(listedHosts) : QList<Host>());
    for (const Node& node : nodesOf(hosts, {}))
        observeNode(observations, node);
    DECK_TRY(observeJobs(observations, settings, facts));
    for (const Setting& setting : settings) {
        DECK_LET(seen, observeSingle(setting, facts));
        if (seen)
            observations[setting] = *seen;
    }
    return observations;
}

Result<Command> PbsScheduler::commandFor(const QList<Change>& alike) const
{
    return changeCommand(alike, usesSudo());
}

Command PbsScheduler::commandFor(const ProbeJob& job) const
{
    return submitCommand(job);
}

QList<Change> PbsScheduler::changesToSwitch(const Queue& queue, bool open) const
{
    return pbsfamily::queueSwitchChanges(queue, open);
}

Result<QList<Change>> PbsScheduler::changesToEdit(const QList<Job>& jobs, const JobEdit& edit, FactSet& facts)
{
    QList<Job> wholes;
    for (const QString& id : idsOfWholeJobs(jobs)) {
        wholes.append({.id = {id}});
        if (!id.endsWith("[]"))
            continue;
        DECK_LET(array, findListedJob(facts, {id}));
        const auto isWaitingPart = [&](const Job& job) { return job.isWaiting() && job.whole().text == id; };
        if (array && array->job.isWaiting() && std::ranges::count_if(jobs, isWaitingPart) < array->job.taskCount())
            return fail(
                ErrorKind::BadInput,
                Tr::tr("PBS can do this only to a whole array, and not to %1.").arg(briefList(idsOfJobs(jobs))));
    }
    JobEdit others = edit;
    others.memory.reset();
    DECK_LET(changes, Scheduler::changesToEdit(wholes, others, facts));
    if (!edit.memory)
        return changes;
    QList<Setting> selects;
    for (const Job& job : std::as_const(wholes))
        selects << Setting{kinds::jobField, job.id.text, selectField};
    DECK_LET(seen, observe(selects, facts));
    for (const Setting& select : std::as_const(selects)) {
        if (const Observation now = seen.value(select); now.value && !now.isFrozen)
            changes << Change{select, now.value, withMemory(*now.value, *edit.memory)};
    }
    return changes;
}

Result<Cautions> PbsScheduler::weigh(const QList<Change>& changes, FactSet& facts)
{
    return weighChanges(changes, facts);
}

} // namespace deck::pbs
