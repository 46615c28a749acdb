#include "backends/gridengine/GridEngineJobs.h"

#include "backends/gridengine/GridEngineAccounting.h"
#include "backends/gridengine/GridEngineHosts.h"
#include "base/HostList.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

/// Grid Engine has no fixed names for these, so this knows the usual ones. Memory is asked for each slot.
void addRequest(JobSpec& spec, const QString& name, const QString& value)
{
    static const QStringList memoryNames{"h_vmem", "m_mem_free", "mem_free", "virtual_free", "h_rss"};
    const auto bytes = thresholds::Resource{.type = thresholds::Resource::Type::Memory}.parse(value);
    if (memoryNames.contains(name) && bytes && std::isfinite(*bytes))
        spec.memory = std::max(spec.memory.value_or(Mebibytes()), Mebibytes{qRound64(*bytes / (1 << 20))});
    else if (name == "gpu" || name == "gpus" || name == "ngpus")
        spec.gpus = value.toInt();
}

JobState stateOf(const QString& letters)
{
    const auto hasAny = [&](QStringView wanted) {
        return std::ranges::any_of(wanted, [&](QChar letter) { return letters.contains(letter); });
    };
    if (hasAny(u"E"))
        return JobState::Error;
    if (hasAny(u"d"))
        return JobState::Completing;
    if (hasAny(u"sST"))
        return JobState::Suspended;
    if (hasAny(u"rt"))
        return JobState::Running;
    return hasAny(u"qw") ? JobState::Pending : JobState::Other;
}

QString requestedQueues(const Element& item)
{
    QStringList queues;
    for (const Element* queue : item.find({u"hard_req_queue"}))
        queues << queue->text.section('@', 0, 0);
    queues.removeDuplicates();
    return queues.join(',');
}

Job makeJob(const Element& item, const QString& instance, const QDateTime& now)
{
    const QString number = item[u"JB_job_number"];
    const QString tasks = item[u"tasks"];
    Job job{.id = {tasks.isEmpty() ? number : number + '.' + tasks}, .tasks = parseTaskRanges(tasks)};
    if (!job.tasks.isEmpty())
        job.array = JobId{number};
    job.name = item[u"full_job_name"].isEmpty() ? item[u"JB_name"] : item[u"full_job_name"];
    job.user = item[u"JB_owner"];
    job.account = item[u"JB_project"];
    job.queue = instance.isEmpty() ? requestedQueues(item) : instance.section('@', 0, 0);
    job.schedulerState = item[u"state"];
    job.state = stateOf(job.schedulerState);
    job.held = job.state == JobState::Pending && job.schedulerState.contains('h');
    job.waitsForNodes = job.state == JobState::Pending && !job.held;
    job.awaitsDeletion = job.state == JobState::Completing;
    if (job.held && !item[u"predecessor_jobs"].isEmpty())
        job.reason = Tr::tr("waits for job %1").arg(item[u"predecessor_jobs"]);
    // The scheduler's figure lies between 0 and a few, with five decimals.
    job.priority = qRound64(item[u"JAT_prio"].toDouble() * 100'000);
    job.submitted = parseTimestamp(item[u"JB_submission_time"] + item[u"JAT_submission_time"]);
    job.started = parseTimestamp(item[u"JAT_start_time"]);
    if (job.started.isValid())
        job.runTime = Seconds(std::max<qint64>(job.started.secsTo(now), 0));
    JobSpec spec;
    QStringList requests;
    for (const Element* request : item.find({u"hard_request"})) {
        const auto limit = thresholds::Resource{.type = thresholds::Resource::Type::Time}.parse(request->text);
        requests << request->attribute("name") + '=' + request->text;
        if (request->attribute("name") == "h_rt" && limit)
            job.timeLimit = Seconds(qRound64(*limit));
        addRequest(spec, request->attribute("name"), request->text);
    }
    for (const Element* environment : item.find({u"requested_pe"}))
        requests << "pe=" + environment->attribute("name");
    spec.requests = requests.join(',');
    QStringList predecessors;
    for (const Element* predecessor : item.find({u"predecessor_jobs"}))
        predecessors << predecessor->text;
    spec.dependency = predecessors.join(',');
    if (!requests.isEmpty() || !predecessors.isEmpty())
        job.spec = spec;
    return job;
}

/// Reads the cause, and the path that it is about, from the shepherd's message.
void classify(Fault& fault)
{
    static const QRegularExpression folder("can't chdir to (.+): ([^:]+)$");
    static const QRegularExpression output(
        R"re(can't (?:open output file|stat\(\)) "(.+?)"(?: as std\w+_path)?: (.+)$)re");
    static const QRegularExpression program(R"re((?:unable to find shell|can't find) "(.+)")re");
    static const QRegularExpression execution(R"re(exec\w+\(([^,]+), .*\) failed: (.+)$)re");
    QString why;
    if (const auto match = folder.match(fault.message); match.hasMatch()) {
        fault.need = {match.captured(1), PathNeed::Use::Enter, fault.user};
        why = match.captured(2);
    } else if (const auto file = output.match(fault.message); file.hasMatch()) {
        const QString path = file.captured(1);
        fault.need = {path.left(std::max<qsizetype>(path.lastIndexOf('/'), 1)), PathNeed::Use::Write, fault.user};
        why = file.captured(2);
    } else if (const auto shell = program.match(fault.message); shell.hasMatch()) {
        fault.need = {shell.captured(1), PathNeed::Use::Run, fault.user};
        fault.cause = Cause::MissingProgram;
    } else if (const auto run = execution.match(fault.message); run.hasMatch()) {
        fault.need = {run.captured(1), PathNeed::Use::Run, fault.user};
        if (run.captured(2).startsWith("No such file"))
            fault.cause = Cause::MissingProgram;
        else
            why = run.captured(2);
    }
    if (why.startsWith("No such file"))
        fault.cause = Cause::MissingFolder;
    else if (why.startsWith("Permission denied"))
        fault.cause = Cause::NoPermission;
    if (fault.cause == Cause::Other || !fault.need.path.startsWith('/'))
        fault.need = {};
}

} // namespace

QList<Job> parseJobs(const Element& qstat, const QDateTime& now)
{
    QList<Job> jobs;
    QList<QStringList> hosts;
    QHash<QString, qsizetype> positions;
    for (const Element* list : qstat.find({u"Queue-List", u"job_info"})) {
        const QString instance = (*list)[u"name"];
        for (const Element& item : list->children) {
            if (item.name != u"job_list")
                continue;
            const Job job = makeJob(item, instance, now);
            if (!positions.contains(job.id.text)) {
                positions[job.id.text] = jobs.size();
                jobs << job;
                hosts.emplace_back();
            }
            const qsizetype position = positions[job.id.text];
            jobs[position].cores += item[u"slots"].toInt();
            if (!instance.isEmpty() && !hosts[position].contains(instance.section('@', 1)))
                hosts[position] << instance.section('@', 1);
        }
    }
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        jobs[index].nodes = foldHostList(hosts[index]);
        jobs[index].nodeCount = std::max(static_cast<int>(hosts[index].size()), 1);
        if (JobSpec spec = *jobs[index].spec; spec.memory) {
            constexpr double largest = 1e15;
            spec.memory->count =
                qRound64(std::min(static_cast<double>(spec.memory->count) * std::max(jobs[index].cores, 0), largest));
            jobs[index].spec = spec;
        }
    }
    return jobs;
}

QHash<QString, QString> parseErrorMessages(const Element& details)
{
    QHash<QString, QString> messages;
    QString job;
    QString task;
    for (const Element* element : details.find({u"JB_job_number", u"JAT_task_number", u"QIM_message"})) {
        if (element->name == u"JB_job_number")
            job = element->text;
        else if (element->name == u"JAT_task_number")
            task = element->text;
        else
            messages[job + '.' + task] = element->text.simplified();
    }
    return messages;
}

Fault faultOf(const Job& job, const QHash<QString, QString>& messages)
{
    // The time and the process id before the message tell one failure from the next, but only clutter a list.
    static const QRegularExpression stamp(R"(^[\d/:. -]+\[\d+:\d+\]: (?:error: )?)");
    const QString message = messages.value(job.array ? job.id.text : job.id.text + ".1");
    Fault fault{.clearing = {{kinds::jobError, job.id.text}, message, std::nullopt},
                .message = QString(message).remove(stamp),
                .jobName = job.name,
                .user = job.user};
    classify(fault);
    return fault;
}

std::optional<ProbeJobStatus> statusInQueue(const QList<Job>& parts)
{
    if (parts.isEmpty())
        return std::nullopt;
    ProbeJobStatus status;
    for (const Job& part : parts) {
        status.schedulerState = part.schedulerState;
        if (part.state == JobState::Error)
            return ProbeJobStatus{.finished = true, .exitStatus = 1, .schedulerState = part.schedulerState};
        if (part.state == JobState::Running)
            status.runningCores += part.cores * part.taskCount();
    }
    return status;
}

ProbeJobStatus statusInAccounting(const QString& text, qsizetype expected)
{
    static const QRegularExpression line(R"(^(failed|exit_status|ru_wallclock) +(\d+))",
                                         QRegularExpression::MultilineOption);
    ProbeJobStatus status{.exitStatus = 0};
    qsizetype records = 0;
    bool wasStopped = false;
    int failure = 0;
    for (const auto& match : line.globalMatch(text)) {
        const int number = match.capturedView(2).toInt();
        if (match.capturedView(1) == u"ru_wallclock")
            status.runTime = std::max(status.runTime, Seconds(number));
        if (match.capturedView(1) == u"failed")
            failure = number;
        if (match.capturedView(1) != u"exit_status")
            continue;
        ++records;
        if (wasDeleted(failure, number) || failure == failedForLimit)
            wasStopped = true;
        else
            status.exitStatus = std::max({*status.exitStatus, number, failure != 0 ? 1 : 0});
    }
    // A part that was stopped might have failed, had it run on.
    if (wasStopped && status.exitStatus == 0)
        status.exitStatus.reset();
    status.finished = records >= expected;
    status.schedulerState =
        status.finished ? Tr::tr("finished") : Tr::tr("gone from the queue, but not in the accounting");
    return status;
}

} // namespace deck::gridengine
