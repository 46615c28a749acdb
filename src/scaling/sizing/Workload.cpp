#include "scaling/sizing/Workload.h"

#include "base/HostList.h"
#include "base/Utc.h"

namespace deck::sizing {

int Workload::largestJob() const
{
    return jobs.empty() ? 0 : std::max(std::ranges::max(jobs, {}, &Demand::wholeNodes).wholeNodes, 1);
}

Workload workloadOf(const QList<FinishedJob>& jobs, const ScalingGroup& group, const QSet<QString>& otherNodes,
                    const QDateTime& since, const QDateTime& until)
{
    Workload workload{.coresPerNode = std::max(group.coresPerNode, 1)};
    QHash<QString, bool> verdicts;
    const auto ranElsewhere = [&](const QString& hostList) {
        if (!verdicts.contains(hostList)) {
            const QStringList names = hostsNamedBy(hostList);
            verdicts[hostList] = !names.isEmpty() && std::ranges::all_of(names, [&](const QString& name) {
                return otherNodes.contains(name);
            });
        }
        return verdicts[hostList];
    };
    for (const FinishedJob& job : jobs) {
        if (!group.serves(job.queue))
            continue;
        if (!job.started.isValid()) {
            ++workload.neverRan;
        } else if (ranElsewhere(job.nodes)) {
            ++workload.ranElsewhere;
        } else {
            const int nodes = std::max(job.nodeCount, (job.cores + workload.coresPerNode - 1) / workload.coresPerNode);
            workload.jobs.push_back({Seconds(std::max(std::min(job.eligible, job.started), since).toSecsSinceEpoch()),
                                     std::max(Seconds(std::max(job.started, since).secsTo(job.ended)), 1s),
                                     std::max(job.cores, 1), nodes > 1 ? nodes : 0});
            workload.ends = std::max(workload.ends, Seconds(std::max(job.ended, until).toSecsSinceEpoch()));
        }
    }
    if (workload.jobs.empty())
        return workload;

    std::ranges::stable_sort(workload.jobs, {}, &Demand::arrival);
    const Seconds origin = std::chrono::floor<std::chrono::hours>(workload.jobs.front().arrival);
    for (Demand& job : workload.jobs)
        job.arrival -= origin;
    workload.start = QDateTime::fromSecsSinceEpoch(origin.count(), utcZone);
    workload.begins = workload.jobs.front().arrival;
    workload.ends -= origin;
    return workload;
}

QList<Level> demandOverTime(const Workload& workload)
{
    std::vector<std::pair<Seconds, int>> steps;
    for (const Demand& job : workload.jobs) {
        const int cores = job.wholeNodes > 0 ? job.wholeNodes * workload.coresPerNode : job.cores;
        steps.emplace_back(job.arrival, cores);
        steps.emplace_back(job.arrival + job.duration, -cores);
    }
    return levelsFrom(std::move(steps), workload.coresPerNode);
}

QList<Level> levelsFrom(std::vector<std::pair<Seconds, int>> steps, int unit)
{
    std::ranges::sort(steps);
    QList<Level> levels;
    qint64 count = 0;
    for (const auto& [time, change] : steps) {
        count += change;
        const int nodes = static_cast<int>((count + unit - 1) / unit);
        if (!levels.isEmpty() && levels.last().from == time)
            levels.removeLast();
        if (levels.isEmpty() || levels.last().nodes != nodes)
            levels.append({time, nodes});
    }
    return levels;
}

} // namespace deck::sizing
