#include "backends/gridengine/GridEngineDemand.h"

#include "backends/gridengine/GridEngineFacts.h"
#include "backends/gridengine/GridEngineJobOptions.h"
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
        kind.suitablePlaces << place;
        place.room = std::min(instance.slotCount - instance.slotsInUse, offer.cores);
        if (instance.letters.isEmpty() && place.room >= kind.slotsPerPart) {
            free << place;
            freeParts += place.room / kind.slotsPerPart;
        }
    }
    kind.places = freeParts >= kind.parts() ? free : kind.suitablePlaces;
    return {};
}

struct PlacedClaims {
    int mostParts = 0;
    QList<limits::Claim> claims;
};

QList<PlacedClaims> claimsIn(const QList<JobKind::Place>& places, const JobKind& kind, const ClaimsAt& claimsAt)
{
    QList<PlacedClaims> placed;
    for (const JobKind::Place& place : places) {
        // Whole tasks may follow one another in a place, but the parts of one task run at once.
        const int mostParts = kind.parts() == 1 ? std::numeric_limits<int>::max() : place.room / kind.slotsPerPart;
        placed.append({mostParts, claimsAt(kind, place)});
    }
    return placed;
}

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
        // One host does not tell whether a job can start at all.
        kind.suitablePlaces.clear();
        kind.places = kind.allowedPlaces;
        kind.places.removeIf([&](const JobKind::Place& place) { return place.host != host || place.room == 0; });
    }
    return narrowed;
}

Result<Demand> readDemand(FactSet& facts)
{
    DECK_LET(all, facts.get(fact::jobs));
    DECK_LET(restraints, facts.get(jobRestraints));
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
    for (const auto& [position, dueTasks] : limits::turnsAmong(all, restraints)) {
        const Job& job = all.at(position);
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
        demand.waiting.append({job.id.text, job.taskCount(), dueTasks, positions[key]});
    }
    return demand;
}

QList<limits::Admitted> admitInTurn(const Demand& demand, const ClaimsAt& claimsAt)
{
    QList<QList<PlacedClaims>> placesByKind;
    for (const JobKind& kind : demand.kinds)
        placesByKind << claimsIn(kind.places, kind, claimsAt);
    limits::Gate gate;
    QHash<qsizetype, QString> stoppedBy;
    QList<limits::Admitted> answers;
    for (const Demand::Waiting& job : demand.waiting) {
        const limits::Admitted answer =
            stoppedBy.contains(job.kind)
                ? limits::Admitted{.limit = stoppedBy[job.kind]}
                : admitTasks(gate, job.dueTasks, demand.kinds[job.kind].parts(), placesByKind[job.kind]);
        if (answer.count < job.dueTasks)
            stoppedBy[job.kind] = answer.limit;
        answers << answer;
    }
    return answers;
}

bool fitsWhenIdle(const JobKind& kind, const ClaimsAt& claimsAt)
{
    limits::Gate gate(limits::Gate::When::Idle);
    return admitTasks(gate, 1, kind.parts(), claimsIn(kind.suitablePlaces, kind, claimsAt)).count == 1;
}

} // namespace deck::gridengine
