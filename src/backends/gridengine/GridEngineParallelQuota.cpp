#include "backends/gridengine/GridEngineParallelQuota.h"

#include "backends/gridengine/GridEngineQuotaUse.h"
#include "base/HostList.h"

#include <numeric>

namespace deck::gridengine {
namespace {

/// The slots that one rule counts together.
struct SlotCounter {
    const QuotaRule* rule = nullptr;
    QString key;
    int used = 0;
    int byFormula = 0; ///< The value of the rule's formula on this host.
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

/// A rule that is left out limits nothing. For a formula, the number is what comes on top of its value.
using SlotLimits = QHash<const QuotaRule*, int>;
enum class Moment { Now, WhenEmpty };

SlotLimits slotLimitsOf(const QList<QuotaRule>& rules)
{
    SlotLimits limits;
    for (const QuotaRule& rule : rules) {
        bool isNumber = false;
        const int count = rule.limitOn("slots").toInt(&isNumber);
        if (isNumber || rule.hasFormulaFor("slots"))
            limits[&rule] = count;
    }
    return limits;
}

QList<HostSlots> hostsOpenTo(const QuotaEvidence& evidence, const JobNeeds& needs,
                             const QList<InstanceOffers>& instances)
{
    QMap<QString, HostSlots> hosts;
    for (const InstanceOffers& one : instances) {
        const QueueInstance& instance = one.instance;
        const NodeOffer offer = needs.offers.value(instance.host);
        if (!offer.queues.contains(instance.queue) ||
            (!needs.allowedNodes.isEmpty() && !needs.allowedNodes.contains(instance.host)))
            continue;
        InstanceSlots own{.room = {.free = instance.letters.isEmpty() ? instance.slotCount - instance.slotsInUse : 0,
                                   .whenEmpty = instance.slotCount}};
        const Placement placement = Placement::of(evidence.job, instance.queue, instance.host);
        for (const QuotaRule* rule : evidence.sets.rulesAt(placement)) {
            const QString key = rule->counterAt(placement);
            const double byFormula = rule->hasFormulaFor("slots")
                                         ? valueOfFormula(rule->limitOn("slots"), one.offers, evidence.complexes)
                                         : 0;
            own.counters.append({rule, key, evidence.used[key]["slots"].toInt(), static_cast<int>(byFormula)});
        }
        HostSlots& host = hosts[instance.host];
        host.name = instance.host;
        host.room = {offer.cores, offer.coresWhenEmpty};
        host.instances << own;
    }
    return hosts.values();
}

struct TakenSlots {
    int count = 0;
    QHash<QString, int> byCounter;
};

/// How many slots the job could take on one host.
TakenSlots takenOn(const HostSlots& host, int most, const SlotLimits& limits, Moment moment,
                   const TakenSlots& elsewhere)
{
    const auto room = moment == Moment::Now ? &SlotRoom::free : &SlotRoom::whenEmpty;
    TakenSlots taken;
    for (const InstanceSlots& instance : host.instances) {
        int count = std::min(instance.room.*room, std::min(host.room.*room, most) - taken.count);
        for (const SlotCounter& counter : instance.counters) {
            const int used = moment == Moment::Now ? counter.used : 0;
            if (limits.contains(counter.rule))
                count =
                    std::min(count, limits[counter.rule] + counter.byFormula - used -
                                        elsewhere.byCounter.value(counter.key) - taken.byCounter.value(counter.key));
        }
        count = std::max(count, 0);
        taken.count += count;
        for (const SlotCounter& counter : instance.counters)
            taken.byCounter[counter.key] += count;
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
        TakenSlots taken;
        for (const HostSlots& host : hosts) {
            const TakenSlots here = takenOn(host, most, limits, moment, taken);
            if (here.count < slotsPerHost)
                continue;
            taken.count += here.count;
            for (const auto& [key, count] : here.byCounter.asKeyValueRange())
                taken.byCounter[key] += count;
        }
        return taken.count;
    }
};

/// The lowest limits under which the job fits, none of them below the present one. The job must fit with no limits.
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
        int high = fitsWith(low) ? low : std::numeric_limits<int>::max() / 2;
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
    if (std::ranges::none_of(limits.keys(), [](const QuotaRule* rule) { return rule->filters.contains("hosts"); }))
        shortage.source = Tr::tr("the quota “%1” in all queues together").arg(set);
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
    int byFormula = 0;
    for (const HostSlots& host : spread.hosts) {
        for (const InstanceSlots& instance : host.instances) {
            const auto counter = std::ranges::find(instance.counters, &rule, &SlotCounter::rule);
            const SlotCounter own = counter == instance.counters.end() ? SlotCounter() : *counter;
            used[own.key] = own.used;
            byFormula = std::max(byFormula, own.byFormula);
        }
    }
    const bool isOfOneHost = spread.hosts.size() == 1 && rule.filters.contains("hosts");
    const QuotaUse use{.resource = "slots",
                       .allowed = QString::number(limits[&rule] + byFormula),
                       .used = QString::number(*used.cbegin()),
                       .host = isOfOneHost ? spread.hosts.first().name : QString(),
                       .isOfUser = rule.countsApart(job.user)};
    Shortage shortage = shortageOf(rule.id(), use, evidence);
    shortage.holders = holdersOf(rule.id(), use, evidence);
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

QList<Shortage> quotasOfParallelJob(const QuotaEvidence& evidence, JobNeeds& needs,
                                    const QList<InstanceOffers>& instances)
{
    const QuotaSets& sets = evidence.sets;
    if (sets.rules.isEmpty() || !slotsOfferedIn(evidence.verdict))
        return {};
    const int wanted = evidence.job.cores;
    const Spread spread{hostsOpenTo(evidence, needs, instances), std::max(needs.coresPerNode, 1)};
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
        if (!rule.hasFormulaFor("slots"))
            shortage.remedies = {Remedy::raising(Remedy::Action::EditLimits, "quota=" + rule.id(),
                                                 {.name = "slots", .least = raised[&rule]})};
        if (shortage.isForGood() && fitsLater)
            capOffers(needs, spread, limits, rule.id());
        else
            shortages << shortage;
    }
    return shortages;
}

} // namespace deck::gridengine
