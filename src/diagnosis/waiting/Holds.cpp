#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/waiting/Causes.h"

namespace deck::waiting {
namespace {

QStringList textsOfIds(const QList<JobId>& ids)
{
    QStringList texts;
    for (const JobId& id : ids)
        texts << id.text;
    return texts;
}

/// It builds on the job's `fault`, if the scheduler has marked one.
Finding failedDependency(const WaitEvidence& evidence, const std::optional<Finding>& fault)
{
    const Job& job = evidence.job;
    const QStringList failed = textsOfIds(evidence.needs.failedPrerequisites);
    Finding never = fault.value_or(Finding{.rule = rule::whyDependency, .subjects = failed});
    never.severity = Severity::Error;
    never.summary = Tr::tr("Job %1 can never start: it depends on job %2, which did not end as required (%3).")
                        .arg(job.id.text, failed.join(", "), job.spec->dependency);
    never.advice = Tr::tr("Waiting will not help. The owner can cancel the job, or drop the dependency.");
    never.forOwner = Tr::tr("Job %1 can never start: it depends on job %2, which did not end in the way that you asked "
                            "for. You can cancel job %1, or remove its dependency.")
                         .arg(job.id.text, failed.join(", "));
    return never;
}

QStringList statesOfPrerequisites(const WaitEvidence& evidence, const Snapshot& snapshot)
{
    QStringList lines;
    for (const JobId& id : evidence.needs.prerequisites) {
        const std::optional<Job> other = findJob(snapshot.jobs, id);
        lines << (!other ? Tr::tr("Job %1 has left the queue.").arg(id.text)
                         : Tr::tr("Job %1 of %2: %3")
                               .arg(id.text, other->user, (stateText(*other) + ' ' + other->reason).trimmed()));
    }
    const QString& dependency = evidence.job.spec->dependency;
    const auto isNamed = [&](const JobId& id) { return dependency.isEmpty() || dependency.contains(id.text); };
    if (dependency.contains('?'))
        lines << Tr::tr("Only one of these dependencies must be met: %1").arg(QString(dependency).replace('?', ", "));
    else if (!std::ranges::all_of(evidence.needs.prerequisites, isNamed))
        lines << Tr::tr("Job %1 has the dependency %2.").arg(evidence.job.id.text, dependency);
    return lines;
}

Finding openDependency(const WaitEvidence& evidence, const Snapshot& snapshot)
{
    const Job& job = evidence.job;
    const QStringList ids = textsOfIds(evidence.needs.prerequisites);
    const QString summary = ids.isEmpty()
                                ? Tr::tr("Job %1 has the dependency %2.").arg(job.id.text, job.spec->dependency)
                                : Tr::tr("Job %1 depends on job %2.").arg(job.id.text, ids.join(", "));
    return {.rule = rule::whyDependency,
            .summary = summary,
            .subjects = ids,
            .evidence = statesOfPrerequisites(evidence, snapshot),
            .advice = Tr::tr("The job can start once the dependency is met. The owner can drop the dependency."),
            .next = ids.isEmpty() ? NextStep() : NextStep{Tool::Why, {ids.first()}},
            .forOwner = summary + ' ' +
                        Tr::tr("The job can start once that dependency is met, or if you remove the dependency.")};
}

Finding plainHold(const Job& job)
{
    return {.rule = rule::whyHeld,
            .severity = Severity::Warning,
            .summary = Tr::tr("Job %1 is held.").arg(job.id.text),
            .advice = Tr::tr("Whoever held the job, the owner or an administrator, must release it."),
            .forOwner =
                Tr::tr("Job %1 is held. If you held it, you can release it. Otherwise, please ask an administrator.")
                    .arg(job.id.text)};
}

Finding beginTime(const Job& job, const QDateTime& time)
{
    const QString summary = Tr::tr("Job %1 may not start before %2.").arg(job.id.text, formatTime(time));
    return {.rule = rule::whyBeginTime,
            .summary = summary,
            .advice = Tr::tr("The owner can change that time."),
            .forOwner = summary + ' ' + Tr::tr("You can change that time.")};
}

} // namespace

QList<Finding> holdsOf(const WaitEvidence& evidence, const Snapshot& snapshot)
{
    const Job& job = evidence.job;
    const JobNeeds& needs = evidence.needs;
    const bool hasFailed = !needs.failedPrerequisites.isEmpty();
    const bool faultSaysSo =
        hasFailed && evidence.fault && evidence.fault->rule == rule::whyOf(Cause::BrokenDependency);
    QList<Finding> holds;
    if (evidence.fault && !faultSaysSo)
        holds << *evidence.fault;
    if (hasFailed)
        holds << failedDependency(evidence, faultSaysSo ? evidence.fault : std::nullopt);
    else if (!needs.prerequisites.isEmpty() || (!job.spec->dependency.isEmpty() && !evidence.fault))
        holds << openDependency(evidence, snapshot);
    else if (job.held && !evidence.fault)
        holds << plainHold(job);
    if (needs.notBefore > snapshot.time)
        holds << beginTime(job, needs.notBefore);
    return holds;
}

} // namespace deck::waiting
