#include "backends/gridengine/GridEngineOffers.h"

#include "backends/gridengine/GridEngineHosts.h"
#include "diagnosis/waiting/Causes.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

using thresholds::Resource;

constexpr int anySlots = std::numeric_limits<int>::max();

/// Grid Engine's patterns, and values that cannot be read, are given the benefit of the doubt.
bool meets(const Request& request, const QString& offered)
{
    static const QRegularExpression pattern(R"([*?\[|&!(])");
    const Resource& complex = request.complex;
    if (complex.type == Resource::Type::Text)
        return complex.relation != "==" || request.value.contains(pattern) ||
               request.value.compare(offered, Qt::CaseInsensitive) == 0;
    const std::optional<double> wanted = complex.parse(request.value);
    const std::optional<double> there = complex.parse(offered);
    return !wanted || !there || complex.isExceeded(*wanted, *there);
}

/// How many slots one request leaves the job in a queue instance.
NodeOffer offerForRequest(const Request& request, const InstanceOffers& where, bool isHostEmpty)
{
    const Resource& complex = request.complex;
    const NodeOffer unbounded{.cores = anySlots, .coresWhenEmpty = anySlots};
    const Offer offer = where.offers.value(complex.name);
    if (offer.origin.isEmpty()) {
        // A host that does not answer reports nothing.
        const bool isExcused = where.instance.isUnreachable() || complex.parse(request.value) == 0 || request.isDefault;
        return isExcused ? unbounded : NodeOffer{.reason = Tr::tr("no %1 at all").arg(complex.name)};
    }
    if (offer.isGlobal() || complex.name == "hostname")
        return unbounded;
    const std::optional<double> there = complex.parse(offer.value);
    const QString shown =
        complex.name + '=' + (there && complex.type != Resource::Type::Time ? complex.format(*there) : offer.value);
    NodeOffer result = unbounded;
    if (complex.consumption == Resource::Consumption::PerSlot && !offer.origin.endsWith('f') && there &&
        request.amountFor(1) > 0) {
        result.cores = static_cast<int>(std::min<double>(*there / request.amountFor(1), anySlots));
        result.reason = Tr::tr("%1 is left, and the job asks for %2 for each slot").arg(shown, request.value);
    } else if (complex.relation != "EXCL" && !meets(request, offer.value)) {
        result.cores = 0;
        result.reason = Tr::tr("%1, and the job asks for %2").arg(shown, request.value);
    }
    const bool staysSo = offer.origin.endsWith('f') || complex.type == Resource::Type::Text ||
                         (isHostEmpty && offer.origin.endsWith('c'));
    if (staysSo)
        result.coresWhenEmpty = result.cores;
    return result;
}

NodeOffer freeSlotsOf(const InstanceOffers& where)
{
    const QueueInstance& instance = where.instance;
    const Offer limit = where.offers.value("slots");
    const int inQueue = std::max(instance.slotCount - instance.slotsInUse, 0);
    const int onHost = limit.origin == "hc" ? std::max(static_cast<int>(limit.value.toDouble()), 0) : anySlots;
    if (onHost < inQueue)
        return {.cores = onHost,
                .coresWhenEmpty = instance.slotCount,
                .reason =
                    Tr::tr("the host's own slot limit, in its complex_values, leaves %1 free for all queues together")
                        .arg(onHost)};
    return {.cores = inQueue,
            .coresWhenEmpty = instance.slotCount,
            .reason =
                Tr::tr("%1 has %2 of its slots=%3 free").arg(instance.queue).arg(inQueue).arg(instance.slotCount)};
}

NodeOffer offerOfInstance(const QList<Request>& requests, const InstanceOffers& where, bool isHostEmpty)
{
    if (!where.barrier.isEmpty())
        return {.reason = where.barrier};
    NodeOffer least = freeSlotsOf(where);
    for (const Request& request : requests) {
        const NodeOffer offer = offerForRequest(request, where, isHostEmpty);
        if (offer.cores < least.cores || offer.coresWhenEmpty < least.coresWhenEmpty)
            least.reason = offer.reason;
        least.cores = std::min(least.cores, offer.cores);
        least.coresWhenEmpty = std::min(least.coresWhenEmpty, offer.coresWhenEmpty);
    }
    return least;
}

NodeOffer offerOfHost(const Job& job, const QList<Request>& requests, const QList<const InstanceOffers*>& instances)
{
    int slotsTaken = 0;
    for (const InstanceOffers* one : instances)
        slotsTaken += one->instance.slotsInUse + one->slotsReserved;
    // Such a host is out of service in the list of nodes, and its offer is what it would have otherwise.
    const bool isOut =
        std::ranges::none_of(instances, [](const InstanceOffers* one) { return one->instance.letters.isEmpty(); });
    NodeOffer host;
    QStringList reasons;
    for (const InstanceOffers* one : instances) {
        if (!mayRunIn(job, one->instance.queue))
            continue;
        NodeOffer offer = offerOfInstance(requests, *one, slotsTaken == 0);
        if (!isOut && !one->instance.letters.isEmpty()) {
            offer.cores = 0;
            offer.reason = Tr::tr("%1 is in state %2").arg(one->instance.queue, one->instance.conditions().join(", "));
        }
        // A parallel job may take slots of several queues.
        host.cores += offer.cores;
        host.coresWhenEmpty += offer.coresWhenEmpty;
        reasons << offer.reason;
        if (offer.coresWhenEmpty > 0)
            host.queues << one->instance.queue;
    }
    if (const Offer limit = instances.first()->offers.value("slots"); limit.origin == "hc") {
        const int left = std::max(static_cast<int>(limit.value.toDouble()), 0);
        host.cores = std::min(host.cores, left);
        if (slotsTaken > 0 && left + slotsTaken < std::min(host.coresWhenEmpty, job.cores))
            reasons << Tr::tr("complex_values has slots=%1").arg(left + slotsTaken);
        host.coresWhenEmpty = std::min(host.coresWhenEmpty, left + slotsTaken);
    }
    reasons.removeDuplicates();
    host.reason = reasons.join("; ");
    return host;
}

} // namespace

bool mayRunIn(const Job& job, const QString& queue)
{
    return job.queue.isEmpty() || waiting::namesAnyOf(job.queue, {queue});
}

QList<InstanceOffers> parseOffers(const Element& qstat)
{
    const QList<thresholds::InstanceLoad> loads = parseInstances(qstat);
    QList<InstanceOffers> all;
    for (const Element* item : qstat.find({u"Queue-List"})) {
        InstanceOffers one{.instance = loads[all.size()].instance, .slotsReserved = (*item)[u"slots_resv"].toInt()};
        for (const Element& child : item->children) {
            if (child.name == u"resource")
                one.offers[child.attribute("name")] = {.origin = child.attribute("type"), .value = child.text};
        }
        all << one;
    }
    return all;
}

double Request::amountFor(int slotCount) const
{
    return complex.parse(value).value_or(0) * (complex.consumption == Resource::Consumption::PerSlot ? slotCount : 1);
}

QList<Request> requestsOf(const Job& job, const QList<Resource>& complexes)
{
    const QStringList pairs = job.spec->requests.split(',', Qt::SkipEmptyParts);
    QList<Request> requests;
    for (const Resource& complex : complexes) {
        const auto named =
            std::ranges::find_if(pairs, [&](const QString& pair) { return pair.startsWith(complex.name + '='); });
        if (named != pairs.end())
            requests.append({.complex = complex, .value = named->section('=', 1)});
        else if (complex.consumption != Resource::Consumption::None && complex.name != "slots" &&
                 complex.parse(complex.defaultRequest) > 0)
            requests.append({.complex = complex, .value = complex.defaultRequest, .isDefault = true});
    }
    return requests;
}

double amountOf(const Job& job, const Resource& complex)
{
    if (complex.name == "slots")
        return job.cores;
    const QList<Request> requests = requestsOf(job, {complex});
    return requests.isEmpty() ? 0 : requests.first().amountFor(job.cores);
}

Footprint footprintIn(const QList<const InstanceOffers*>& instances, const QList<Request>& requests)
{
    Footprint footprint;
    for (const Request& request : requests) {
        if (request.complex.consumption == Resource::Consumption::PerSlot)
            footprint.needs.append({.resource = request.complex.name, .perCore = request.amountFor(1)});
        else if (request.complex.consumption == Resource::Consumption::PerJob)
            footprint.needs.append({.resource = request.complex.name, .perNode = request.amountFor(1)});
    }
    QMap<QString, Footprint::Room> rooms;
    for (const InstanceOffers* one : instances) {
        Footprint::Room& room = rooms[one->instance.host];
        room.node = one->instance.host;
        room.cores += freeSlotsOf(*one).cores;
        if (const Offer ofHost = one->offers.value("slots"); ofHost.origin == "hc")
            room.cores = std::min(room.cores, static_cast<int>(ofHost.value.toDouble()));
        for (const Request& request : requests) {
            const Offer offer = one->offers.value(request.complex.name);
            if (offer.origin == "hc" || offer.origin == "qc")
                room.amounts[request.complex.name] = request.complex.parse(offer.value).value_or(0);
        }
    }
    footprint.rooms = rooms.values();
    return footprint;
}

double valueOfFormula(const QString& formula, const QHash<QString, Offer>& offers,
                      const QList<thresholds::Resource>& complexes)
{
    // That is what Grid Engine takes for a formula that it cannot work out.
    constexpr double ifUnknown = 9999;
    static const QRegularExpression term(R"(([+-]?)([$\w.]+)(?:([*/])([$\w.]+))?)");
    const auto valueOf = [&](const QString& operand) -> std::optional<double> {
        bool isNumber = false;
        if (const double number = operand.toDouble(&isNumber); isNumber)
            return number;
        const thresholds::Resource* complex = thresholds::findResource(complexes, QString(operand).remove('$'));
        return complex ? complex->parse(offers.value(complex->name).value) : std::nullopt;
    };
    double sum = 0;
    for (const auto& match : term.globalMatch(formula)) {
        const std::optional<double> left = valueOf(match.captured(2));
        const std::optional<double> right = match.hasCaptured(4) ? valueOf(match.captured(4)) : 1;
        if (!left || !right)
            return ifUnknown;
        const double value = match.capturedView(3) == u"/" ? *left / *right : *left * *right;
        sum += match.capturedView(1) == u"-" ? -value : value;
    }
    return sum;
}

QHash<QString, NodeOffer> offersByHost(const Job& job, const QList<Request>& requests,
                                       const QList<InstanceOffers>& instances)
{
    QHash<QString, QList<const InstanceOffers*>> byHost;
    for (const InstanceOffers& one : instances)
        byHost[one.instance.host] << &one;
    QHash<QString, NodeOffer> offers;
    for (const auto& [host, own] : byHost.asKeyValueRange())
        offers[host] = offerOfHost(job, requests, own);
    return offers;
}

std::optional<Shortage> queueLimitOver(const Job& job, const Request& request, const QList<InstanceOffers>& instances)
{
    const Resource& complex = request.complex;
    const bool isTime = complex.type == Resource::Type::Time;
    if (!isTime && complex.type != Resource::Type::Memory)
        return std::nullopt;
    const double scale = isTime ? 1 : 1 << 20;
    std::optional<Shortage> best;
    for (const InstanceOffers& one : instances) {
        if (!mayRunIn(job, one.instance.queue) || !one.barrier.isEmpty())
            continue;
        const Offer offer = one.offers.value(complex.name);
        if (offer.origin != "qf" || meets(request, offer.value))
            return std::nullopt;
        if (const double allowed = complex.parse(offer.value).value_or(0) / scale; !best || allowed > best->allowed)
            best = {.scope = Shortage::Scope::Job,
                    .source = Tr::tr("queue %1").arg(one.instance.queue),
                    .setting = Tr::tr("%1 of queue %2").arg(complex.name + '=' + offer.value, one.instance.queue),
                    .unit = isTime ? Shortage::Unit::Time : Shortage::Unit::Memory,
                    .resource = complex.name,
                    .allowed = allowed,
                    .wanted = request.amountFor(1) / scale};
    }
    return best;
}

} // namespace deck::gridengine
