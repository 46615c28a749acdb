#include "diagnosis/waiting/Occupancy.h"

#include "base/HostList.h"
#include "base/Text.h"

#include <QSet>

namespace deck::waiting {

Occupancy::Occupancy(QList<Job> jobs) : m_jobs(std::move(jobs))
{
    for (qsizetype index = 0; index < m_jobs.size(); ++index) {
        const Job& job = m_jobs.at(index);
        if (job.state != JobState::Running)
            continue;
        const bool isList = job.nodes.contains('[') || job.nodes.contains(',');
        const QStringList nodes = isList ? hostsNamedBy(job.nodes) : QStringList{job.nodes};
        for (const QString& node : nodes)
            m_byNode[node] << index;
    }
}

QList<const Job*> Occupancy::jobsOn(const QStringList& nodes) const
{
    QList<qsizetype> positions;
    for (const QString& node : nodes)
        positions += m_byNode.value(node);
    std::ranges::sort(positions);
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
    QList<const Job*> jobs;
    for (const qsizetype position : std::as_const(positions))
        jobs << &m_jobs[position];
    return jobs;
}

QList<const Job*> Occupancy::jobsWithIds(const QStringList& ids) const
{
    const QSet<QString> wanted(ids.begin(), ids.end());
    QList<const Job*> jobs;
    for (const Job& job : m_jobs) {
        if (!job.isWaiting() && wanted.contains(job.id.text))
            jobs << &job;
    }
    return jobs;
}

QList<Holder> holdersOf(const QList<const Job*>& jobs)
{
    QMap<QString, Holder> byUser;
    for (const Job* job : jobs) {
        Holder& holder = byUser[job->user];
        const QDateTime end = latestEndOf(*job);
        if (holder.jobs.isEmpty() || !end.isValid() || (holder.lastEnd.isValid() && end > holder.lastEnd))
            holder.lastEnd = end;
        holder.user = job->user;
        holder.jobs << job->array.value_or(job->id).text;
        holder.cores += job->cores * job->taskCount();
        holder.gpus += job->spec->gpus * job->taskCount();
    }
    QList<Holder> holders = byUser.values();
    for (Holder& holder : holders)
        holder.jobs.removeDuplicates();
    std::ranges::stable_sort(holders, std::greater(), &Holder::cores);
    return holders;
}

QStringList describeHolders(const QList<const Job*>& jobs, const JobNeeds& needs)
{
    constexpr qsizetype mostUsers = 5;
    constexpr qsizetype mostJobs = 6;
    QStringList lines;
    for (const Holder& holder : holdersOf(jobs)) {
        const QString ids = namedJobs(sortedNaturally(holder.jobs), mostJobs);
        const QString cores = needs.coresText(holder.cores);
        const QString held = holder.gpus > 0 ? Tr::tr("%1 and %2").arg(cores, gpuCount(holder.gpus)) : cores;
        lines << (holder.lastEnd.isValid()
                      ? Tr::tr("%1 holds %2 with %3, until %4 at the latest.")
                            .arg(holder.user, held, ids, formatTime(holder.lastEnd))
                      : Tr::tr("%1 holds %2 with %3, and has asked for no time limit.").arg(holder.user, held, ids));
    }
    return firstOf(lines, mostUsers);
}

QDateTime latestEndOf(const Job& job)
{
    return job.timeLimit ? job.started.addSecs(job.timeLimit->count()) : QDateTime();
}

const Job* firstToEnd(const QList<const Job*>& jobs)
{
    const Job* first = nullptr;
    QDateTime firstEnd;
    for (const Job* job : jobs) {
        if (const QDateTime end = latestEndOf(*job); end.isValid() && (!first || end < firstEnd)) {
            first = job;
            firstEnd = end;
        }
    }
    return first;
}

QString describeFirstEnd(const QList<const Job*>& jobs)
{
    const Job* first = firstToEnd(jobs);
    if (!first)
        return {};
    return Tr::tr("The first to reach its time limit is job %1, at %2.")
        .arg(first->id.text, formatTime(latestEndOf(*first)));
}

} // namespace deck::waiting
