#include "backends/practice/PracticeCloud.h"

#include "backends/practice/PracticeWorld.h"
#include "base/HostList.h"
#include "base/Utc.h"

namespace deck::practice {
namespace {

constexpr auto queueName = "cloud";
constexpr auto arrayId = "4300";
constexpr auto singleJobId = "4301";
constexpr int runningTask = 4;
constexpr int lastTask = 1004;

/// With nothing running, apart from the one task that started before the load rose.
thresholds::Site idleSite(const CloudState& cloud)
{
    using Type = thresholds::Resource::Type;
    thresholds::Site site{{{queueName}},
                          {},
                          {{"np_load_avg", "nla", Type::Real, ">="}, {"mem_free", "mf", Type::Memory, "<="}},
                          {{"@spot", {"cloud2", "cloud3"}}}};
    for (const auto& [key, value] : cloud.settings.asKeyValueRange())
        site.queues[0].attributes[key.section(' ', 1)][key.section(' ', 0, 0).section('@', 1)] = value;

    for (const auto& [host, load] : {std::pair{"cloud1", "4.12"}, {"cloud2", "4.08"}, {"cloud3", "4.15"}}) {
        thresholds::InstanceLoad item{{queueName, host}, {{"np_load_avg", load}, {"mem_free", "1.4G"}}};
        const thresholds::Standing standing = assess(site, site.queues[0], item);
        QueueInstance& instance = item.instance;
        instance.letters = QString(standing.loadAlarms.isEmpty() ? "" : "a") +
                           (standing.suspendAlarms.isEmpty() ? "" : "A") +
                           (cloud.disabled.contains(instance.name()) ? "d" : "");
        instance.alarmReason = standing.loadAlarms.join(", ");
        instance.slotCount = standing.slotCount;
        instance.slotsInUse = site.instances.isEmpty() ? 1 : 0;
        site.instances << item;
    }
    return site;
}

Job cloudJob(const QString& id, const QString& host, const CloudState& cloud)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QString tasks = id.section('_', 1).remove('[').remove(']');
    Job job{.id = {id},
            .tasks = parseTaskRanges(tasks),
            .name = tasks.isEmpty() ? "merge-frames" : "render-frames",
            .user = "user2",
            .account = "research",
            .queue = queueName,
            .state = JobState::Pending,
            .cores = 1,
            .nodeCount = 1,
            .nodes = host,
            .priority = 500,
            .submitted = now.addSecs(-3000),
            .timeLimit = 2h,
            .spec = JobSpec{"/scratch/frames"}};
    if (!tasks.isEmpty())
        job.array = JobId{arrayId};
    if (cloud.failedJobs.contains(id))
        job.state = JobState::Error;
    if (!host.isEmpty()) {
        job.state = JobState::Running;
        // A start that moved would be a new run at each poll.
        job.started = QDateTime::fromSecsSinceEpoch(now.toSecsSinceEpoch() / 3600 * 3600, utcZone);
        job.submitted = job.started.addSecs(-3000);
        job.runTime = Seconds(job.started.secsTo(now));
    }
    job.schedulerState = jobStateKeys[job.state];
    return job;
}

QString taskId(int index)
{
    return QString("%1_%2").arg(arrayId).arg(index);
}

} // namespace

CloudState freshCloud()
{
    return {{{"cloud load_thresholds", "np_load_avg=1.75"}, {"cloud suspend_thresholds", "NONE"}, {"cloud slots", "4"}},
            {"cloud@cloud1", "cloud@cloud2", "cloud@cloud3"},
            {singleJobId, taskId(1), taskId(2), taskId(3)}};
}

thresholds::Site cloudSite(const CloudState& cloud)
{
    thresholds::Site site = idleSite(cloud);
    const QList<Job> jobs = cloudJobs(cloud);
    for (thresholds::InstanceLoad& load : site.instances)
        load.instance.slotsInUse = static_cast<int>(std::ranges::count(jobs, load.instance.host, &Job::nodes));
    return site;
}

QList<Node> cloudNodes(const CloudState& cloud)
{
    QList<Node> nodes;
    for (const thresholds::InstanceLoad& load : cloudSite(cloud).instances) {
        Node node{.name = load.instance.host,
                  .memory = {2048},
                  .load = load.values["np_load_avg"].toDouble(),
                  .features = {"virtual"},
                  .version = schedulerVersion};
        node.setInstances({load.instance});
        nodes << node;
    }
    return nodes;
}

Queue cloudQueue(const CloudState& cloud)
{
    QList<QueueInstance> instances;
    for (const thresholds::InstanceLoad& load : cloudSite(cloud).instances)
        instances << load.instance;
    return queueOfInstances(instances);
}

QList<Job> cloudJobs(const CloudState& cloud)
{
    constexpr int mostSimulated = 100;
    QStringList freeSlots;
    for (const thresholds::InstanceLoad& load : idleSite(cloud).instances) {
        if (load.instance.letters.isEmpty())
            freeSlots += QStringList(std::clamp(load.instance.slotCount - load.instance.slotsInUse, 0, mostSimulated),
                                     load.instance.host);
    }
    QList<Job> jobs{cloudJob(taskId(runningTask), "cloud1", cloud)};
    for (const QString& id : freshCloud().failedJobs) {
        const bool starts = !cloud.failedJobs.contains(id) && !freeSlots.isEmpty();
        jobs << cloudJob(id, starts ? freeSlots.takeFirst() : QString(), cloud);
    }
    int next = runningTask + 1;
    for (const QString& host : freeSlots)
        jobs << cloudJob(taskId(next++), host, cloud);
    return jobs << cloudJob(QString("%1_[%2-%3]").arg(arrayId).arg(next).arg(lastTask), {}, cloud);
}

QList<Fault> cloudFaults(const CloudState& cloud)
{
    QList<Fault> faults;
    for (const QString& id : cloud.failedJobs) {
        const Job job = cloudJob(id, {}, cloud);
        const Change clearing{{kinds::jobError, id}, "failed", std::nullopt};
        Fault fault{clearing,
                    Cause::MissingFolder,
                    "can't chdir to /scratch/frames: No such file or directory",
                    job.name,
                    job.user,
                    "cloud2",
                    {"/scratch/frames", PathNeed::Use::Enter, job.user}};
        if (!job.array) {
            fault.cause = Cause::NoPermission;
            fault.message = R"(can't open output file "/projects/film/merge.log": Permission denied)";
            fault.host = "cloud3";
            fault.need = {"/projects/film", PathNeed::Use::Write, job.user};
        }
        faults << fault;
    }
    return faults;
}

} // namespace deck::practice
