#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/waiting/Causes.h"

namespace deck::waiting {
namespace {

using Kind = Shortage::Kind;
using Scope = Shortage::Scope;

/// A site may count scratch space and the like in bytes too.
QString sizeOf(const QString& resource, Mebibytes size)
{
    if (resource.isEmpty() || resource.contains("mem"))
        return Tr::tr("%1 of memory").arg(formatSize(size));
    return Tr::tr("%1 of “%2”").arg(formatSize(size), resource);
}

QString amountOf(const Shortage& shortage, double amount)
{
    const int count = static_cast<int>(std::clamp<double>(amount, 0, std::numeric_limits<int>::max()));
    switch (shortage.unit) {
    case Shortage::Unit::Jobs: return Tr::tr("%Ln job(s)", nullptr, count);
    case Shortage::Unit::Cpus: return cpuCount(count);
    case Shortage::Unit::Slots: return Tr::tr("%Ln slot(s)", nullptr, count);
    case Shortage::Unit::Nodes: return nodeCount(count);
    case Shortage::Unit::Gpus: return gpuCount(count);
    case Shortage::Unit::Memory: return sizeOf(shortage.resource, {qRound64(amount)});
    case Shortage::Unit::Time: return formatDuration(Seconds(qRound64(amount)));
    case Shortage::Unit::Other: break;
    }
    return QString("%L1 %2").arg(amount, 0, 'g', 15).arg(shortage.resource).trimmed();
}

/// "8 CPUs for each user".
QString allowanceOf(const Shortage& shortage)
{
    const QString amount = amountOf(shortage, shortage.allowed);
    if (!shortage.user.isEmpty())
        return Tr::tr("%1 at once for user %2").arg(amount, shortage.user);
    switch (shortage.scope) {
    case Scope::Job: return Tr::tr("%1 for each job").arg(amount);
    case Scope::Node: return Tr::tr("%1 on each node of a job").arg(amount);
    case Scope::User: return Tr::tr("%1 at once for each user").arg(amount);
    case Scope::Account: return Tr::tr("%1 at once for each account").arg(amount);
    case Scope::All: break;
    }
    return Tr::tr("%1 at once").arg(amount);
}

Finding licenceCause(const Shortage& shortage, const QString& id)
{
    const QString allowed = amountOf(shortage, shortage.allowed);
    const QString wanted = amountOf(shortage, shortage.wanted);
    if (shortage.isForGood()) {
        const QString summary = Tr::tr("Job %1 asks for %2 of the licence %3, and the cluster has only %4.")
                                    .arg(id, wanted, shortage.source, allowed);
        return {.severity = Severity::Error,
                .summary = summary,
                .advice = Tr::tr(
                    "Waiting will not help. The owner can ask for fewer licences, or an administrator can add more."),
                .forOwner = summary + ' ' + Tr::tr("Waiting will not help. Please ask for fewer licences.")};
    }
    const QString summary = Tr::tr("Job %1 waits for the licence %2: %3 of %4 in use, and the job needs %5.")
                                .arg(id, shortage.source, amountOf(shortage, shortage.inUse), allowed, wanted);
    return {.summary = summary,
            .advice = Tr::tr("The job can start when other jobs give the licence back. More nodes would not help."),
            .forOwner =
                summary + ' ' +
                Tr::tr("You do not need to do anything. The job can start when other jobs give the licence back.")};
}

Finding minimumCause(const Shortage& shortage, const QString& id)
{
    const QString summary =
        Tr::tr("Job %1 asks for %2, and %3 takes only jobs that ask for at least %4.")
            .arg(id, amountOf(shortage, shortage.wanted), shortage.source, amountOf(shortage, shortage.allowed));
    return {.severity = Severity::Error,
            .summary = summary,
            .advice = Tr::tr("Waiting will not help. The owner can ask for more or submit the job elsewhere, or an "
                             "administrator can lower the minimum."),
            .forOwner = summary + ' ' +
                        Tr::tr("Waiting will not help. You can ask for that much, or submit the job elsewhere.")};
}

Finding budgetCause(const Shortage& shortage, const QString& id)
{
    const QString summary =
        Tr::tr("Job %1 does not fit into the budget of %2: %3 of %4 are spent, and the job could take %5.")
            .arg(id, shortage.source, amountOf(shortage, shortage.inUse), amountOf(shortage, shortage.allowed),
                 amountOf(shortage, shortage.wanted));
    const bool isSpent = shortage.inUse >= shortage.allowed;
    return {.severity = Severity::Warning,
            .summary = summary,
            .advice = Tr::tr("Spent budget does not come back when jobs end. An administrator can raise the budget or "
                             "reset the usage. If some budget is left, a shorter time limit may be enough."),
            .forOwner =
                summary + ' ' +
                (isSpent
                     ? Tr::tr("Please ask an administrator for a larger budget.")
                     : Tr::tr("You can shorten the job's time limit, or ask an administrator for a larger budget."))};
}

Finding excessCause(const Shortage& shortage, const QString& id)
{
    if (shortage.unit == Shortage::Unit::Jobs && shortage.allowed == 0) {
        const QString summary =
            Tr::tr("Job %1 cannot start, because %2 allows no running jobs.").arg(id, shortage.source);
        return {.severity = Severity::Error,
                .summary = summary,
                .advice = Tr::tr("Waiting will not help. An administrator can raise the limit."),
                .forOwner = summary + ' ' + Tr::tr("Waiting will not help. Please ask an administrator.")};
    }
    const QString summary = Tr::tr("Job %1 asks for %2, and %3 allows only %4.")
                                .arg(id, amountOf(shortage, shortage.wanted), shortage.source, allowanceOf(shortage));
    return {
        .severity = Severity::Error,
        .summary = summary,
        .advice = Tr::tr("Waiting will not help. The owner can ask for less, or an administrator can raise the limit."),
        .forOwner = summary + ' ' +
                    Tr::tr("Waiting will not help. You can ask for less, or ask an administrator to raise the limit.")};
}

Finding usedUpCause(const Shortage& shortage, const QString& id)
{
    const QString allowance = allowanceOf(shortage);
    const QString inUse = amountOf(shortage, shortage.inUse);
    const QString wanted = amountOf(shortage, shortage.wanted);
    if (shortage.isOwnChoice)
        return {.summary = Tr::tr("Job %1 waits because %2 allows only %3 at a time.")
                               .arg(id, shortage.source, amountOf(shortage, shortage.allowed)),
                .advice = Tr::tr("That limit was set when the job was submitted, and the job's owner can change it.")};
    const QString use =
        shortage.scope == Scope::User
            ? Tr::tr("You are using %1, and %2 allows %3.").arg(inUse, shortage.source, allowance)
            : Tr::tr("Running jobs are using %1, and %2 allows %3.").arg(inUse, shortage.source, allowance);
    return {.summary = Tr::tr("Job %1 waits because %2 allows %3. In use: %4. The job needs: %5.")
                           .arg(id, shortage.source, allowance, inUse, wanted),
            .advice = Tr::tr("The job can start when enough of the running jobs have ended. An administrator can raise "
                             "the limit."),
            .forOwner = use + ' ' + Tr::tr("Job %1 can start when enough of those jobs have ended.").arg(id)};
}

Finding wordingOfShortage(const Shortage& shortage, const QString& id)
{
    switch (shortage.kind) {
    case Kind::Licence: return licenceCause(shortage, id);
    case Kind::Minimum: return minimumCause(shortage, id);
    case Kind::Budget: return budgetCause(shortage, id);
    case Kind::Limit: break;
    }
    return shortage.isForGood() ? excessCause(shortage, id) : usedUpCause(shortage, id);
}

} // namespace

Finding causeOfShortage(const Shortage& shortage, const WaitEvidence& evidence)
{
    Finding cause = wordingOfShortage(shortage, evidence.job.id.text);
    cause.rule = shortage.kind == Kind::Licence ? rule::whyLicence : rule::whyLimit;
    cause.figures = {{"allowed", shortage.allowed}, {"wanted", shortage.wanted}, {"in_use", shortage.inUse}};
    if (!shortage.setting.isEmpty())
        cause.evidence << Tr::tr("The setting is %1.").arg(shortage.setting);
    cause.evidence << shortage.note;
    cause.remedies = shortage.remedies;
    if (shortage.unit == Shortage::Unit::Time || shortage.kind == Kind::Budget)
        cause.evidence << evidence.needs.settings.timeLimit;
    if (cause.severity == Severity::Info) {
        const QList<const Job*> holders = evidence.occupancy.jobsWithIds(shortage.holders);
        cause.evidence << describeHolders(holders, evidence.needs) << describeFirstEnd(holders);
        cause.forOwner = sentences({cause.forOwner, describeFirstEnd(holders)});
    }
    return cause;
}

} // namespace deck::waiting
