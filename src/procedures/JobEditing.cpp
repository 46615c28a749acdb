#include "procedures/JobEditing.h"

#include "base/HostList.h"
#include "changes/JobPresence.h"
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
    QStringList names;
    for (const Queue& queue : queues)
        names << queue.name;
    if (const QStringList unknown = without(edit.queue.split(',', Qt::SkipEmptyParts), names); !unknown.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("The cluster has no queue named %1.").arg(unknown.first()),
                    Tr::tr("These exist: %1").arg(names.join(", ")));
    return {};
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

QStringList hostsOfJob(const Job& job)
{
    return expandHostList(job.nodes).value_or(QStringList());
}

/// The nodes that keep the jobs from ending.
Result<QList<Node>> holdersOfJobs(const QList<Job>& jobs, const QList<Node>& nodes)
{
    QList<Node> holders;
    for (const Job& job : jobs) {
        const QStringList hosts = hostsOfJob(job);
        QList<Node> own = nodes;
        own.removeIf([&](const Node& node) { return !hosts.contains(node.name); });
        if (job.state != JobState::Completing || !std::ranges::all_of(own, &Node::responding))
            own.removeIf([](const Node& node) { return node.responding; });
        if (job.isWaiting() || own.isEmpty())
            return fail(ErrorKind::Refused,
                        Tr::tr("Job %1 is neither orphaned nor stuck, so no force is needed.").arg(job.id.text),
                        Tr::tr("Cancel or requeue it in the ordinary way, which also ends its processes."));
        own.removeIf([&](const Node& node) { return holders.contains(node); });
        holders += own;
    }
    return holders;
}

/// Such a scheduler gives up all jobs of a node that is marked as down.
Result<> addMarkingDown(const Cluster& cluster, const QList<Job>& jobs, const QList<Node>& holders, Plan& plan,
                        FactSet& facts)
{
    DECK_LET(all, facts.get(fact::jobs));
    const QHash<QString, QStringList> work = workByNode(holders, all);
    for (const Job& job : jobs) {
        if (job.state != JobState::Completing)
            return fail(ErrorKind::Refused, Tr::tr("Job %1 has not been cancelled yet.").arg(job.id.text),
                        Tr::tr("Cancel it in the ordinary way first."));
    }
    for (const Node& node : holders) {
        if (const QStringList others = without(work.value(node.name), idsOfJobs(jobs)); !others.isEmpty())
            return fail(ErrorKind::Refused,
                        Tr::tr("The only way to remove the job is to mark %1 as down, and that would also end job %2.")
                            .arg(node.name, briefList(others)),
                        Tr::tr("Take the node offline, and try again when its other jobs have ended."));
        const QString reason = node.reason.isEmpty() ? plan.id.tagged("stuck job") : node.reason;
        Change down{{kinds::nodeDown, node.name}, std::nullopt, reason};
        DECK_LET(step, makeStep(cluster, {down}));
        if (node.down)
            step.changes.first().before = node.reason;
        if (&node == &holders.last()) {
            for (const Job& job : jobs)
                step.changes << Change{
                    {kinds::jobQueued, job.id.text, byForce}, job.name + ", " + job.user, std::nullopt};
        }
        plan.steps << step;
    }
    plan.cluster = cluster.profile;
    plan.notes << Tr::tr("%1 stays down. Reboot it before you bring it online.").arg(briefList(namesOf(holders)));
    return {};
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
              .mayStart = tasksThatMayStart(jobs, ids)};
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

Result<Plan> planForce(const Cluster& cluster, JobAction action, const QStringList& ids, const Stop& stop)
{
    const JobControls& controls = cluster.scheduler->traits().jobs;
    if (!controls.forcible.contains(action))
        return fail(ErrorKind::BadInput, Tr::tr("This scheduler cannot do that by force."));
    FactSet facts = cluster.scheduler->facts(stop);
    DECK_LET(all, facts.get(fact::jobsNamed, ids));
    DECK_LET(jobs, pickVisibleJobs(cluster, all, ids, stop));
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(holders, holdersOfJobs(jobs, nodes));
    const bool requeues = action == JobAction::Requeue;
    Plan plan{.kind = OperationKind::Jobs,
              .title = Remedy{requeues ? Remedy::Action::RequeueByForce : Remedy::Action::DeleteByForce, ids}.label(),
              .warnings = {Tr::tr("This does not stop the job's processes on %1. If they still run, they keep their "
                                  "files and licences, and a second run may write to the same files.")
                               .arg(briefList(namesOf(holders)))}};
    if (controls.forcesByMarkingDown) {
        DECK_TRY(addMarkingDown(cluster, jobs, holders, plan, facts));
        return plan;
    }
    QList<Change> changes;
    for (const Job& job : std::as_const(jobs)) {
        if (requeues && !presenceOf(job, kinds::jobRun))
            return fail(ErrorKind::Refused,
                        Tr::tr("Job %1 is being deleted, so it cannot be requeued.").arg(job.id.text));
        const Kind kind = requeues ? kinds::jobRun : kinds::jobQueued;
        changes << Change{
            {kind, job.id.text, byForce}, presenceOf(job, kind).value_or(job.name + ", " + job.user), std::nullopt};
    }
    return makePlan(cluster, changes, plan);
}

} // namespace deck
