#include "gui/jobs/JobDetails.h"

#include "base/Text.h"

namespace deck::gui {

Document jobProperties(const Job& job)
{
    return Document()
        .heading(Tr::tr("Job %1").arg(job.id.text))
        .properties(
            {
                {Tr::tr("Name"), job.name},
                {Tr::tr("State"), stateText(job)},
                {Tr::tr("Scheduler's state"), job.schedulerState},
                {Tr::tr("Reason"), job.reason},
                {Tr::tr("Array tasks"), tasksText(job)},
                {Tr::tr("User"), job.user},
                {Tr::tr("Account"), job.account},
                {Tr::tr("Queue"), job.queue},
                {Tr::tr("Priority"), QLocale().toString(job.priority)},
                {Tr::tr("Cores"), QLocale().toString(job.cores)},
                {Tr::tr("Nodes"), job.nodes.isEmpty() ? nodeCount(job.nodeCount) : job.nodes.left(300)},
                {Tr::tr("Requests"), job.spec->requests},
                {Tr::tr("Depends on"), job.spec->dependency},
                {Tr::tr("Submitted"), formatTime(job.submitted)},
                {Tr::tr("Started"), formatTime(job.started)},
                {Tr::tr("Time limit"), job.timeLimit ? formatDuration(*job.timeLimit) : QString()},
                {Tr::tr("Folder"), job.spec->directory},
            },
            3);
}

Result<Document> jobTasks(const Job& job, const Snapshot& snapshot, const Cluster& cluster, const Stop& stop)
{
    constexpr qsizetype mostTasks = 200;
    if (job.tasksByState.isEmpty())
        return Document().paragraph(Tr::tr("Job %1 has no tasks of its own.").arg(job.id.text));
    // A poll lists an array's tasks, but of other jobs it has only their counts.
    QList<Job> tasks;
    std::ranges::copy_if(snapshot.jobs, std::back_inserter(tasks),
                         [&](const Job& part) { return part.array == job.id; });
    DECK_LET(listed, job.array ? tasks : cluster.scheduler->read(fact::tasks, {job}, stop));
    QStringList lines;
    for (const Job& task : listed)
        lines << Tr::tr("Task %1: %2")
                     .arg(task.id.text, QStringList{stateText(task), task.nodes, task.reason}.join(' ').simplified());
    return Document().heading(tasksText(job)).bullets(firstOf(lines, mostTasks));
}

Result<Document> jobOutput(const Job& job, const Cluster& cluster, const Stop& stop)
{
    constexpr qsizetype mostLines = 100;
    DECK_LET(output, cluster.scheduler->read(fact::jobOutput, job, stop));
    const QStringList lines = output.text.trimmed().split('\n');
    return Document()
        .code(lastOf(lines, mostLines).join('\n'))
        .footnote(Tr::tr("Last lines of: %1. Choose Refresh to read them again.").arg(output.source))
        .showEnd();
}

} // namespace deck::gui
