#include "model/Job.h"

#include "base/HostList.h"

#include <QLocale>
#include <QRegularExpression>

namespace deck {
namespace {

JobId idOfTask(const Job& tasks, int index)
{
    if (tasks.array->text.endsWith("[]"))
        return {stemOfArray(*tasks.array) + QString::number(index) + ']'};
    return {tasks.id.text.left(tasks.array->text.size() + 1) + QString::number(index)};
}

int indexInId(const QString& id)
{
    static const QRegularExpression lastNumber(R"((\d+)\]?$)");
    return lastNumber.match(id).captured(1).toInt();
}

} // namespace

QList<TaskRange> parseTaskRanges(QStringView text)
{
    // Far above what any scheduler allows, and low enough for sums not to overflow.
    constexpr int highest = 100'000'000;
    QList<TaskRange> ranges;
    for (const QStringView part : text.split(u',')) {
        const QList<QStringView> rangeAndStep = part.split(u':');
        const QList<QStringView> ends = rangeAndStep[0].split(u'-');
        bool isNumber = false;
        const TaskRange range{ends.first().toInt(&isNumber), ends.last().toInt(),
                              rangeAndStep.size() > 1 ? rangeAndStep[1].toInt() : 1};
        if (isNumber && range.first <= range.last && range.last <= highest && range.step > 0 && range.step <= highest)
            ranges << range;
    }
    return ranges;
}

int Job::taskCount() const
{
    int count = 0;
    for (const TaskRange& range : tasks)
        count += range.size();
    return array ? std::max(count, 1) : 1;
}

bool Job::isSingle() const
{
    return tasks.isEmpty() || (taskCount() == 1 && id.text.back().isDigit() && id != array);
}

QString newProbeJobName(const OperationId& id)
{
    // Grid Engine allows no colon in a job's name.
    return id.tag().replace(':', '-') + '-' + OperationId::generate().text;
}

JobState FinishedJob::countedState() const
{
    return isProbeJobName(name) ? JobState::Other : state;
}

bool isProbeJobName(const QString& name)
{
    static const QRegularExpression form(R"(\Aclusterdeck-[0-9a-f]{8}-[0-9a-f]{8})");
    return name.startsWith("clusterdeck-") && form.match(name).hasMatch();
}

QString stemOfArray(const JobId& array)
{
    return array.text.endsWith("[]") ? array.text.chopped(1) : array.text;
}

JobId firstTaskOf(const Job& job)
{
    if (job.tasks.isEmpty() || job.id == job.array)
        return job.id;
    return idOfTask(job, job.tasks.first().first);
}

QStringList idsOfJobs(const QList<Job>& jobs)
{
    QStringList ids;
    for (const Job& job : jobs)
        ids << job.id.text;
    return ids;
}

QStringList idsOfWholeJobs(const QList<Job>& jobs)
{
    QStringList ids;
    for (const Job& job : jobs)
        ids << job.array.value_or(job.id).text;
    ids.removeDuplicates();
    return ids;
}

QString label(JobState state)
{
    switch (state) {
    case JobState::Running: return Tr::tr("Running");
    case JobState::Completing: return Tr::tr("Completing");
    case JobState::Suspended: return Tr::tr("Suspended");
    case JobState::Error: return Tr::tr("In error");
    case JobState::Pending: return Tr::tr("Pending");
    case JobState::Completed: return Tr::tr("Completed");
    case JobState::Failed: return Tr::tr("Failed");
    case JobState::Cancelled: return Tr::tr("Cancelled");
    case JobState::Other: break;
    }
    return Tr::tr("Other");
}

QString stateText(const Job& job)
{
    if (job.state == JobState::Other)
        return job.schedulerState;
    return job.held ? Tr::tr("Held") : label(job.state);
}

QString tasksText(const Job& job)
{
    QStringList parts;
    for (const auto& [state, count] : job.tasksByState.asKeyValueRange())
        parts << QString("%L1 %2").arg(count).arg(label(state).toLower());
    return parts.join(", ");
}

QHash<QString, QList<const Job*>> partsOfArrays(const QList<Job>& jobs)
{
    QHash<QString, QList<const Job*>> parts;
    for (const Job& job : jobs) {
        if (job.array)
            parts[job.array->text] << &job;
    }
    return parts;
}

Job wholeArray(const QList<const Job*>& parts)
{
    Job job = **std::ranges::min_element(parts, {}, &Job::state);
    job.id = *job.array;
    job.tasks.clear();
    QStringList nodes;
    for (const Job* part : parts) {
        job.tasks += part->tasks;
        job.tasksByState[part->state] += part->taskCount();
        if (!part->nodes.isEmpty())
            nodes += expandHostList(part->nodes).value_or(QStringList{part->nodes});
    }
    job.nodes = foldHostList(nodes);
    return job;
}

QList<Job> foldArrays(const QList<Job>& jobs)
{
    QHash<QString, QList<const Job*>> parts = partsOfArrays(jobs);
    QList<Job> folded;
    for (const Job& job : jobs) {
        if (!job.array)
            folded << job;
        else if (const QList<const Job*> own = parts.take(job.array->text); !own.isEmpty())
            folded << wholeArray(own);
    }
    return folded;
}

QList<Job> expandArrays(const QList<Job>& jobs)
{
    if (std::ranges::all_of(jobs, &Job::isSingle))
        return jobs;
    QList<Job> expanded;
    for (const Job& job : jobs) {
        if (job.tasks.isEmpty())
            expanded << job;
        for (const TaskRange& range : job.tasks) {
            for (int index = range.first; index <= range.last; index += range.step) {
                expanded << job;
                expanded.last().id = idOfTask(job, index);
                expanded.last().tasks = {{index, index}};
            }
        }
    }
    return expanded;
}

int taskCountOf(const QList<Job>& jobs)
{
    int count = 0;
    for (const Job& job : jobs)
        count += job.taskCount();
    return count;
}

QString gpusText(const Job& job)
{
    return job.spec->gpus > 0 ? (QLocale().toString(job.spec->gpus) + ' ' + job.spec->gpuType).trimmed() : QString();
}

QString endingText(const QString& ending)
{
    if (!ending.isEmpty() && ending[0].isDigit())
        return Tr::tr("Exit status %1").arg(ending);
    const QMap<QString, QString> known{{"TIMEOUT", Tr::tr("Ran out of time")},
                                       {"OUT_OF_MEMORY", Tr::tr("Ran out of memory")},
                                       {"NODE_FAIL", Tr::tr("A node failed")},
                                       {"PREEMPTED", Tr::tr("Preempted")},
                                       {"REQUEUED", Tr::tr("Requeued")},
                                       {"RESIZING", Tr::tr("Resized")},
                                       {"", Tr::tr("Not recorded")}};
    return known.value(ending, ending);
}

bool foldsTask(const Job& job, const QString& id)
{
    if (!job.array || job.isSingle() || !id.startsWith(stemOfArray(*job.array)))
        return false;
    const int index = indexInId(id);
    const auto hasIndex = [index](const TaskRange& range) {
        return index >= range.first && index <= range.last && (index - range.first) % range.step == 0;
    };
    return std::ranges::any_of(job.tasks, hasIndex) && idOfTask(job, index).text == id;
}

int tasksBefore(const Job& job, const QString& id)
{
    if (!foldsTask(job, id))
        return 0;
    const int index = indexInId(id);
    int count = 0;
    for (const TaskRange& range : job.tasks) {
        if (range.first < index)
            count += TaskRange{range.first, std::min(range.last, index - 1), range.step}.size();
    }
    return count;
}

bool foldsAnyTask(const Job& job, const QSet<QString>& ids)
{
    if (job.isSingle())
        return false;
    if (job.taskCount() < ids.size())
        return std::ranges::any_of(expandArrays({job}), [&](const Job& task) { return ids.contains(task.id.text); });
    return std::ranges::any_of(ids, [&](const QString& id) { return foldsTask(job, id); });
}

std::optional<Job> findJob(const QList<Job>& jobs, const JobId& id)
{
    const QString stem = stemOfArray(id);
    QList<Job> parts;
    std::ranges::copy_if(jobs, std::back_inserter(parts), [&](const Job& job) {
        return job.id.text.startsWith(stem) && (job.id == id || job.whole() == id);
    });
    if (!parts.isEmpty())
        return std::ranges::max(parts, {}, &Job::isWaiting);
    // A waiting task is listed with the others of its array.
    const auto folded = std::ranges::find_if(jobs, [&](const Job& job) { return foldsTask(job, id.text); });
    return folded == jobs.end() ? std::nullopt : std::optional(*folded);
}

} // namespace deck
