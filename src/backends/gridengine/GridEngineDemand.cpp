#include "backends/gridengine/GridEngineDemand.h"

#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineFacts.h"
#include "backends/gridengine/GridEngineJobOptions.h"
#include "backends/gridengine/GridEngineJobs.h"
#include "backends/gridengine/GridEngineQueries.h"
#include "backends/gridengine/GridEngineRefusals.h"
#include "backends/gridengine/GridEngineWaiting.h"
#include "diagnosis/WaitingJobs.h"

#include <QRegularExpression>

namespace deck::gridengine {
namespace {

// Each is compared with every queue instance.
constexpr qsizetype mostKindsPlaced = 200;

int mostSlotsListedFor(const Job& job)
{
    const QString range = job.spec->requests.split(',').filter(slotRangeRequest).value(0);
    if (range.endsWith('-'))
        return std::numeric_limits<int>::max();
    return std::max(range.section(QRegularExpression("[-|]"), -1).toInt(), job.cores);
}

JobKind kindOf(const Job& job, const QString& allocationRule)
{
    JobKind kind{.job = job, .slotsPerPart = std::max(allocationRule.toInt(), 1), .mostSlots = mostSlotsListedFor(job)};
    if (allocationRule == "$pe_slots" && kind.mostSlots > job.cores)
        kind.needsOnePlace = true;
    else if (allocationRule == "$pe_slots")
        kind.slotsPerPart = std::max(job.cores, 1);
    return kind;
}

/// As far as the consumables of the whole cluster go.
Prospect::Kind prospectOfLicences(const Job& job, const QList<Request>& requests, const InstanceOffers& anywhere)
{
    Prospect::Kind kind = Prospect::Kind::HasRoom;
    for (const Request& request : requests) {
        const Offer offer = anywhere.offers.value(request.complex.name);
        const double wanted = request.amountFor(job.cores);
        if (offer.origin != "gc" || wanted <= 0)
            continue;
        if (wanted > request.complex.parse(offer.value).value_or(0))
            return Prospect::Kind::NodesAreBusy;
        // The jobs ahead may take the last one.
        kind = Prospect::Kind::NotChecked;
    }
    return kind;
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
    const QList<Request> requests = requestsOf(job, complexes);
    const QHash<QString, NodeOffer> offers = offersByHost(job, requests, instances);
    const int leastRoom = kind.needsOnePlace ? std::max(job.cores, 1) : kind.slotsPerPart;
    QList<JobKind::Place> free;
    QList<const InstanceOffers*> freeInstances;
    int freeParts = 0;
    for (const InstanceOffers& one : std::as_const(instances)) {
        const QueueInstance& instance = one.instance;
        if (!one.barrier.isEmpty() || !instance.otherLetters().isEmpty() || !mayRunIn(job, instance.queue) ||
            !wanted.include(instance, groups.value(instance.host)))
            continue;
        JobKind::Place place{.host = instance.host, .room = instance.slotCount, .offers = one.offers};
        const Placement placement = Placement::of(job, instance.queue, instance.host);
        for (const QuotaRule* rule : sets.rulesAt(placement))
            place.counters.append({rule->id(), rule->counterAt(placement)});
        kind.allowedPlaces << place;
        const NodeOffer offer = offers[instance.host];
        place.room = std::min(instance.slotCount, offer.coresWhenEmpty);
        if (!offer.queues.contains(instance.queue) || place.room < leastRoom)
            continue;
        kind.suitablePlaces << place;
        place.room = std::min(instance.slotCount - instance.slotsInUse, offer.cores);
        if (instance.letters.isEmpty() && place.room >= leastRoom) {
            free << place;
            freeInstances << &one;
            freeParts += place.room / kind.slotsPerPart;
        }
    }
    const bool hasRoom = freeParts >= kind.parts();
    kind.places = hasRoom ? free : kind.suitablePlaces;
    if (hasRoom) {
        Footprint footprint = footprintIn(freeInstances, requests);
        footprint.cores = std::max(job.cores, 1);
        footprint.leastCoresPerNode = leastRoom;
        kind.prospect = {prospectOfLicences(job, requests, *freeInstances.first()),
                         std::make_shared<const Footprint>(footprint)};
    }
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
        const int mostParts = kind.mostParts() == 1 ? std::numeric_limits<int>::max() : place.room / kind.slotsPerPart;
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

/// A task that does not fit as a whole takes nothing.
limits::Admitted admitTask(limits::Gate& gate, const JobKind& kind, const QList<PlacedClaims>& places)
{
    limits::Gate trial = gate;
    if (const limits::Admitted some = admitParts(trial, kind.mostParts(), places); some.count < kind.parts())
        return {.limit = some.limit};
    gate = trial;
    return {.count = 1};
}

limits::Admitted admitTaskInOnePlace(limits::Gate& gate, const JobKind& kind, const QList<PlacedClaims>& places)
{
    limits::Admitted refusal;
    for (const PlacedClaims& place : places) {
        const limits::Admitted here = admitTask(gate, kind, {place});
        if (here.count > 0)
            return here;
        if (refusal.limit.isEmpty())
            refusal = here;
    }
    return refusal;
}

limits::Admitted admitTasks(limits::Gate& gate, int tasks, const JobKind& kind, const QList<PlacedClaims>& places)
{
    if (kind.mostParts() == 1)
        return admitParts(gate, tasks, places);
    for (int task = 0; task < tasks; ++task) {
        const limits::Admitted one =
            kind.needsOnePlace ? admitTaskInOnePlace(gate, kind, places) : admitTask(gate, kind, places);
        if (one.count == 0)
            return {task, one.limit};
    }
    return {.count = tasks};
}

} // namespace

Demand Demand::narrowedTo(const QString& host) const
{
    Demand narrowed = *this;
    for (JobKind& kind : narrowed.kinds) {
        // One host does not tell whether a job can start at all, unless the job can use no other.
        if (std::ranges::count(kind.suitablePlaces, host, &JobKind::Place::host) < kind.suitablePlaces.size())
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
    const QString configuration = facts.get(schedulerConfiguration).value_or(QString());
    Demand demand{.mostReservations = fieldIn(configuration, "max_reservation").toInt(),
                  .mostJobsOfUser = fieldIn(configuration, "maxujobs").toInt()};
    DECK_LET(notReserving, demand.mostReservations > 0 ? facts.get(fact::jobsNotReserving) : QSet<QString>());
    for (const Job& job : runningJobsIn(facts))
        ++demand.runningByUser[job.user];
    if (!sets.rules.isEmpty()) {
        DECK_LET(text, facts.text(queries::quotasOfAll()));
        DECK_LET(qquota, parseXml(text, u"qquota_result"));
        DECK_LET(complexes, facts.get(complexList));
        demand.used = useByCounter(sets, qquota, runningJobsIn(facts), complexes);
    }
    const limits::TurnOrder order{.mostReservations = demand.mostReservations, .notReserving = notReserving};
    QHash<size_t, qsizetype> positions;
    QHash<QString, QString> allocationRules;
    for (limits::Turn turn : limits::turnsAmong(all, restraints, order)) {
        const Job& job = all.at(turn.position);
        const size_t key = kindOfWait(job, job.spec->requests);
        if (!positions.contains(key)) {
            demand.hasMoreKinds = positions.size() == mostKindsPlaced;
            if (demand.hasMoreKinds)
                break;
            const QString environment = environmentOf(job);
            if (!allocationRules.contains(environment))
                allocationRules[environment] = readEnvironment(facts, job)["allocation_rule"];
            JobKind kind = kindOf(job, allocationRules[environment]);
            DECK_TRY(addPlaces(facts, kind, sets));
            positions[key] = demand.kinds.size();
            demand.kinds << kind;
        }
        turn.prospect = demand.kinds.at(positions[key]).prospect;
        demand.waiting.append({job.id.text, job.taskCount(), turn, positions[key]});
    }
    return demand;
}

QList<limits::Admitted> admitInTurn(const Demand& demand, const ClaimsAt& claimsAt, limits::Assumption assumption)
{
    QList<QList<PlacedClaims>> placesByKind;
    for (const JobKind& kind : demand.kinds)
        placesByKind << claimsIn(kind.places, kind, claimsAt);
    QHash<QString, int> startedByUser = demand.runningByUser;
    QHash<qsizetype, QString> stoppedBy;
    const auto admit = [&](limits::Gate& gate, qsizetype index, int due) {
        const Demand::Waiting& job = demand.waiting[index];
        const JobKind& kind = demand.kinds[job.kind];
        int& started = startedByUser[kind.job.user];
        const int allowed = demand.mostJobsOfUser == 0 ? due : std::clamp(demand.mostJobsOfUser - started, 0, due);
        limits::Admitted answer = stoppedBy.contains(job.kind)
                                      ? limits::Admitted{.limit = stoppedBy[job.kind]}
                                      : admitTasks(gate, allowed, kind, placesByKind[job.kind]);
        started += answer.count;
        if (answer.count == allowed && allowed < due)
            answer.limit = "maxujobs " + QString::number(demand.mostJobsOfUser);
        if (answer.count < due)
            stoppedBy[job.kind] = answer.limit;
        return answer;
    };
    QHash<qsizetype, bool> couldStart;
    const auto reserve = [&](limits::Gate& gate, qsizetype index) {
        const Demand::Waiting& job = demand.waiting[index];
        const JobKind& kind = demand.kinds[job.kind];
        if (couldStart.contains(job.kind))
            return couldStart[job.kind];
        // Narrowed to one host, the places do not tell that.
        couldStart[job.kind] = kind.suitablePlaces.isEmpty() ? !kind.places.isEmpty() : fitsWhenIdle(kind, claimsAt);
        if (!couldStart[job.kind])
            return false;
        for (const PlacedClaims& place : std::as_const(placesByKind[job.kind]))
            gate.keepFor(job.id, place.claims);
        return true;
    };
    QList<limits::Turn> turns;
    for (const Demand::Waiting& job : demand.waiting)
        turns << job.turn;
    return limits::admitInTurn(turns, demand.mostReservations, assumption, {admit, reserve});
}

bool fitsWhenIdle(const JobKind& kind, const ClaimsAt& claimsAt)
{
    limits::Gate gate(limits::Gate::When::Idle);
    return admitTasks(gate, 1, kind, claimsIn(kind.suitablePlaces, kind, claimsAt)).count == 1;
}

} // namespace deck::gridengine
