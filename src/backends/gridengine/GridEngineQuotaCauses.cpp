#include "backends/gridengine/GridEngineQuotaCauses.h"

#include "backends/gridengine/GridEngineQuotaUse.h"
#include "base/HostList.h"
#include "diagnosis/RuleIds.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

/// For a rule that counts each host by itself: each limit on each of these hosts, also where none of it is used.
QList<QuotaUse> usesOn(const QStringList& hosts, const QList<QuotaUse>& listed)
{
    QMap<QString, QuotaUse> limits;
    QHash<std::pair<QString, QString>, QString> used;
    for (const QuotaUse& use : listed) {
        limits[use.resource] = use;
        used[{use.resource, shortHostName(use.host)}] = use.used;
    }
    QList<QuotaUse> uses;
    for (QuotaUse use : std::as_const(limits)) {
        for (const QString& host : hosts) {
            use.host = host;
            use.used = used.value({use.resource, shortHostName(host)});
            uses << use;
        }
    }
    return uses;
}

/// The first limit that the job would exceed, where the least of it is used.
std::optional<Shortage> exceededAmong(const QString& rule, const QList<QuotaUse>& uses, const QuotaEvidence& evidence)
{
    std::optional<Shortage> nearest;
    QuotaUse nearestUse;
    for (const QuotaUse& use : uses) {
        const Shortage shortage = shortageOf(rule, use, evidence);
        const bool isNearer = !nearest || (nearest->resource == shortage.resource && shortage.inUse < nearest->inUse);
        if (isNearer && shortage.wanted > 0 && shortage.inUse + shortage.wanted > shortage.allowed) {
            nearest = shortage;
            nearestUse = use;
        }
    }
    if (nearest)
        nearest->holders = holdersOf(rule, nearestUse, evidence);
    return nearest;
}

/// The hosts on which each rule refuses the job, of those that the job could use. A rule that does not count each host
/// by itself has none. One host that is closed says little about a job that may span hosts.
QMap<QString, QStringList> refusingRules(const QuotaEvidence& evidence, const JobNeeds& needs,
                                         const QList<InstanceOffers>& instances, bool maySpanHosts)
{
    // The limit is named as user/project/environment/queue/host/, where each part may be empty.
    static const QRegularExpression refusal(R"re(exceeds limit "([^"]*)" in rule "([^"]+)")re");
    QHash<QString, QString> usable;
    QSet<QString> rulesWhereUsable;
    QSet<QString> rulesElsewhere;
    for (const InstanceOffers& one : instances) {
        const QString& host = one.instance.host;
        const bool isUsable = one.barrier.isEmpty() && mayRunIn(evidence.job, one.instance.queue) &&
                              (needs.allowedNodes.isEmpty() || needs.allowedNodes.contains(host));
        if (isUsable)
            usable[shortHostName(host)] = host;
        for (const QuotaRule* rule : evidence.sets.rulesAt(Placement::of(evidence.job, one.instance.queue, host)))
            (isUsable ? rulesWhereUsable : rulesElsewhere) << rule->id();
    }
    // Grid Engine checks the quotas before it checks what the job asks for.
    const QSet<QString> irrelevant = rulesElsewhere - rulesWhereUsable;
    QMap<QString, QStringList> rules;
    for (const auto& match : refusal.globalMatch(evidence.verdict)) {
        const QString rule = match.captured(2);
        const QString host = shortHostName(match.captured(1).section('/', 4, 4));
        if (irrelevant.contains(rule))
            continue;
        if (host.isEmpty())
            rules.insert(rule, {});
        else if (usable.contains(host) && !maySpanHosts)
            rules[rule] << usable[host];
    }
    return rules;
}

/// The verdict does not say where a quota applies, but it names every place that refuses the job for another reason.
void closeUnnamedInstances(QList<InstanceOffers>& instances, const QString& verdict, const QString& rule)
{
    static const QRegularExpression place(R"re((?:queue|queue instance|host) "([^"]+)")re");
    QSet<QString> named;
    for (const auto& match : place.globalMatch(verdict))
        named << match.captured(1);
    for (InstanceOffers& one : instances) {
        if (one.barrier.isEmpty() && !named.intersects({one.instance.name(), one.instance.host, one.instance.queue}))
            one.barrier = Tr::tr("rule %1 of the resource quotas allows too little there").arg(rule);
    }
}

Finding quotaTooSmall(const Job& job, const QString& quota)
{
    const QString name = quota.section('/', 0, 0);
    return {
        .rule = rule::whyLimit,
        .severity = Severity::Warning,
        .summary = Tr::tr("Job %1 by itself asks for more than rule %2 of the resource quotas allows.")
                       .arg(job.id.text, quota),
        .advice =
            Tr::tr(
                "“qconf -srqs %1” shows the rule. The owner can ask for less, or an administrator can raise the quota.")
                .arg(name),
        .forOwner =
            Tr::tr(
                "Job %1 asks for more than your quota allows. You can ask for less, or ask an administrator for more.")
                .arg(job.id.text)};
}

} // namespace

QuotaCauses namedQuota(const QuotaEvidence& evidence, const JobNeeds& needs, QList<InstanceOffers>& instances,
                       bool maySpanHosts)
{
    static const QRegularExpression usedUp("offers only [qhg]c:");
    if (!namesQuota(evidence.verdict))
        return {};
    const QMap<QString, QStringList> rules = refusingRules(evidence, needs, instances, maySpanHosts);
    for (const auto& [rule, hosts] : rules.asKeyValueRange()) {
        QList<QuotaUse> uses = usesOf(rule, evidence.qquota, evidence.job);
        if (hosts.isEmpty()) {
            for (QuotaUse& use : uses)
                use.host.clear();
        } else {
            uses = usesOn(sortedNaturally(hosts), uses);
        }
        if (const std::optional<Shortage> shortage = exceededAmong(rule, uses, evidence))
            return {.shortages = {*shortage}};
    }
    if (rules.isEmpty())
        return {};
    if (!evidence.verdict.contains(usedUp))
        return {.obstacles = {quotaTooSmall(evidence.job, rules.firstKey())}};
    closeUnnamedInstances(instances, evidence.verdict, rules.firstKey());
    return {};
}

} // namespace deck::gridengine
