#include "backends/gridengine/GridEngineDemand.h"

#include "backends/gridengine/GridEngineFacts.h"
#include "backends/gridengine/GridEngineQueries.h"
#include "backends/gridengine/GridEngineRefusals.h"
#include "backends/gridengine/GridEngineWaiting.h"
#include "diagnosis/WaitingJobs.h"

namespace deck::gridengine {
namespace {

// Each is compared with every queue instance.
constexpr qsizetype mostKindsPlaced = 200;

int slotsPerPartOf(const Job& job, const QString& allocationRule)
{
    if (allocationRule == "$pe_slots")
        return std::max(job.cores, 1);
    return std::max(allocationRule.toInt(), 1);
}

Result<> addPlaces(FactSet& facts, JobKind& kind, const QuotaSets& sets)
{
    const Job& job = kind.job;
    const WantedPlaces wanted = WantedPlaces::of(job);
    DECK_TRY(facts.get(instanceOffers));
    QList<InstanceOffers> instances = facts[instanceOffers];
    DECK_LET(configs, facts.get(queueConfigs));
    DECK_LET(complexes, facts.get(complexList));
    DECK_LET(groups, wanted.namesGroups() ? facts.get(groupsByHost) : sets.groupsByHost);
    if (!closeBarredInstances(instances, job, {}, configs).isEmpty())
        return {};
    const QHash<QString, NodeOffer> offers = offersByHost(job, requestsOf(job, complexes), instances);
    QList<JobKind::Place> suitable;
    QList<JobKind::Place> free;
    int freeParts = 0;
    for (const InstanceOffers& one : std::as_const(instances)) {
        const QueueInstance& instance = one.instance;
        if (!one.barrier.isEmpty() || !mayRunIn(job, instance.queue) ||
            !wanted.include(instance, groups.value(instance.host)))
            continue;
        JobKind::Place place{.host = instance.host, .room = instance.slotCount};
        const Placement placement = Placement::of(job, instance.queue, instance.host);
        for (const QuotaRule* rule : sets.rulesAt(placement))
            place.counters.append({rule->id(), rule->counterAt(placement)});
        kind.allowedPlaces << place;
        const NodeOffer offer = offers[instance.host];
        place.room = std::min(instance.slotCount, offer.coresWhenEmpty);
        if (!offer.queues.contains(instance.queue) || place.room < kind.slotsPerPart)
            continue;
        suitable << place;
        place.room = std::min(instance.slotCount - instance.slotsInUse, offer.cores);
        if (instance.letters.isEmpty() && place.room >= kind.slotsPerPart) {
            free << place;
            freeParts += place.room / kind.slotsPerPart;
        }
    }
    kind.places = freeParts >= kind.parts() ? free : suitable;
    return {};
}

struct PlacedClaims {
    int mostParts = 0;
    QList<limits::Claim> claims;
};

/// Up to `wanted` parts, over as many places as it takes.
limits::Admitted admitParts(limits::Gate& gate, int wanted, const QList<PlacedClaims>& places)
{
    limits::Admitted all;
    for (const PlacedClaims& place : places) {
        if (all.count == wanted)
            break;
        const limits::Admitted here = gate.admit(std::min(wanted - all.count, place.mostParts), place.claims);
        all.count += here.count;
        if (all.limit.isEmpty())
            all.limit = here.limit;
    }
    return all;
}

limits::Admitted admitTasks(limits::Gate& gate, int tasks, int parts, const QList<PlacedClaims>& places)
{
    if (parts == 1)
        return admitParts(gate, tasks, places);
    for (int task = 0; task < tasks; ++task) {
        // A task that does not fit as a whole takes nothing.
        limits::Gate trial = gate;
        if (const limits::Admitted some = admitParts(trial, parts, places); some.count < parts)
            return {task, some.limit};
        gate = trial;
    }
    return {.count = tasks};
}

} // namespace

Demand Demand::narrowedTo(const QString& host) const
{
    Demand narrowed = *this;
    for (JobKind& kind : narrowed.kinds) {
        kind.places = kind.allowedPlaces;
        kind.places.removeIf([&](const JobKind::Place& place) { return place.host != host || place.room == 0; });
    }
    return narrowed;
}

Result<Demand> readDemand(FactSet& facts)
{
    DECK_LET(all, facts.get(fact::jobs));
    DECK_LET(deferred, facts.get(deferredJobs));
    QList<Job> jobs = limits::inTurn(all);
    jobs.removeIf([&](const Job& job) { return deferred.contains(job.whole().text); });
    QSet<QString> users;
    for (const Job& job : std::as_const(all))
        users << job.user;
    DECK_LET(sets, readQuotaSets(facts, users.values()));
    Demand demand;
    if (!sets.rules.isEmpty()) {
        DECK_LET(text, facts.text(queries::quotasOfAll()));
        DECK_LET(qquota, parseXml(text, u"qquota_result"));
        DECK_LET(complexes, facts.get(complexList));
        demand.used = useByCounter(sets, qquota, runningJobsIn(facts), complexes);
    }
    QHash<size_t, qsizetype> positions;
    QHash<QString, QString> allocationRules;
    for (const Job& job : std::as_const(jobs)) {
        const size_t key = kindOfWait(job, job.spec->requests);
        if (!positions.contains(key)) {
            demand.hasMoreKinds = positions.size() == mostKindsPlaced;
            if (demand.hasMoreKinds)
                break;
            const QString environment = environmentOf(job);
            if (!allocationRules.contains(environment))
                allocationRules[environment] = readEnvironment(facts, job)["allocation_rule"];
            JobKind kind{.job = job, .slotsPerPart = slotsPerPartOf(job, allocationRules[environment])};
            DECK_TRY(addPlaces(facts, kind, sets));
            positions[key] = demand.kinds.size();
            demand.kinds << kind;
        }
        demand.waiting.append({job.id.text, job.taskCount(), positions[key]});
    }
    return demand;
}

QList<limits::Admitted> admitInTurn(const Demand& demand, const ClaimsAt& claimsAt)
{
    QList<QList<PlacedClaims>> placesByKind;
    for (const JobKind& kind : demand.kinds) {
        QList<PlacedClaims>& places = placesByKind.emplace_back();
        for (const JobKind::Place& place : kind.places) {
            // Whole tasks may follow one another in a place, but the parts of one task run at once.
            const int mostParts = kind.parts() == 1 ? std::numeric_limits<int>::max() : place.room / kind.slotsPerPart;
            places.append({mostParts, claimsAt(kind, place)});
        }
    }
    limits::Gate gate;
    QHash<qsizetype, QString> stoppedBy;
    QList<limits::Admitted> answers;
    for (const auto& [id, tasks, kind] : demand.waiting) {
        const limits::Admitted answer = stoppedBy.contains(kind)
                                            ? limits::Admitted{.limit = stoppedBy[kind]}
                                            : admitTasks(gate, tasks, demand.kinds[kind].parts(), placesByKind[kind]);
        if (answer.count < tasks)
            stoppedBy[kind] = answer.limit;
        answers << answer;
    }
    return answers;
}

} // namespace deck::gridengine
