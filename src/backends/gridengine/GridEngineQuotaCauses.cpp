#include "backends/gridengine/GridEngineQuotaCauses.h"

#include "backends/gridengine/GridEngineQuotaUse.h"
#include "base/HostList.h"
#include "diagnosis/RuleIds.h"
#include "schedulers/thresholds/QueueConfig.h"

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

bool isUsable(const InstanceOffers& one, const Job& job, const JobNeeds& needs)
{
    return one.barrier.isEmpty() && mayRunIn(job, one.instance.queue) &&
           (needs.allowedNodes.isEmpty() || needs.allowedNodes.contains(one.instance.host));
}

/// Only of the limits that are a plain count or size.
QList<QuotaUse> usesAt(const Placement& placement, const QuotaRule& rule, const UseByCounter& used,
                       const QList<thresholds::Resource>& complexes)
{
    QList<QuotaUse> uses;
    for (const Edit& limit : rule.limits) {
        const thresholds::Resource* complex = thresholds::findResource(complexes, limit.name);
        if (complex && complex->relation == "<=" && complex->type != thresholds::Resource::Type::Time &&
            complex->parse(limit.value))
            uses.append({.resource = limit.name,
                         .allowed = limit.value,
                         .used = used[rule.counterAt(placement)][limit.name],
                         .host = rule.countsEach("hosts") ? placement.host : QString(),
                         .queue = rule.countsEach("queues") ? placement.queue : QString(),
                         .isOfUser = rule.countsApart(placement.user)});
    }
    return uses;
}

/// By set, for those that the job would exceed in every place. The verdict names only the first set that refuses it.
QMap<QString, Shortage> setsExceededEverywhere(const QuotaEvidence& evidence, const QList<Placement>& places,
                                               bool maySpanHosts)
{
    struct Counter {
        const QuotaRule* rule = nullptr;
        Placement placement;
    };
    QMap<QString, QMap<QString, Counter>> countersBySet;
    QHash<QString, qsizetype> placesCovered;
    for (const Placement& placement : places) {
        for (const QuotaRule* rule : evidence.sets.rulesAt(placement)) {
            countersBySet[rule->set].insert(rule->counterAt(placement), {rule, placement});
            ++placesCovered[rule->set];
        }
    }
    QMap<QString, Shortage> exceeded;
    for (const auto& [set, counters] : std::as_const(countersBySet).asKeyValueRange()) {
        // A job that may span hosts can draw on several counters.
        if (placesCovered[set] < places.size() || (maySpanHosts && counters.size() > 1))
            continue;
        QList<Shortage> shortages;
        for (const Counter& counter : counters) {
            const auto shortage =
                exceededAmong(counter.rule->id(),
                              usesAt(counter.placement, *counter.rule, evidence.used, evidence.complexes), evidence);
            if (!shortage)
                break;
            shortages << *shortage;
        }
        const auto distance = [](const Shortage& one) { return std::pair(one.isForGood(), one.inUse - one.allowed); };
        if (shortages.size() == counters.size())
            exceeded[set] = std::ranges::min(shortages, {}, distance);
    }
    return exceeded;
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
        const bool mayUse = isUsable(one, evidence.job, needs);
        if (mayUse)
            usable[shortHostName(host)] = host;
        for (const QuotaRule* rule : evidence.sets.rulesAt(Placement::of(evidence.job, one.instance.queue, host)))
            (mayUse ? rulesWhereUsable : rulesElsewhere) << rule->id();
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

QuotaCauses quotaCausesOf(const QuotaEvidence& evidence, const JobNeeds& needs, QList<InstanceOffers>& instances,
                          bool maySpanHosts)
{
    static const QRegularExpression usedUp("offers only [qhg]c:");
    QList<Placement> places;
    for (const InstanceOffers& one : std::as_const(instances)) {
        if (isUsable(one, evidence.job, needs))
            places << Placement::of(evidence.job, one.instance.queue, one.instance.host);
    }
    QMap<QString, Shortage> bySet = setsExceededEverywhere(evidence, places, maySpanHosts);
    const QMap<QString, QStringList> rules = refusingRules(evidence, needs, instances, maySpanHosts);
    for (const auto& [rule, hosts] : rules.asKeyValueRange()) {
        QList<QuotaUse> uses = usesOf(rule, evidence.qquota, evidence.job);
        if (hosts.isEmpty()) {
            for (QuotaUse& use : uses)
                use.host.clear();
        } else {
            uses = usesOn(sortedNaturally(hosts), uses);
        }
        if (const std::optional<Shortage> shortage = exceededAmong(rule, uses, evidence)) {
            bySet[rule.section('/', 0, 0)] = *shortage;
            break;
        }
    }
    if (!bySet.isEmpty() || rules.isEmpty())
        return {.shortages = bySet.values()};
    if (!evidence.verdict.contains(usedUp))
        return {.obstacles = {quotaTooSmall(evidence.job, rules.firstKey())}};
    closeUnnamedInstances(instances, evidence.verdict, rules.firstKey());
    return {};
}

} // namespace deck::gridengine
