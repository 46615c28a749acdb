#include "backends/gridengine/GridEngineRefusals.h"

#include "base/HostList.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/waiting/Causes.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

using thresholds::QueueConfig;

const QRegularExpression denialLine(
    R"re((?:has no permission for|correct project to run (?:in|on)|excluded project of|because it has no project.*?) (?:cluster )?(?:queue|host) "?([^"\s]+))re");
const QRegularExpression
    forcedLine(R"re(does not request 'forced' resource "([^"]+)" of (?:queue instance|host) "?([^"\s]+))re");

const QRegularExpression otherHostLine(
    R"re((?:queue|host) "([^"]+)" because it (?:is not contained in its hard queue list|offers only \w+:hostname=))re");

/// A sentence for each of these settings that a queue has.
QStringList quoteSettings(const QList<QueueConfig>& queues, const QStringList& keys)
{
    QStringList lines;
    for (const QueueConfig& queue : queues) {
        for (const QString& key : keys) {
            QStringList values = queue.attributes.value(key).values();
            values.removeDuplicates();
            if (!values.isEmpty() && (keys.size() == 1 || values != QStringList{"NONE"}))
                lines << Tr::tr("Queue %1 has %2 %3.").arg(queue.name, key, values.join(", "));
        }
    }
    return lines;
}

bool offersEnvironment(const QueueConfig& queue, const QString& name)
{
    static const QRegularExpression separator("[ ,]");
    return name.isEmpty() ||
           waiting::namesAnyOf(name, queue.attributes.value("pe_list").values().join(' ').split(separator));
}

std::optional<Finding> environmentInNoQueue(const Job& job, const QList<QueueConfig>& queues)
{
    const QString name = environmentOf(job);
    if (queues.isEmpty() ||
        std::ranges::any_of(queues, [&](const QueueConfig& queue) { return offersEnvironment(queue, name); }))
        return std::nullopt;
    const QString summary =
        Tr::tr("Job %1 asks for the parallel environment %2, which none of its queues offers.").arg(job.id.text, name);
    return Finding{
        .summary = summary,
        .evidence = quoteSettings(queues, {"pe_list"}),
        .advice = Tr::tr("An administrator can add it with “qconf -aattr queue pe_list %1 %2”, or the owner can choose "
                         "another parallel environment.")
                      .arg(name, queues.first().name),
        .forOwner =
            summary + ' ' +
            Tr::tr("You can choose another parallel environment, or ask an administrator to add this one to a queue.")};
}

std::optional<Finding> accessDenied(const Job& job, const QString& verdict, QList<QueueConfig> queues)
{
    QStringList places;
    for (const auto& match : denialLine.globalMatch(verdict))
        places << match.captured(1);
    if (places.isEmpty())
        return std::nullopt;
    queues.removeIf([&](const QueueConfig& queue) {
        return !places.contains(queue.name) && places.filter(queue.name + '@').isEmpty();
    });
    return Finding{
        .summary = Tr::tr("An access list does not allow job %1 of user %2 to run in %3.")
                       .arg(job.id.text, job.user, briefList(places)),
        .evidence = quoteSettings(queues, {"user_lists", "xuser_lists", "projects", "xprojects"}),
        .advice = Tr::tr(
            "An administrator can admit the owner with “qconf -au”, or change the lists of users and projects there."),
        .forOwner = Tr::tr("Job %1 cannot start, because you or its project have no permission for %2. Please ask an "
                           "administrator for access.")
                        .arg(job.id.text, briefList(places))};
}

std::optional<Finding> forcedNotRequested(const Job& job, const QString& verdict)
{
    QStringList complexes;
    QStringList places;
    for (const auto& match : forcedLine.globalMatch(verdict)) {
        complexes << match.captured(1);
        places << match.captured(2);
    }
    if (complexes.isEmpty())
        return std::nullopt;
    complexes.removeDuplicates();
    const QString names = complexes.join(", ");
    return Finding{
        .summary = Tr::tr("Job %1 does not ask for %2, which every job must do to run on %3.")
                       .arg(job.id.text, names, briefList(places)),
        .advice = Tr::tr("The owner can add the request with “-l”. It is required because “qconf -sc” shows %1 as "
                         "FORCED. An administrator can change FORCED to YES.")
                      .arg(names),
        .forOwner =
            Tr::tr(
                "Job %1 cannot start, because these hosts take only jobs that ask for %2. You can add that with “-l”.")
                .arg(job.id.text, names)};
}

/// By the name of a queue, a host or a queue instance.
QHash<QString, QString> barriersTo(const Job& job, const QString& verdict, const QList<QueueConfig>& queues)
{
    QHash<QString, QString> barriers;
    for (const auto& match : otherHostLine.globalMatch(verdict))
        barriers[match.captured(1)] = Tr::tr("closed to the job, which asks for other hosts");
    for (const auto& match : denialLine.globalMatch(verdict))
        barriers[match.captured(1)] = Tr::tr("closed to the job by an access list");
    for (const auto& match : forcedLine.globalMatch(verdict))
        barriers[match.captured(2)] = Tr::tr("only for jobs that ask for %1").arg(match.captured(1));
    for (const QueueConfig& queue : queues) {
        if (!offersEnvironment(queue, environmentOf(job)))
            barriers[queue.name] = Tr::tr("without the parallel environment %1").arg(environmentOf(job));
    }
    return barriers;
}

QList<Finding> refusalsOfQueues(const Job& job, const QString& verdict, const QList<QueueConfig>& queues)
{
    QList<Finding> causes;
    if (const std::optional<Finding> cause = environmentInNoQueue(job, queues)) {
        causes << *cause;
    } else {
        for (const std::optional<Finding>& other :
             {accessDenied(job, verdict, queues), forcedNotRequested(job, verdict)}) {
            if (other)
                causes << *other;
        }
    }
    for (Finding& cause : causes) {
        cause.rule = rule::whyRefused;
        cause.severity = Severity::Error;
    }
    return causes;
}

} // namespace

QString environmentOf(const Job& job)
{
    const QString last = job.spec->requests.section(',', -1);
    return last.startsWith("pe=") ? last.mid(3) : QString();
}

QList<Finding> closeBarredInstances(QList<InstanceOffers>& instances, const Job& job, const QString& verdict,
                                    QList<QueueConfig> queues)
{
    queues.removeIf([&](const QueueConfig& queue) { return !mayRunIn(job, queue.name); });
    const QHash<QString, QString> barriers = barriersTo(job, verdict, queues);
    if (barriers.isEmpty())
        return {};
    const auto barrierOf = [&](const InstanceOffers& one) {
        const QueueInstance& instance = one.instance;
        return barriers.value(instance.queue, barriers.value(instance.host, barriers.value(instance.name())));
    };
    const auto isOpen = [&](const InstanceOffers& one) {
        return mayRunIn(job, one.instance.queue) && barrierOf(one).isEmpty();
    };
    if (std::ranges::none_of(std::as_const(instances), isOpen))
        return refusalsOfQueues(job, verdict, queues);
    for (InstanceOffers& one : instances) {
        if (const QString barrier = barrierOf(one); !barrier.isEmpty())
            one.barrier = Tr::tr("%1 is %2").arg(one.instance.queue, barrier);
    }
    return {};
}

Finding unevenSlots(const Job& job, const QString& environment, int perHost)
{
    const QString summary =
        Tr::tr("Job %1 asks for %2 slots, and the parallel environment %3 gives only multiples of %4.")
            .arg(job.id.text, QString::number(job.cores), environment, QString::number(perHost));
    return {.rule = rule::whyNeverFits,
            .severity = Severity::Error,
            .summary = summary,
            .evidence = {Tr::tr("The setting is %1.").arg("allocation_rule " + QString::number(perHost))},
            .advice = Tr::tr("Waiting will not help. The owner must ask for such a multiple."),
            .forOwner = summary + ' ' + Tr::tr("Waiting will not help. Please ask for such a multiple.")};
}

} // namespace deck::gridengine
