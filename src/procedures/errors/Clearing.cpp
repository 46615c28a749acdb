#include "procedures/errors/Clearing.h"

#include "base/HostList.h"
#include "base/Text.h"

#include <QRegularExpression>

namespace deck::errors {
namespace {

// A start that is going to fail shows as running for a moment, so success must last this long.
constexpr Seconds provingTime = 3s;

/// The array of a task, or the queue of an instance.
QString parentOf(const QString& subject)
{
    static const QRegularExpression child(R"(@.*$|(?<=\d)([._]\d+)+$)");
    static const QRegularExpression index(R"(\[\d+\]$)");
    return QString(subject).remove(child).replace(index, "[]");
}

/// Looks up how the jobs ended that have left the queue.
Result<> addEnds(Aftermath& aftermath, const Cluster& cluster, const QDateTime& since, const Stop& stop)
{
    if (aftermath.gone.isEmpty())
        return {};
    // A cluster may keep no accounting, and this account may be unable to read it.
    const auto finished = cluster.scheduler->read(fact::finishedJobs, since, stop).value_or(std::nullopt);
    aftermath.hasAccounting = finished.has_value();
    QHash<QString, FinishedJob> lastRuns;
    const Accounting accounting = finished.value_or(Accounting());
    for (const FinishedJob& job : accounting.jobs) {
        if (job.ended >= since && job.ended >= lastRuns.value(job.id.text).ended)
            lastRuns[job.id.text] = job;
    }
    QHash<QString, QList<FinishedJob>> runsBySubject;
    for (const QString& id : sortedNaturally(lastRuns.keys())) {
        runsBySubject[id] << lastRuns[id];
        if (parentOf(id) != id)
            runsBySubject[parentOf(id)] << lastRuns[id];
    }
    for (const QString& id : std::as_const(aftermath.gone)) {
        const QList<FinishedJob> runs = runsBySubject.value(id);
        aftermath.ended += runs;
        if (std::ranges::count(runs, JobState::Failed, &FinishedJob::state) > 0)
            aftermath.failedAgain << id;
    }
    aftermath.gone = without(aftermath.gone, runsBySubject.keys());
    aftermath.ran = without(aftermath.ran, aftermath.failedAgain);
    return {};
}

Result<Aftermath> look(const Cluster& cluster, const QList<Setting>& settings, const QDateTime& since, const Stop& stop)
{
    // In this order, so that a job which fails between the two reads is seen to have failed.
    DECK_LET(jobs, cluster.scheduler->jobs(stop));
    DECK_LET(faults, cluster.observe(settings, stop));
    QSet<QString> present;
    QSet<QString> queued;
    QSet<QString> arrays;
    QSet<QString> begun;
    for (const Job& job : expandArrays(jobs)) {
        present << job.id.text;
        if (job.isWaiting())
            queued << job.id.text;
        if (job.array)
            arrays << job.array->text;
        if (job.array && !job.isWaiting())
            begun << job.array->text;
    }
    // Some schedulers put a whole array in error.
    queued += arrays - begun;

    Aftermath aftermath{.hasWorkToDo = std::ranges::any_of(
                            jobs, [](const Job& job) { return job.state == JobState::Pending && !job.held; })};
    for (const Setting& setting : settings) {
        if (faults.value(setting).value)
            aftermath.failedAgain << setting.object;
        else if (!setting.isOfJob())
            aftermath.open << setting.object;
        else
            (queued.contains(setting.object) ? aftermath.waiting : aftermath.ran) << setting.object;
    }
    for (const QString& id : std::as_const(aftermath.ran)) {
        // HPC Pack lists a job, and not its tasks.
        if (!present.contains(id) && !arrays.contains(id) && !present.contains(parentOf(id)))
            aftermath.gone << id;
    }
    DECK_TRY(addEnds(aftermath, cluster, since, stop));
    return aftermath;
}

} // namespace

QStringList allSubjects(const QList<FaultGroup>& groups)
{
    QStringList subjects;
    for (const FaultGroup& group : groups) {
        if (!group.isClearedOnlyIfPicked())
            subjects += group.subjects();
    }
    return subjects;
}

Result<QStringList> pickSubjects(const Cluster& cluster, const QList<FaultGroup>& groups, const QStringList& names,
                                 const Stop& stop)
{
    const auto meaningsOf = [&](const QString& name) {
        const bool isOfJob = !name.isEmpty() && name.front().isDigit();
        return QStringList{name} + (isOfJob ? cluster.scheduler->traits().jobs.idsMeantBy(name) : QStringList());
    };
    DECK_LET(unknown, expandJobList(names.join(',')));
    QSet<QString> wanted;
    for (const QString& name : std::as_const(unknown)) {
        for (const QString& id : meaningsOf(name))
            wanted << id;
    }
    // An array's id stands for its tasks in error if it has any, and then not for those that somebody holds.
    QSet<QString> withErrors;
    for (const QString& subject : allSubjects(groups))
        withErrors << parentOf(subject);
    QStringList picked;
    QSet<QString> known;
    for (const FaultGroup& group : groups) {
        for (const QString& subject : group.subjects()) {
            known << subject << parentOf(subject);
            const bool isSpared = group.isClearedOnlyIfPicked() && withErrors.contains(parentOf(subject));
            if (wanted.contains(subject) || (wanted.contains(parentOf(subject)) && !isSpared))
                picked << subject;
        }
    }
    const auto isKnown = [&](const QString& name) {
        return std::ranges::any_of(meaningsOf(name), [&](const QString& id) { return known.contains(id); });
    };
    unknown.removeIf(isKnown);
    DECK_LET(jobs, unknown.isEmpty() ? QList<Job>() : cluster.scheduler->jobs(stop));
    for (const Job& job : expandArrays(jobs))
        known << job.id.text << parentOf(job.id.text);
    unknown.removeIf(isKnown);
    if (!unknown.isEmpty())
        return fail(ErrorKind::BadInput,
                    Tr::tr("%1 is neither a job nor a queue in an error state.").arg(briefList(unknown)));
    return picked;
}

Result<Plan> planClearing(const Cluster& cluster, const QList<FaultGroup>& groups, const QStringList& subjects)
{
    const QSet<QString> picked(subjects.begin(), subjects.end());
    Plan plan{.kind = OperationKind::ClearErrors,
              .title = subjects.isEmpty() ? Tr::tr("Clear nothing") : Tr::tr("Clear %1").arg(briefList(subjects))};
    const QStringList ordinary = allSubjects(groups);
    const QSet<QString> inError(ordinary.begin(), ordinary.end());
    QList<Change> changes;
    QStringList left;
    for (const FaultGroup& group : groups) {
        QStringList ids;
        for (const Fault& fault : group.faults) {
            // Naming a job that is in error must not lift its owner's hold as well.
            const bool isCleared = picked.contains(fault.subject()) &&
                                   !(group.isClearedOnlyIfPicked() && inError.contains(fault.subject()));
            (isCleared ? ids : left) << fault.subject();
            if (isCleared)
                changes << fault.clearing;
        }
        if (ids.isEmpty())
            continue;
        const QString line = (briefList(ids) + ": " + group.summary() + ". " + group.finding).trimmed();
        (group.check == CauseCheck::StillHolds ? plan.warnings : plan.notes) << line;
    }
    if (!left.isEmpty())
        plan.notes << Tr::tr("Not selected, so not cleared: %1").arg(briefList(left));

    // Queues before jobs, which need somewhere to run; and tasks in order, so that they fold into ranges.
    std::ranges::stable_sort(changes, [](const Change& a, const Change& b) {
        if (a.setting.isOfJob() != b.setting.isOfJob())
            return b.setting.isOfJob();
        return naturalLess(a.setting.object, b.setting.object);
    });
    return makePlan(cluster, changes, plan);
}

QStringList Aftermath::lines() const
{
    QStringList text;
    const auto add = [&](const QString& sentence, const QStringList& ids) {
        if (!ids.isEmpty())
            text << sentence.arg(QLocale().toString(ids.size()), briefList(ids));
    };
    QMap<QString, QStringList> byEnd;
    QStringList over = gone;
    for (const FinishedJob& job : ended) {
        QString end = label(job.state);
        if (job.state == JobState::Failed)
            end =
                Tr::tr("Ran and failed with %1")
                    .arg(job.ending.isEmpty() ? Tr::tr("exit status %1").arg(job.exitStatus.value_or(0)) : job.ending);
        byEnd[end] << job.id.text;
        over << job.id.text << parentOf(job.id.text);
    }
    add(Tr::tr("Running (%1): %2"), without(ran, over));
    for (const auto& [end, ids] : byEnd.asKeyValueRange())
        add(end + " (%1): %2", ids);
    add(Tr::tr("No longer in the queue, with no result in the accounting (%1): %2"), gone);
    add(Tr::tr("Still waiting (%1): %2"), waiting);
    add(Tr::tr("Queues no longer in error (%1): %2"), open);
    add(Tr::tr("Failed again (%1): %2"), without(failedAgain, over));
    return text;
}

Result<Aftermath> watch(const Cluster& cluster, const Plan& plan, Seconds duration,
                        const std::function<void(const Aftermath&)>& show, const Stop& stop)
{
    QList<Setting> watched;
    for (const Change& change : plan.everyChange()) {
        if (change.setting.isOfJob() || change.setting.kind == kinds::queueError)
            watched << Setting{change.setting.isOfJob() ? kinds::jobError : kinds::queueError, change.setting.object};
    }
    if (watched.isEmpty())
        return Aftermath();

    // By the cluster's clock. The failure before the clearing is in the accounting too.
    DECK_LET(record, cluster.journal().find(plan.id));
    DECK_LET(clock, cluster.scheduler->read(fact::clock, {}));
    const QDateTime since = clock.time.addSecs(-record.started.secsTo(cluster.clock.now()) - 1);
    const Milliseconds deadline = cluster.clock.elapsed() + duration;
    Milliseconds lastStart = cluster.clock.elapsed();
    Aftermath latest;
    while (true) {
        const Milliseconds began = cluster.clock.elapsed();
        DECK_LET(seen, look(cluster, watched, since, {}));
        const Milliseconds now = cluster.clock.elapsed();
        if (!without(seen.ran, latest.ran).isEmpty() || (!seen.open.isEmpty() && seen.hasWorkToDo))
            lastStart = now;
        latest = seen;
        show(latest);
        const bool settled = latest.waiting.isEmpty() && (latest.gone.isEmpty() || !latest.hasAccounting) &&
                             ((latest.ran + latest.open).isEmpty() || now - lastStart >= provingTime);
        if (settled || now >= deadline || !cluster.clock.sleep(std::max<Milliseconds>(1s, 2 * (now - began)), stop))
            return latest;
    }
}

} // namespace deck::errors
