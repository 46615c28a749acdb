#include "backends/gridengine/GridEngineParallelQuota.h"

#include "backends/gridengine/GridEngineQuotaUse.h"
#include "base/HostList.h"

#include <QRegularExpression>
#include <numeric>

namespace deck::gridengine {
namespace {

/// The slots that one rule counts together.
struct SlotCounter {
    const QuotaRule* rule = nullptr;
    QString key;
    int used = 0;
};

struct SlotRoom {
    int free = 0;
    int whenEmpty = 0;
};

struct InstanceSlots {
    SlotRoom room;
    QList<SlotCounter> counters;
};

/// What a host has for the job, apart from quotas.
struct HostSlots {
    QString name;
    SlotRoom room;
    QList<InstanceSlots> instances;
};

/// A rule that is left out limits nothing.
using SlotLimits = QHash<const QuotaRule*, int>;
enum class Moment { Now, WhenEmpty };

/// Without the rules that have no limit on slots, or one that is a formula.
SlotLimits slotLimitsOf(const QList<QuotaRule>& rules)
{
    SlotLimits limits;
    for (const QuotaRule& rule : rules) {
        const auto limit = std::ranges::find(rule.limits, QString("slots"), &Edit::name);
        bool isNumber = false;
        const int count = limit == rule.limits.end() ? 0 : limit->value.toInt(&isNumber);
        if (isNumber)
            limits[&rule] = count;
    }
    return limits;
}

QString counterKey(const QuotaRule& rule, const QString& queue, const QString& host)
{
    return QStringList{rule.id(), rule.countsEach("queues") ? queue : QString(),
                       rule.countsEach("hosts") ? shortHostName(host) : QString()}
        .join('|');
}

QHash<QString, int> slotsUsedByCounter(const QuotaEvidence& evidence, const QList<QuotaRule>& rules)
{
    QHash<QString, int> used;
    for (const QuotaRule& rule : rules) {
        for (const QuotaUse& use : usesOf(rule.id(), evidence.qquota, evidence.job)) {
            if (use.resource == "slots")
                used[counterKey(rule, use.queue, use.host)] = use.used.toInt();
        }
    }
    return used;
}

/// Of each set, only the first rule that covers the job applies.
QList<const QuotaRule*> rulesOn(const QueueInstance& instance, const Job& job, const QuotaSets& sets)
{
    const Placement placement{instance.queue, instance.host, sets.groupsByHost[instance.host], sets.listsOfOwner};
    QList<const QuotaRule*> rules;
    for (const QuotaRule& rule : sets.rules) {
        const bool isSettled = !rules.isEmpty() && rules.last()->set == rule.set;
        if (rule.isEnabled && !isSettled && rule.coversPlacement(job, placement))
            rules << &rule;
    }
    return rules;
}

QList<HostSlots> hostsOpenTo(const QuotaEvidence& evidence, const QuotaSets& sets, const JobNeeds& needs,
                             const QList<InstanceOffers>& instances)
{
    const QHash<QString, int> used = slotsUsedByCounter(evidence, sets.rules);
    QMap<QString, HostSlots> hosts;
    for (const InstanceOffers& one : instances) {
        const QueueInstance& instance = one.instance;
        const NodeOffer offer = needs.offers.value(instance.host);
        if (!offer.queues.contains(instance.queue) ||
            (!needs.allowedNodes.isEmpty() && !needs.allowedNodes.contains(instance.host)))
            continue;
        InstanceSlots own{.room = {.free = instance.letters.isEmpty() ? instance.slotCount - instance.slotsInUse : 0,
                                   .whenEmpty = instance.slotCount}};
        for (const QuotaRule* rule : rulesOn(instance, evidence.job, sets)) {
            const QString key = counterKey(*rule, instance.queue, instance.host);
            own.counters.append({rule, key, used.value(key)});
        }
        HostSlots& host = hosts[instance.host];
        host.name = instance.host;
        host.room = {offer.cores, offer.coresWhenEmpty};
        host.instances << own;
    }
    return hosts.values();
}

/// How many slots the job could take of each counter on one host, with the host's sum under an empty key.
QHash<QString, int> takenOn(const HostSlots& host, int most, const SlotLimits& limits, Moment moment,
                            const QHash<QString, int>& takenElsewhere)
{
    const auto room = moment == Moment::Now ? &SlotRoom::free : &SlotRoom::whenEmpty;
    QHash<QString, int> taken;
    for (const InstanceSlots& instance : host.instances) {
        int count = std::min(instance.room.*room, std::min(host.room.*room, most) - taken.value({}));
        for (const SlotCounter& counter : instance.counters) {
            const int used = moment == Moment::Now ? counter.used : 0;
            if (limits.contains(counter.rule))
                count = std::min(count, limits[counter.rule] - used - takenElsewhere.value(counter.key) -
                                            taken.value(counter.key));
        }
        count = std::max(count, 0);
        taken[{}] += count;
        for (const SlotCounter& counter : instance.counters)
            taken[counter.key] += count;
    }
    return taken;
}

/// Hosts, and how the job takes their slots.
struct Spread {
    QList<HostSlots> hosts;
    int slotsPerHost = 1; ///< Above 1, the job takes just so many of a host, or none.

    int slotsUnder(const SlotLimits& limits, Moment moment = Moment::Now) const
    {
        const int most = slotsPerHost > 1 ? slotsPerHost : std::numeric_limits<int>::max();
        QHash<QString, int> taken;
        for (const HostSlots& host : hosts) {
            const QHash<QString, int> here = takenOn(host, most, limits, moment, taken);
            if (here.value({}) < slotsPerHost)
                continue;
            for (const auto& [key, count] : here.asKeyValueRange())
                taken[key] += count;
        }
        return taken.value({});
    }
};

/// Limits under which the job fits, none lower than it is, and none higher than it need be. It must fit under none.
SlotLimits leastLimitsFor(int wanted, const Spread& spread, const SlotLimits& present, const QList<QuotaRule>& rules)
{
    SlotLimits limits;
    for (const QuotaRule& rule : rules) {
        if (!present.contains(&rule))
            continue;
        const auto fitsWith = [&](int limit) {
            limits[&rule] = limit;
            return spread.slotsUnder(limits) >= wanted;
        };
        int low = present[&rule];
        int high = fitsWith(low) ? low : std::numeric_limits<int>::max();
        while (low < high) {
            const int middle = std::midpoint(low, high);
            if (fitsWith(middle))
                high = middle;
            else
                low = middle + 1;
        }
        limits[&rule] = high;
    }
    return limits;
}

/// For a set whose rules count parts of these hosts separately.
void addUpParts(Shortage& shortage, const QString& set, const Spread& spread, SlotLimits limits)
{
    limits.removeIf([&](SlotLimits::iterator limit) { return limit.key()->set != set; });
    QHash<QString, int> used;
    for (const HostSlots& host : spread.hosts) {
        for (const InstanceSlots& instance : host.instances) {
            for (const SlotCounter& counter : instance.counters)
                used[counter.key] = limits.contains(counter.rule) ? counter.used : 0;
        }
    }
    shortage.source = spread.hosts.size() == 1
                          ? Tr::tr("the quota “%1” on %2").arg(set, spread.hosts.first().name)
                          : Tr::tr("the quota “%1” on %2 together").arg(set, nodeCount(spread.hosts.size()));
    shortage.allowed = spread.slotsUnder(limits, Moment::WhenEmpty);
    shortage.inUse = std::accumulate(used.cbegin(), used.cend(), 0);
    shortage.note =
        Tr::tr("That quota counts hosts or queues separately. Of the slots that are free now, it leaves the job %1.")
            .arg(spread.slotsUnder(limits));
}

Shortage shortageUnder(const QuotaRule& rule, const QuotaEvidence& evidence, const Spread& spread,
                       const SlotLimits& limits)
{
    const Job& job = evidence.job;
    // An instance that the rule does not cover has an empty key.
    QHash<QString, int> used;
    for (const HostSlots& host : spread.hosts) {
        for (const InstanceSlots& instance : host.instances) {
            const auto counter = std::ranges::find(instance.counters, &rule, &SlotCounter::rule);
            const SlotCounter own = counter == instance.counters.end() ? SlotCounter() : *counter;
            used[own.key] = own.used;
        }
    }
    const bool isOfOneHost = spread.hosts.size() == 1 && rule.filters.contains("hosts");
    const QuotaUse use{.resource = "slots",
                       .allowed = QString::number(limits[&rule]),
                       .used = QString::number(*used.cbegin()),
                       .host = isOfOneHost ? spread.hosts.first().name : QString(),
                       .isOfUser = rule.countsEach("users") || rule.filters.value("users") == job.user};
    Shortage shortage = shortageOf(rule.id(), use, job.cores);
    QList<Job> counted = evidence.running;
    counted.removeIf(
        [&](const Job& other) { return other.user != job.user || rule.covers(other) == QuotaRule::Match::No; });
    if (use.isOfUser)
        shortage.holders = jobsOfUser(counted, job.user, rule.countsEach("hosts") ? use.host : QString());
    if (used.size() > 1)
        addUpParts(shortage, rule.set, spread, limits);
    return shortage;
}

/// A job of one host is told about the host on which it would start.
Spread narrowedToOneHost(const Spread& spread, const SlotLimits& raised)
{
    const auto hasRoom = [&](const HostSlots& host) {
        return Spread{{host}, spread.slotsPerHost}.slotsUnder(raised) > 0;
    };
    return {.hosts = {*std::ranges::find_if(spread.hosts, hasRoom)}};
}

void capOffers(JobNeeds& needs, const Spread& spread, const SlotLimits& limits, const QString& rule)
{
    for (const HostSlots& host : spread.hosts) {
        const int left = Spread{{host}}.slotsUnder(limits);
        if (NodeOffer& offer = needs.offers[host.name]; left < offer.cores) {
            offer.cores = left;
            offer.reason = Tr::tr("rule %1 of the resource quotas allows too little there").arg(rule);
        }
    }
}

} // namespace

std::optional<int> slotsOfferedIn(const QString& verdict)
{
    static const QRegularExpression offer(R"(because it only offers (\d+) slots)");
    const auto match = offer.match(verdict);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

QList<Shortage> quotasOfParallelJob(const QuotaEvidence& evidence, const QuotaSets& sets, JobNeeds& needs,
                                    const QList<InstanceOffers>& instances)
{
    const int wanted = evidence.job.cores;
    const Spread spread{hostsOpenTo(evidence, sets, needs, instances), std::max(needs.coresPerNode, 1)};
    const SlotLimits limits = slotLimitsOf(sets.rules);
    const int left = spread.slotsUnder(limits);
    // If Grid Engine offers more than that, the rules are not understood.
    if (left >= wanted || slotsOfferedIn(evidence.verdict) > left || spread.slotsUnder({}) < wanted)
        return {};

    const SlotLimits raised = leastLimitsFor(wanted, spread, limits, sets.rules);
    const Spread shown = needs.mostNodes == 1 ? narrowedToOneHost(spread, raised) : spread;
    const bool fitsLater = spread.slotsUnder(limits, Moment::WhenEmpty) >= wanted;
    QList<Shortage> shortages;
    for (const QuotaRule& rule : sets.rules) {
        if (raised.value(&rule) == limits.value(&rule))
            continue;
        Shortage shortage = shortageUnder(rule, evidence, shown, limits);
        shortage.remedies = {
            {Remedy::Action::EditLimits, {"quota=" + rule.id()}, {{"slots", QString::number(raised[&rule])}}}};
        if (shortage.isForGood() && fitsLater)
            capOffers(needs, spread, limits, rule.id());
        else
            shortages << shortage;
    }
    return shortages;
}

} // namespace deck::gridengine
