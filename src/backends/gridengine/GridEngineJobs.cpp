#include "backends/gridengine/GridEngineJobs.h"

#include "backends/gridengine/GridEngineHosts.h"
#include "base/HostList.h"

namespace deck::gridengine {
namespace {

/// Memory is asked for each slot.
void addRequest(JobSpec& spec, const QString& name, const QString& value)
{
    const auto bytes = thresholds::Resource{.type = thresholds::Resource::Type::Memory}.parse(value);
    if (memoryComplexes.contains(name) && bytes && std::isfinite(*bytes))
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

/// From requests such as "-q all.q@n1".
QString requestedHosts(const Element& item)
{
    QStringList hosts;
    for (const Element* queue : item.find({u"hard_req_queue"}))
        hosts << queue->text.section('@', 1);
    hosts.removeAll(QString());
    return hosts.join(',');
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
    job.priority = qRound64(item[u"JAT_prio"].toDouble() * priorityUnit.scale());
    job.submitted = parseTimestamp(item[u"JB_submission_time"] + item[u"JAT_submission_time"]);
    job.started = parseTimestamp(item[u"JAT_start_time"]);
    if (job.started.isValid())
        job.runTime = Seconds(std::max<qint64>(job.started.secsTo(now), 0));
    JobSpec spec{.requestedNodes = requestedHosts(item), .project = job.account};
    QStringList requests;
    for (const Element* request : item.find({u"hard_request"})) {
        const auto limit = thresholds::Resource{.type = thresholds::Resource::Type::Time}.parse(request->text);
        requests << request->attribute("name") + '=' + request->text;
        if (request->attribute("name") == "h_rt" && limit)
            job.timeLimit = Seconds(qRound64(*limit));
        addRequest(spec, request->attribute("name"), request->text);
    }
    for (const Element* environment : item.find({u"requested_pe"})) {
        if (environment->text.contains('-') || environment->text.contains(','))
            requests << slotRangeRequest + QString(environment->text).replace(',', '|');
        requests << "pe=" + environment->attribute("name");
    }
    spec.requests = requests.join(',');
    QStringList predecessors;
    for (const Element* predecessor : item.find({u"predecessor_jobs", u"ad_predecessor_jobs"}))
        predecessors << predecessor->text;
    // A task that -hold_jid_ad has released still lists the array that it waited for.
    if (job.held && !predecessors.isEmpty()) {
        spec.dependency = predecessors.join(',');
        job.reason = Tr::tr("waits for job %1").arg(spec.dependency);
    }
    if (spec != JobSpec())
        job.spec = spec;
    return job;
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

} // namespace deck::gridengine
