#include "procedures/JobActions.h"

#include "changes/JobPresence.h"
#include "core/HostList.h"

#include <QRegularExpression>
#include <QSet>

namespace deck {
namespace {

Result<QList<Change>> holdChanges(const Cluster& cluster, const QList<Job>& jobs, bool hold, const Stop& stop)
{
    const QStringList kinds = cluster.scheduler->jobControls().holdKinds;
    QList<Setting> settings;
    for (const Job& job : jobs) {
        // Slurm keeps one hold, and a second would replace whoever's it is.
        const bool isHeldAlready = hold && job.held && kinds.size() == 1;
        for (const QString& kind :
             job.isWaiting() && !isHeldAlready ? kinds.first(hold ? 1 : kinds.size()) : QStringList())
            settings << Setting{Aspect::JobHeld, job.id.text, kind};
    }
    DECK_LET(seen, cluster.observe(settings, stop));
    QList<Change> changes;
    for (const Setting& setting : settings) {
        if (const SettingValue now = seen.value(setting).value; seen.contains(setting) && now.has_value() != hold)
            changes << Change{setting, now, hold ? SettingValue(heldByAdministrator) : std::nullopt};
    }
    return changes;
}

QList<Change> endingChanges(const QList<Job>& jobs, Aspect aspect)
{
    QList<Change> changes;
    for (const Job& job : jobs) {
        if (const SettingValue now = presenceOf(job, aspect))
            changes << Change{{aspect, job.id.text}, now, std::nullopt};
    }
    return changes;
}

/// The plan's title, and the note on the jobs that it passes over.
std::pair<QString, QString> wordsFor(JobAction action)
{
    switch (action) {
    case JobAction::Hold: return {Tr::tr("Hold %1"), Tr::tr("Not waiting, or held already, so left alone: %1")};
    case JobAction::Release:
        return {Tr::tr("Release %1"), Tr::tr("Not held by a person, so left alone: %1. Errors are cleared apart.")};
    case JobAction::Requeue: return {Tr::tr("Requeue %1"), Tr::tr("Not running, so left alone: %1")};
    case JobAction::Cancel: break;
    }
    return {Tr::tr("Cancel %1"), Tr::tr("Ending already: %1")};
}

void addStakes(Plan& plan, QList<Job> jobs, const QList<Change>& changes, bool endsRuns)
{
    const QStringList objects = objectsOf(changes);
    const QSet<QString> changed(objects.begin(), objects.end());
    jobs.removeIf([&](const Job& job) {
        return !changed.contains(job.id.text) && !changed.contains(job.array.value_or(job.id).text);
    });
    if (jobs.isEmpty())
        return;
    QStringList owners;
    int running = 0;
    Seconds work{};
    for (const Job& job : jobs) {
        owners << job.user;
        running += presenceOf(job, Aspect::JobRun) ? 1 : 0;
        work += job.runTime * job.cores;
    }
    plan.notes << Tr::tr("%Ln job(s) of %1.", nullptr, static_cast<int>(jobs.size())).arg(briefList(owners));
    if (endsRuns && running > 0)
        plan.warnings << Tr::tr("This ends %Ln running job(s), with %L1 core-hours of work so far.", nullptr, running)
                             .arg(std::chrono::duration<double, std::ratio<3600>>(work).count(), 0, 'f', 1);
}

/// "7_[1-9:2%4]" is a range on Slurm, while "7[3]" is one task on Moab.
QStringList idsMeantBy(const QString& id)
{
    constexpr qsizetype mostTasks = 4'000'000;
    static const QRegularExpression form(R"(\A(\d+)_\[([\d,:-]+)(%\d+)?\]\z)");
    QStringList ids{id};
    const auto match = form.match(id);
    if (!match.hasMatch())
        return id.contains("_[") ? ids + expandHostList(id).value_or(QStringList()) : ids;
    for (const TaskRange& range : parseTaskRanges(match.capturedView(2))) {
        for (int task = range.first; task <= range.last && ids.size() <= mostTasks; task += range.step)
            ids << match.captured(1) + '_' + QString::number(task);
    }
    return ids;
}

} // namespace

Result<QList<Job>> pickJobs(const QList<Job>& all, const QStringList& ids)
{
    if (ids.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("No jobs were named."));
    QSet<QString> wanted;
    for (const QString& id : ids) {
        const QStringList meant = idsMeantBy(id);
        wanted.unite({meant.begin(), meant.end()});
    }
    QList<Job> picked;
    QSet<QString> found;
    for (const Job& job : all) {
        const QString array = job.array.value_or(job.id).text;
        const bool isWhole = wanted.contains(job.id.text) || wanted.contains(array);
        for (const Job& task : isWhole || job.array ? expandArrays({job}) : QList<Job>()) {
            if (isWhole || wanted.contains(task.id.text)) {
                picked << task;
                found << task.id.text << job.id.text << array;
            }
        }
    }
    QStringList unknown = ids;
    unknown.removeIf([&](const QString& id) {
        return std::ranges::any_of(idsMeantBy(id), [&](const QString& meant) { return found.contains(meant); });
    });
    if (!unknown.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("No job %1 is in the queue.").arg(briefList(unknown)));
    return picked;
}

Result<Plan> planJobAction(const Cluster& cluster, JobAction action, const QStringList& ids, const Stop& stop)
{
    if (const QString lack = cluster.scheduler->lacks(Feature::Requeue);
        action == JobAction::Requeue && !lack.isEmpty())
        return fail(ErrorKind::BadInput, lack);
    DECK_LET(all, cluster.scheduler->jobs(stop));
    DECK_LET(jobs, pickJobs(all, ids));
    const bool endsRuns = action == JobAction::Requeue || action == JobAction::Cancel;
    DECK_LET(changes, endsRuns ? endingChanges(jobs, action == JobAction::Cancel ? Aspect::JobQueued : Aspect::JobRun)
                               : holdChanges(cluster, jobs, action == JobAction::Hold, stop));
    // A waiting job that starts after the preview has work to lose, of which the plan did not warn.
    for (const Job& job : action == JobAction::Cancel ? jobs : QList<Job>())
        changes << Change::holding({Aspect::JobRun, job.id.text}, presenceOf(job, Aspect::JobRun));

    const auto [title, passedOver] = wordsFor(action);
    Plan plan{.kind = OperationKind::Jobs, .title = title.arg(briefList(ids))};
    addStakes(plan, jobs, changes, endsRuns);
    if (const QStringList others = without(idsOfJobs(jobs), objectsOf(changes)); !others.isEmpty())
        plan.notes << passedOver.arg(briefList(others));
    return makePlan(cluster, changes, plan);
}

Result<Plan> planPriority(const Cluster& cluster, const QStringList& ids, int value, const Stop& stop)
{
    const std::optional<PriorityScale> scale = cluster.scheduler->jobControls().priority;
    if (!scale)
        return fail(ErrorKind::BadInput, cluster.scheduler->lacks(Feature::Priority));
    if (value < scale->least || value > scale->most)
        return fail(ErrorKind::BadInput,
                    Tr::tr("The value must be from %L1 to %L2.").arg(scale->least).arg(scale->most), scale->help);
    DECK_LET(all, cluster.scheduler->jobs(stop));
    DECK_LET(jobs, pickJobs(all, ids));
    const QStringList objects = scale->isOfWholeArray ? idsOfWholeJobs(jobs) : idsOfJobs(jobs);
    QList<Setting> settings;
    for (const QString& id : objects)
        settings << Setting{scale->aspect, id};
    DECK_LET(seen, cluster.observe(settings, stop));
    QList<Change> changes;
    for (const Setting& setting : settings) {
        if (const SettingValue now = seen.value(setting).value)
            changes << Change{setting, now, QString::number(value)};
    }
    Plan plan{.kind = OperationKind::Jobs,
              .title = Tr::tr("Change the priority of %1").arg(briefList(ids)),
              .notes = {scale->help}};
    addStakes(plan, jobs, changes, false);
    if (const QStringList others = without(objects, objectsOf(changes)); !others.isEmpty())
        plan.notes << Tr::tr("Not waiting, so left alone: %1").arg(briefList(others));
    return makePlan(cluster, changes, plan);
}

Result<Plan> planQueueSwitch(const Cluster& cluster, QStringList names, bool open, const Stop& stop)
{
    names.removeDuplicates();
    if (const QString lack = cluster.scheduler->lacks(Feature::QueueSwitch); !lack.isEmpty())
        return fail(ErrorKind::BadInput, lack);
    DECK_LET(queues, cluster.scheduler->queues(stop));
    Plan plan{.kind = OperationKind::QueueSwitch,
              .title = (open ? Tr::tr("Open %1") : Tr::tr("Close %1")).arg(names.join(", "))};
    QList<Change> changes;
    for (const QString& name : std::as_const(names)) {
        const auto queue = std::ranges::find(queues, name, &Queue::name);
        if (queue == queues.end())
            return fail(ErrorKind::BadInput, Tr::tr("The cluster has no queue named %1.").arg(name));
        const QList<Change> own = cluster.scheduler->changesToSwitch(*queue, open);
        changes += own;
        if (own.isEmpty())
            plan.notes
                << (open ? Tr::tr("%1 is open already.") : Tr::tr("%1 is not open, and is left as it is.")).arg(name);
        else if (!open)
            plan.notes << (queue->instances.isEmpty()
                               ? Tr::tr("%1 will accept no new jobs. Those that it has stay in it.")
                               : Tr::tr("%1 will start no jobs. Those that are running go on."))
                              .arg(name);
        else if (!queue->instances.isEmpty() && own.size() < queue->instances.size())
            plan.warnings << Tr::tr("Only some instances of %1 are disabled. Somebody may have taken their hosts "
                                    "offline on purpose.")
                                 .arg(name);
    }
    return makePlan(cluster, changes, plan);
}

} // namespace deck
