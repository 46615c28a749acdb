#include "gui/jobs/JobDetails.h"

#include "base/Text.h"
#include "gui/widgets/Documents.h"
#include "model/JobFields.h"
#include "procedures/diagnose/Diagnosing.h"

namespace deck::gui {

namespace {

Document endOfStream(const QString& text, const QString& source)
{
    constexpr qsizetype mostLines = 100;
    return Document()
        .code(lastOf(text.trimmed().split('\n'), mostLines).join('\n'))
        .footnote(Tr::tr("This is the end of %1. Refresh reads it again.").arg(source));
}

} // namespace

Document jobProperties(const Job& job, const Vocabulary& words)
{
    const QString priority = words.priorityText(job.priority);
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
                {words.account, job.account},
                {words.queue, job.queue},
                {Tr::tr("QOS"), job.spec->qos},
                {Tr::tr("Priority"), job.ended.isValid() ? QString() : priority},
                {Tr::tr("Progress"), job.progress ? formatPercent(*job.progress) : QString()},
                {Tr::tr("Cores"), QLocale().toString(job.cores)},
                {Tr::tr("Memory"), job.spec->memory ? formatSize(*job.spec->memory) : QString()},
                {Tr::tr("GPUs"), gpusText(job)},
                {Tr::tr("Nodes"), job.nodes.isEmpty() ? nodeCount(job.nodeCount) : job.nodes.left(300)},
                {Tr::tr("Requests"), job.spec->requests},
                {Tr::tr("Depends on"), job.spec->dependency},
                {Tr::tr("Submitted"), formatTime(job.submitted)},
                {Tr::tr("Started"), formatTime(job.started)},
                {Tr::tr("Ended"), formatTime(job.ended)},
                {Tr::tr("Time limit"), job.timeLimit ? formatDuration(*job.timeLimit) : QString()},
                {Tr::tr("Folder"), job.spec->directory},
            },
            3);
}

Result<Document> jobTasks(const Job& job, const Snapshot& snapshot, const Cluster& cluster, const Stop& stop)
{

    if (job.tasksByState.isEmpty())
        return Document().paragraph(Tr::tr("Job %1 has no tasks of its own.").arg(job.id.text));
    // A poll lists an array's tasks, but of other jobs it has only their counts.
    QList<Job> tasks;
    std::ranges::copy_if(snapshot.jobs, std::back_inserter(tasks),
                         [&](const Job& part) { return part.array == job.id; });
    DECK_LET(listed, job.array ? tasks : cluster.scheduler->read(fact::tasks, {job}, stop));
    return Document()
        .heading(tasksText(job))
        .table(listed, jobFields(cluster.scheduler->traits().words), {"job", "state", "time", "nodes", "reason"});
}

Result<Document> jobOutput(const Job& job, const Cluster& cluster, const Stop& stop)
{
    DECK_LET(output, cluster.scheduler->read(fact::jobOutput, job, stop));
    Document document = endOfStream(output.text, output.source);
    if (!output.errorText.trimmed().isEmpty())
        document.heading(Tr::tr("Standard error")).append(endOfStream(output.errorText, output.errorSource));
    return document.showEnd();
}

Result<Document> endedJobProperties(const Job& job, const Cluster& cluster, const Stop& stop)
{
    const Result<WhyAnswer> answer = why(cluster, job.id, stop);
    Document document = answer ? documentOf(answer->causes, {}, {}) : Document().paragraph(answer.error().text());
    return document.append(jobProperties(job, cluster.scheduler->traits().words));
}

Result<Document> endedJobOutput(const Job& job, const Cluster& cluster, const Stop& stop)
{
    DECK_LET(answer, why(cluster, job.id, stop));
    Document document;
    for (const OutputEnd& end : std::as_const(answer.output))
        document.heading(end.heading()).code(end.text.value_or(QString()).trimmed());
    return answer.output.isEmpty() ? document.paragraph(Tr::tr("No output of job %1 was found.").arg(job.id.text))
                                   : document.showEnd();
}

} // namespace deck::gui
