#include "procedures/JobEditing.h"

#include "base/HostList.h"
#include "procedures/JobActions.h"

#include <QRegularExpression>

namespace deck {
namespace {

Result<Mebibytes> parseJobMemory(const QString& text, const Traits& traits)
{
    const std::optional<Mebibytes> size = parseSize(text);
    if (!size || size->count == 0 || (text.back().isDigit() && !traits.jobs.takesBareNumbers))
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not an amount of memory with its unit.").arg(text),
                    Tr::tr("Write it like 500M or 16G."));
    return *size;
}

Result<> checkEditable(const Cluster& cluster, const JobEdit& edit, FactSet& facts)
{
    if (edit.fields().isEmpty())
        return fail(ErrorKind::BadInput,
                    Tr::tr("Give a time limit, an amount of memory, a queue, a QOS or an account."));
    for (const JobField field : edit.fields()) {
        if (!cluster.scheduler->traits().jobs.editable.contains(field))
            return fail(ErrorKind::BadInput,
                        Tr::tr("On this scheduler, a job's %1 cannot be changed.").arg(label(field)));
    }
    DECK_LET(queues, edit.queue.isEmpty() ? QList<Queue>() : facts.get(fact::queues));
    return checkQueuesExist(edit.queue.split(',', Qt::SkipEmptyParts), queues);
}

/// Of an edit that would leave a waiting job unable to start.
QStringList warningsOnFit(const QList<Job>& jobs, const JobEdit& edit, FactSet& facts)
{
    const QList<Queue> queues = facts.get(fact::queues).value_or(QList<Queue>());
    const QList<Node> nodes = edit.memory ? facts.get(fact::nodes).value_or(QList<Node>()) : QList<Node>();
    QStringList warnings;
    for (const Job& job : jobs) {
        const auto queue = std::ranges::find(queues, edit.queue.isEmpty() ? job.queue : edit.queue, &Queue::name);
        if (!job.isWaiting() || queue == queues.end() || !queue->timeLimit)
            continue;
        const Seconds present = job.timeLimit.value_or(0s);
        const Seconds limit = edit.time ? *edit.time + (edit.addsTime ? present : 0s) : present;
        // A job that named no limit is shown with that of its queue.
        const auto former = std::ranges::find(queues, job.queue, &Queue::name);
        const bool mayHaveNamedNone = !edit.time && former != queues.end() && former->timeLimit == job.timeLimit;
        if (mayHaveNamedNone && former->timeLimit != queue->timeLimit)
            warnings << Tr::tr("%1 has a time limit of %2. A job that was submitted without a time limit will get this "
                               "limit instead of its current limit. A job that asked for more time cannot start there.")
                            .arg(queue->name, formatDuration(*queue->timeLimit));
        else if (limit > queue->timeLimit && (edit.time || !edit.queue.isEmpty()))
            warnings << Tr::tr("%1 has a time limit of only %2. A job that asks for more time cannot start there.")
                            .arg(queue->name, formatDuration(*queue->timeLimit));
    }
    if (!nodes.isEmpty() && std::ranges::max(nodes, {}, &Node::memory).memory < *edit.memory)
        warnings << Tr::tr("No node has %1 of memory, so these jobs could not start.").arg(formatSize(*edit.memory));
    warnings.removeDuplicates();
    return warnings;
}

} // namespace

Result<Seconds> parseTimeLimit(const QString& text, const Traits& traits)
{
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty() || trimmed.back().isLetter())
        return parseDuration(trimmed.toLower());
    const std::optional<Seconds> span = parseClockSpan(trimmed);
    if (span && trimmed.count(':') < 2 && !trimmed.contains('-') && !traits.jobs.takesBareNumbers)
        return fail(ErrorKind::BadInput, Tr::tr("“%1” could mean seconds, minutes or hours.").arg(text),
                    Tr::tr("Write it like 90m, 2h, 2:30:00 or 1-12:00:00."));
    if (span.value_or(0s) == 0s || span > 365 * 24h)
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a duration between one minute and one year.").arg(text),
                    Tr::tr("Write it like 90m, 2h, 2:30:00 or 1-12:00:00."));
    return *span;
}

Result<JobEdit> parseJobEdit(const TypedJobEdit& typed, const Traits& traits)
{
    static const QRegularExpression name(R"(\A(\w[\w.,@+ -]*)?\z)");
    JobEdit edit{.queue = typed.queue.trimmed(), .qos = typed.qos.trimmed(), .account = typed.account.trimmed()};
    for (const QString& given : {edit.queue, edit.qos, edit.account}) {
        if (!given.contains(name))
            return fail(ErrorKind::BadInput, Tr::tr("“%1” is not the name of a queue, QOS or account.").arg(given));
    }
    if (const QString time = typed.time.trimmed(); !time.isEmpty()) {
        edit.addsTime = time.startsWith('+');
        DECK_LET(span, parseTimeLimit(time.sliced(edit.addsTime ? 1 : 0), traits));
        edit.time = std::chrono::ceil<std::chrono::minutes>(span);
    }
    if (const QString memory = typed.memory.trimmed(); !memory.isEmpty()) {
        DECK_LET(size, parseJobMemory(memory, traits));
        edit.memory = size;
    }
    return edit;
}

Result<Plan> planJobEdit(const Cluster& cluster, const QStringList& ids, const JobEdit& edit, const Stop& stop)
{
    FactSet facts = cluster.scheduler->facts(stop);
    DECK_TRY(checkEditable(cluster, edit, facts));
    DECK_LET(all, facts.get(fact::jobsNamed, ids));
    DECK_LET(jobs, pickVisibleJobs(cluster, all, ids, stop));
    DECK_LET(changes, cluster.scheduler->changesToEdit(jobs, edit, facts));
    if (changes.isEmpty())
        return fail(ErrorKind::Refused,
                    Tr::tr("Job %1 has started, and the scheduler no longer lets this be changed.").arg(briefList(ids)),
                    Tr::tr("Nothing was changed. To edit the job, requeue and hold it first."));
    Plan plan{.kind = OperationKind::Jobs,
              .title = Tr::tr("Edit job %1").arg(briefList(ids)),
              .warnings = warningsOnFit(jobs, edit, facts),
              .mayStart = tasksThatMayStart(jobs, ids, cluster.scheduler->traits().jobs)};
    QList<Job> started = jobs;
    started.removeIf([](const Job& job) { return job.isWaiting(); });
    if (!started.isEmpty() && edit.fields() != QList{JobField::Time})
        plan.notes << Tr::tr("Job %1 has started, so it keeps its memory, queue, QOS and account.")
                          .arg(briefList(idsOfJobs(started)));
    if (edit.memory)
        plan.notes << cluster.scheduler->traits().jobs.memoryMeaning;
    DECK_LET(isOwner, actsAsOwner(cluster, jobs, stop));
    if (isOwner && edit.time)
        plan.warnings << Tr::tr("Most schedulers let only an administrator raise a time limit, even to undo a change.");
    return makeWeighedPlan(cluster, changes, plan, stop);
}

} // namespace deck
