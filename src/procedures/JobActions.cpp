#include "procedures/JobActions.h"

#include "base/HostList.h"
#include "changes/JobPresence.h"
#include "model/Dependencies.h"

#include <QSet>

namespace deck {
namespace {

QSet<QString> allMeantBy(const QStringList& ids, const JobControls& controls)
{
    QSet<QString> all;
    for (const QString& id : ids) {
        const QStringList meant = controls.idsMeantBy(id);
        all.unite({meant.begin(), meant.end()});
    }
    return all;
}

/// The arrays and heterogeneous jobs of `jobs` that are named as a whole.
QSet<QString> wholesAmong(const QList<Job>& jobs, const QStringList& ids, const JobControls& controls)
{
    QSet<QString> wholes;
    for (const Job& job : jobs) {
        if (job.whole() != job.id)
            wholes << job.whole().text;
    }
    return wholes.intersect(allMeantBy(ids, controls));
}

/// The present values of a kind of setting, for each of these jobs that has it. Only waiting jobs do.
Result<QList<Change>> holdingsOf(const Cluster& cluster, const QStringList& ids, Kind kind, const Stop& stop)
{
    const QStringList attributes =
        kind == kinds::jobHeld ? cluster.scheduler->traits().jobs.holdKinds : QStringList{QString()};
    QList<Setting> settings;
    for (const QString& attribute : attributes) {
        for (const QString& id : ids)
            settings << Setting{kind, id, attribute};
    }
    DECK_LET(seen, cluster.observe(settings, stop));
    QList<Change> holdings;
    for (const Setting& setting : settings) {
        if (seen.contains(setting))
            holdings << Change::holding(setting, seen[setting].value);
    }
    return holdings;
}

QStringList holdableIds(const Cluster& cluster, const QList<Job>& jobs)
{
    return cluster.scheduler->traits().jobs.holdsWholeArrays ? idsOfWholeJobs(jobs) : idsOfJobs(jobs);
}

Result<QList<Change>> holdChanges(const Cluster& cluster, QList<Job> jobs, const Stop& stop)
{
    const QStringList kinds = cluster.scheduler->traits().jobs.holdKinds;
    DECK_LET(asOwner, actsAsOwner(cluster, jobs, stop));
    // Where a job has only one hold, a second would replace whoever's it is, or have no effect.
    jobs.removeIf([&](const Job& job) { return job.held && kinds.size() == 1; });
    DECK_LET(changes, holdingsOf(cluster, holdableIds(cluster, jobs), kinds::jobHeld, stop));
    const QString kind = asOwner && kinds.contains(heldByUser) ? heldByUser : changes.value(0).setting.attribute;
    changes.removeIf([&](const Change& change) { return change.setting.attribute != kind || change.before; });
    for (Change& change : changes)
        change.after = asOwner ? heldByUser : heldByAdministrator;
    return changes;
}

Result<QList<Change>> releaseChanges(const Cluster& cluster, const QList<Job>& jobs, const Stop& stop)
{
    DECK_LET(holdings, holdingsOf(cluster, holdableIds(cluster, jobs), kinds::jobHeld, stop));
    QList<Change> changes;
    for (const Change& holding : holdings) {
        if (holding.before)
            changes << Change{holding.setting, holding.before, std::nullopt};
    }
    return changes;
}

/// A job that the scheduler holds after an error cannot get a second hold. The journal notes that it is wanted.
Result<> adoptErrorHolds(const Cluster& cluster, QList<Job> jobs, Plan& plan, const Stop& stop)
{
    jobs.removeIf([](const Job& job) { return !job.held; });
    if (jobs.isEmpty() || cluster.scheduler->traits().jobs.holdKinds.size() > 1)
        return {};
    DECK_LET(errors, holdingsOf(cluster, idsOfJobs(jobs), kinds::jobError, stop));
    errors.removeIf([](const Change& error) { return !error.before; });
    for (const Change& error : errors)
        plan.handovers.append({.change = error});
    plan.assumptions += errors;
    if (!errors.isEmpty())
        plan.notes << Tr::tr("The scheduler already holds job %1 after an error, and cannot add a second hold. From "
                             "now on, “clear all” on %2 skips that job.")
                          .arg(briefList(objectsOf(errors)), cluster.profile.name);
    return {};
}

/// Ends what adoptErrorHolds() noted.
Result<> dropErrorHolds(const Cluster& cluster, const QList<Job>& jobs, Plan& plan)
{
    DECK_LET(lastChanges, cluster.journal().lastChanges(cluster.profile.id, kinds::jobError));
    for (const Job& job : jobs) {
        const Setting error{kinds::jobError, job.id.text};
        if (const LastChange last = lastChanges.value(error); last.kind == OperationKind::Jobs && last.value)
            plan.handovers.append({last.operation, {error}});
    }
    return {};
}

QList<Change> cancelChanges(const QList<Job>& jobs, const QSet<QString>& wholes)
{
    QList<Change> changes;
    QSet<QString> listed;
    for (const Job& job : jobs) {
        const SettingValue presence = presenceOf(job, kinds::jobQueued);
        const bool isOfWhole = wholes.contains(job.whole().text);
        if (presence && !isOfWhole) {
            changes << Change{{kinds::jobQueued, job.id.text}, presence, std::nullopt};
        } else if (presence && !listed.contains(job.whole().text)) {
            changes << Change{{kinds::jobQueued, job.whole().text}, presenceOfWhole(job), std::nullopt};
            listed << job.whole().text;
        }
        // A waiting job that starts after the preview has work to lose, of which the plan did not warn.
        if (!isOfWhole || !job.array)
            changes << Change::holding({kinds::jobRun, job.id.text}, presenceOf(job, kinds::jobRun));
    }
    return changes;
}

Result<QList<Change>> requeueChanges(const Cluster& cluster, QList<Job> jobs, const Stop& stop)
{
    jobs.removeIf([](const Job& job) { return !presenceOf(job, kinds::jobRun); });
    DECK_LET(refused, jobs.isEmpty() ? QStringList() : cluster.scheduler->read(fact::notRerunnable, jobs, stop));
    if (!refused.isEmpty())
        return fail(ErrorKind::Refused,
                    Tr::tr("The scheduler would not requeue job %1, which is not marked as rerunnable.")
                        .arg(briefList(refused)),
                    Tr::tr("If the job is safe to run twice, its owner can mark it as rerunnable. The owner can also "
                           "cancel the job and submit it again."));
    QList<Change> changes;
    for (const Job& job : jobs)
        changes << Change{{kinds::jobRun, job.id.text}, presenceOf(job, kinds::jobRun), std::nullopt};
    return changes;
}

Result<QList<Change>> changesFor(const Cluster& cluster, JobAction action, const QList<Job>& jobs,
                                 const QStringList& ids, const Stop& stop)
{
    if (action == JobAction::Requeue)
        return requeueChanges(cluster, jobs, stop);
    if (action == JobAction::Cancel)
        return cancelChanges(jobs, wholesAmong(jobs, ids, cluster.scheduler->traits().jobs));
    return action == JobAction::Hold ? holdChanges(cluster, jobs, stop) : releaseChanges(cluster, jobs, stop);
}

/// Those of the jobs that none of the changes is about.
QStringList passedOverBy(const QList<Change>& changes, const QList<Job>& jobs)
{
    QSet<QString> changed;
    for (const Change& change : changes) {
        if (change.before != change.after)
            changed << change.setting.object;
    }
    QStringList ids;
    for (const Job& job : jobs) {
        if (!changed.contains(job.id.text) && !changed.contains(job.whole().text))
            ids << job.id.text;
    }
    return ids;
}

/// The plan's title, and the note on the jobs that it passes over.
std::pair<QString, QString> wordsFor(JobAction action)
{
    switch (action) {
    case JobAction::Hold:
        return {Tr::tr("Hold %1"),
                Tr::tr("These jobs are skipped, because they are not waiting or are already held: %1")};
    case JobAction::Release:
        return {Tr::tr("Release %1"), Tr::tr("These jobs are skipped, because no person has put them on hold: %1")};
    case JobAction::Requeue:
        return {Tr::tr("Requeue %1"), Tr::tr("These jobs are skipped, because they are not running: %1")};
    case JobAction::Cancel: break;
    }
    return {Tr::tr("Cancel %1"), Tr::tr("These jobs are already ending: %1")};
}

void addStakes(Plan& plan, QList<Job> jobs, const QList<Change>& changes, bool endsRuns)
{
    const QStringList others = passedOverBy(changes, jobs);
    const QSet<QString> unchanged(others.begin(), others.end());
    jobs.removeIf([&](const Job& job) { return unchanged.contains(job.id.text) || (!endsRuns && !job.isWaiting()); });
    if (jobs.isEmpty())
        return;
    QStringList owners;
    int running = 0;
    Seconds work{};
    for (const Job& job : jobs) {
        owners << job.user;
        running += presenceOf(job, kinds::jobRun) ? 1 : 0;
        work += job.runTime * job.cores;
    }
    plan.notes << Tr::tr("%Ln job(s) of %1.", nullptr, static_cast<int>(jobs.size())).arg(briefList(owners));
    if (endsRuns && running > 0)
        plan.warnings << Tr::tr("This ends %Ln running job(s), with %L1 core-hours of work so far.", nullptr, running)
                             .arg(std::chrono::duration<double, std::ratio<3600>>(work).count(), 0, 'f', 1);
}

} // namespace

Result<QList<Job>> pickJobs(const QList<Job>& all, const QStringList& ids, const JobControls& controls)
{
    if (ids.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("No jobs were named."));
    const QSet<QString> wanted = allMeantBy(ids, controls);
    QList<Job> picked;
    QSet<QString> found;
    for (const Job& job : all) {
        const QString array = job.whole().text;
        const bool isWhole = wanted.contains(job.id.text) || wanted.contains(array);
        if (!isWhole && !job.array)
            continue;
        for (const Job& task : expandArrays({job})) {
            if (isWhole || wanted.contains(task.id.text)) {
                picked << task;
                found << task.id.text << job.id.text << array;
            }
        }
    }
    QStringList unknown = ids;
    unknown.removeIf([&](const QString& id) {
        return std::ranges::any_of(controls.idsMeantBy(id),
                                   [&](const QString& meant) { return found.contains(meant); });
    });
    if (!unknown.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Job %1 is not in the queue.").arg(briefList(unknown)));
    return picked;
}

QSet<QString> tasksThatMayStart(const QList<Job>& jobs, const QStringList& ids, const JobControls& controls)
{
    const QSet<QString> wholes = wholesAmong(jobs, ids, controls);
    QSet<QString> tasks;
    for (const Job& job : jobs) {
        if (job.array && job.isWaiting() && wholes.contains(job.array->text))
            tasks << job.id.text;
    }
    return tasks;
}

Result<QList<Job>> pickVisibleJobs(const Cluster& cluster, const QList<Job>& all, const QStringList& ids,
                                   const Stop& stop)
{
    Result<QList<Job>> picked = pickJobs(all, ids, cluster.scheduler->traits().jobs);
    if (!picked)
        picked.error().advice = cluster.scheduler->read(fact::blindSpot, stop).value_or(QString());
    return picked;
}

Result<bool> actsAsOwner(const Cluster& cluster, const QList<Job>& jobs, const Stop& stop)
{
    const auto isOfSameUser = [&](const Job& job) { return job.user == jobs.first().user; };
    if (cluster.profile.sudo || !std::ranges::all_of(jobs, isOfSameUser))
        return false;
    DECK_LET(account, cluster.scheduler->read(fact::account, stop));
    return account.mayChange == false && account.user == jobs.first().user;
}

Result<QStringList> warningsOnDependents(const Cluster& cluster, const QList<Job>& jobs, const Stop& stop)
{
    // A flood of jobs, which is too large to list, must still be open to cancellation.
    const Result<QList<Job>> all = cluster.scheduler->jobs(stop);
    if (all.failedWith(ErrorKind::Cancelled))
        return fail(all.error());
    if (!all)
        return QStringList{Tr::tr("Not checked: whether other jobs depend on these. %1").arg(all.error().message)};
    const QStringList ids = without(idsOfWholeJobs(dependentsOf(jobs, *all)), idsOfWholeJobs(jobs));
    if (ids.isEmpty())
        return QStringList();
    return QStringList{Tr::tr("These jobs depend on a job that this plan deletes, directly or through other jobs: %1. "
                              "The scheduler may delete them too, start them, or leave them waiting for ever.")
                           .arg(briefList(ids))};
}

Result<Plan> planJobAction(const Cluster& cluster, JobAction action, const QStringList& ids, const Stop& stop)
{
    if (const QString lack = cluster.scheduler->lacks(Feature::Requeue);
        action == JobAction::Requeue && !lack.isEmpty())
        return fail(ErrorKind::BadInput, lack);
    const JobControls& controls = cluster.scheduler->traits().jobs;
    DECK_LET(all, cluster.scheduler->read(fact::jobsNamed, ids, stop));
    DECK_LET(named, pickVisibleJobs(cluster, all, ids, stop));
    DECK_LET(meant, controls.withWhatGoesAlong ? controls.withWhatGoesAlong(named, ids, action) : ids);
    DECK_LET(jobs, pickJobs(all, meant, controls));
    DECK_LET(changes, changesFor(cluster, action, jobs, meant, stop));

    const auto [title, passedOver] = wordsFor(action);
    Plan plan{.kind = OperationKind::Jobs, .title = title.arg(briefList(ids))};
    addStakes(plan, jobs, changes, action == JobAction::Requeue || action == JobAction::Cancel);
    if (action == JobAction::Hold || action == JobAction::Release)
        plan.mayStart = tasksThatMayStart(jobs, meant, controls);
    if (action == JobAction::Hold)
        DECK_TRY(adoptErrorHolds(cluster, jobs, plan, stop));
    else if (action == JobAction::Release)
        DECK_TRY(dropErrorHolds(cluster, jobs, plan));
    DECK_LET(ofDependents, action == JobAction::Cancel ? warningsOnDependents(cluster, jobs, stop) : QStringList());
    plan.warnings += ofDependents;
    QStringList components;
    for (const Job& job : jobs) {
        if (!job.array && job.whole() != job.id)
            components << job.id.text;
    }
    if (!without(components, ids).isEmpty())
        plan.warnings << Tr::tr("The components of a heterogeneous job belong together, so this action applies to all "
                                "of these jobs: %1")
                             .arg(components.join(", "));
    const QSet<QString> wholes = wholesAmong(jobs, meant, controls);
    if (std::ranges::any_of(jobs, [&](const Job& job) { return job.array && wholes.contains(job.array->text); }) &&
        action == JobAction::Cancel)
        plan.notes << Tr::tr("An array is cancelled as a whole, with the tasks that start in the meantime.");
    if (const QStringList others = without(passedOverBy(changes, jobs), objectsOf(plan.assumptions)); !others.isEmpty())
        plan.notes << passedOver.arg(briefList(others));
    if (action == JobAction::Release && std::ranges::count(jobs, JobState::Error, &Job::state) > 0)
        plan.notes << Tr::tr("To clear an error, use “errors clear”, or Clear Job Errors in the console.");
    return makePlan(cluster, changes, plan);
}

Result<Plan> planPriority(const Cluster& cluster, const QStringList& ids, int value, const Stop& stop)
{
    const std::optional<PriorityScale> scale = cluster.scheduler->traits().jobs.priority;
    if (!scale)
        return fail(ErrorKind::BadInput, cluster.scheduler->lacks(Feature::Priority));
    if (value < scale->least || value > scale->most)
        return fail(ErrorKind::BadInput,
                    Tr::tr("The value must be from %L1 to %L2.").arg(scale->least).arg(scale->most), scale->help);
    DECK_LET(all, cluster.scheduler->read(fact::jobsNamed, ids, stop));
    DECK_LET(jobs, pickVisibleJobs(cluster, all, ids, stop));
    const QStringList objects = scale->isOfWholeArray ? idsOfWholeJobs(jobs) : idsOfJobs(jobs);
    DECK_LET(changes, holdingsOf(cluster, objects, scale->kind, stop));
    for (Change& change : changes)
        change.after = QString::number(value);
    Plan plan{.kind = OperationKind::Jobs,
              .title = Tr::tr("Change the priority of job %1").arg(briefList(scale->isOfWholeArray ? objects : ids)),
              .notes = {scale->help}};
    plan.mayStart = tasksThatMayStart(jobs, ids, cluster.scheduler->traits().jobs);
    DECK_LET(isOwner, actsAsOwner(cluster, jobs, stop));
    if (isOwner)
        plan.warnings << Tr::tr(
            "This account can only lower a job's priority. It takes an administrator to undo that.");
    addStakes(plan, jobs, changes, false);
    if (const QStringList others = passedOverBy(changes, jobs); !others.isEmpty())
        plan.notes << Tr::tr("These jobs are skipped, because they are not waiting or already have that priority: %1")
                          .arg(briefList(others));
    return makePlan(cluster, changes, plan);
}

} // namespace deck
