#include "backends/gridengine/GridEngineNeeds.h"

#include "backends/gridengine/GridEngineConfig.h"
#include "backends/gridengine/GridEngineFacts.h"
#include "backends/gridengine/GridEngineJobOptions.h"
#include "backends/gridengine/GridEngineOffers.h"
#include "backends/gridengine/GridEngineParallelQuota.h"
#include "backends/gridengine/GridEngineQueries.h"
#include "backends/gridengine/GridEngineQuotaCauses.h"
#include "backends/gridengine/GridEngineRefusals.h"
#include "backends/gridengine/GridEngineWaiting.h"
#include "base/HostList.h"

namespace deck::gridengine {
namespace {

using Attributes = QMap<QString, QString>;

constexpr Fact<QString> globalHost{{"global-host", Cost::Controller}, readAnswerTo<queries::globalHost>};

Result<QString> readVerdict(FactSet& facts, const Job& job, bool onEmptyCluster)
{
    DECK_LET(output, facts.run(queries::verdict(job, onEmptyCluster)));
    if (!output.mentions({"must be at least owner"}))
        return QString::fromUtf8(output.out + output.err);
    facts.addGap(Tr::tr("Quotas and access lists were not checked for other users' jobs, because only a job's owner "
                        "and Grid Engine's operators may run “qalter -w” on it."));
    return QString();
}

QString schedulerSetting(FactSet& facts, const QString& name)
{
    return attributesIn(facts.get(schedulerConfiguration).value_or(QString()))[name];
}

/// A complex that the whole cluster shares, as a licence is. Nothing if enough is left.
std::optional<Shortage> globalShortage(FactSet& facts, const Job& job, const Request& request, const Offer& offer)
{
    const thresholds::Resource& complex = request.complex;
    const std::optional<double> left = complex.parse(offer.value);
    if (!offer.isGlobal() || complex.relation != "<=" || !left || request.amountFor(job.cores) <= *left)
        return std::nullopt;
    Shortage shortage{.kind = Shortage::Kind::Licence, .source = complex.name, .wanted = request.amountFor(job.cores)};
    for (const Job& other : runningJobsIn(facts)) {
        for (const Request& same : requestsOf(other, {complex})) {
            shortage.inUse += same.amountFor(other.cores);
            shortage.holders << other.id.text;
        }
    }
    shortage.allowed = shortage.inUse + *left;
    const QString values = attributesIn(facts.get(globalHost).value_or(QString()))["complex_values"];
    for (const Edit& value : thresholds::splitThresholds(values)) {
        if (value.name != complex.name)
            continue;
        shortage.setting = Tr::tr("complex_values %1 of the global host").arg(value.name + '=' + value.value);
        shortage.allowed = complex.parse(value.value).value_or(shortage.allowed);
    }
    if (offer.origin == "gl") {
        // Programs outside the cluster may hold the rest.
        shortage.allowed = std::max(shortage.allowed, shortage.wanted);
        shortage.note = Tr::tr("A load sensor reports that %1 are free.").arg(*left);
    } else if (job.cores > 1 && complex.consumption == thresholds::Resource::Consumption::PerSlot) {
        shortage.note =
            Tr::tr("The request of %1 counts once for each of the job's %2 slots.").arg(request.value).arg(job.cores);
    }
    shortage.inUse = shortage.allowed - *left;
    return shortage;
}

void addRequests(FactSet& facts, JobNeeds& needs, const Job& job, const QList<InstanceOffers>& instances,
                 const QList<thresholds::Resource>& complexes)
{
    QList<Request> ofHosts;
    for (const Request& request : requestsOf(job, complexes)) {
        const QString& name = request.complex.name;
        const auto shared = std::ranges::find_if(
            instances, [&](const InstanceOffers& one) { return one.offers.value(name).isGlobal(); });
        if (shared != instances.end()) {
            if (const std::optional<Shortage> shortage = globalShortage(facts, job, request, shared->offers[name]))
                needs.shortages << *shortage;
        }
        if (const std::optional<Shortage> limit = queueLimitOver(job, request, instances))
            needs.shortages << *limit;
        else
            ofHosts << request;
        needs.wantsWholeNodes |= request.complex.relation == "EXCL" && request.amountFor(1) > 0;
    }
    needs.offers = offersByHost(job, ofHosts, instances);
}

void addAllocationRule(JobNeeds& needs, const Job& job, const QString& environment, const QString& rule, int mostSlots)
{
    if (rule == "$pe_slots") {
        needs.coresPerNode = job.cores;
        needs.mostNodes = 1;
        needs.settings.shape
            << Tr::tr("The parallel environment %1 keeps all slots on one host, with allocation_rule $pe_slots.")
                   .arg(environment);
    } else if (const int perHost = rule.toInt(); perHost > 0) {
        needs.coresPerNode = needs.coresPerTask = perHost;
        for (NodeOffer& offer : needs.offers) {
            offer.cores = std::min(offer.cores, perHost);
            offer.coresWhenEmpty = std::min(offer.coresWhenEmpty, perHost);
        }
        needs.settings.shape
            << Tr::tr("The parallel environment %1 puts exactly %2 slots on each host, with allocation_rule %2.")
                   .arg(environment)
                   .arg(perHost);
        if (mostSlots / perHost * perHost < job.cores)
            needs.obstacles << unevenSlots(job, environment, perHost);
    }
}

void addEnvironment(FactSet& facts, JobNeeds& needs, const Job& job, const Attributes& environment,
                    const QString& details)
{
    const QString name = environmentOf(job);
    if (environment.isEmpty())
        return;
    addAllocationRule(needs, job, name, environment["allocation_rule"], mostSlotsOf(job, details));
    Shortage shortage{.source = Tr::tr("the parallel environment %1").arg(name),
                      .setting = Tr::tr("slots %1 of the parallel environment %2").arg(environment["slots"], name),
                      .unit = Shortage::Unit::Slots,
                      .allowed = environment["slots"].toDouble(),
                      .wanted = static_cast<double>(job.cores)};
    for (const Job& other : runningJobsIn(facts)) {
        if (environmentOf(other) == name) {
            shortage.inUse += other.cores;
            shortage.holders << other.id.text;
        }
    }
    if (shortage.inUse + shortage.wanted > shortage.allowed)
        needs.shortages << shortage;
}

/// A job that names a host runs nowhere else.
void resolveNamedHost(JobNeeds& needs, const QList<InstanceOffers>& instances)
{
    if (needs.requiredNodes.isEmpty())
        return;
    const QString own = shortHostName(needs.requiredNodes.first());
    for (const InstanceOffers& one : instances) {
        if (shortHostName(one.instance.host) == own)
            needs.allowedNodes << one.instance.host;
    }
}

void addJobLimitOfUser(FactSet& facts, JobNeeds& needs, const Job& job)
{
    const QString most = schedulerSetting(facts, "maxujobs");
    if (most.toInt() == 0)
        return;
    Shortage shortage{.scope = Shortage::Scope::User,
                      .source = Tr::tr("the scheduler"),
                      .setting = Tr::tr("maxujobs %1 of the scheduler's configuration").arg(most),
                      .unit = Shortage::Unit::Jobs,
                      .allowed = most.toDouble(),
                      .wanted = 1};
    for (const Job& other : runningJobsIn(facts)) {
        if (other.user == job.user)
            shortage.holders << other.id.text;
    }
    shortage.inUse = static_cast<double>(shortage.holders.size());
    if (shortage.inUse >= shortage.allowed)
        needs.shortages << shortage;
}

void addTaskLimit(FactSet& facts, JobNeeds& needs, const Job& job, const QString& details)
{
    Shortage shortage{.unit = Shortage::Unit::Jobs, .wanted = 1};
    for (const Job& other : runningJobsIn(facts)) {
        if (job.array && other.array == job.array)
            ++shortage.inUse;
    }
    if (shortage.inUse == 0)
        return;
    const QString own = fieldIn(details, taskLimitField);
    if (own.toInt() > 0 && shortage.inUse >= own.toInt()) {
        shortage.source = Tr::tr("the array's own limit");
        shortage.setting = "-tc " + own;
        shortage.allowed = own.toInt();
        shortage.isOwnChoice = true;
    } else {
        const QString most = facts.get(fact::allSettings).value_or(Attributes())["max_aj_instances"];
        shortage.source = Tr::tr("the cluster's limit for each array");
        shortage.setting = "max_aj_instances " + most;
        shortage.allowed = most.toInt();
    }
    if (shortage.allowed > 0 && shortage.inUse >= shortage.allowed)
        needs.shortages << shortage;
}

/// The verdict names such instances only if they have free slots, and not every account may ask for it.
void closeUnwantedInstances(FactSet& facts, QList<InstanceOffers>& instances, const WantedPlaces& wanted)
{
    const auto groups = wanted.namesGroups() ? facts.get(groupsByHost) : QHash<QString, QStringList>();
    const auto isWanted = [&](const InstanceOffers& one) {
        return wanted.include(one.instance, groups->value(one.instance.host));
    };
    if (!groups || std::ranges::none_of(std::as_const(instances), isWanted))
        return;
    for (InstanceOffers& one : instances) {
        if (one.barrier.isEmpty() && !isWanted(one))
            one.barrier =
                Tr::tr("%1 is %2").arg(one.instance.queue, Tr::tr("closed to the job, which asks for other hosts"));
    }
}

/// The other lines of a verdict on a parallel job are only about single queues.
QString mainLineOf(const QString& verdict)
{
    const QStringList lines = verdict.trimmed().split('\n');
    return lines.filter("because it only offers").value(0, lines.first()).simplified();
}

Result<JobNeeds> readNeeds(FactSet& facts, const Job& job)
{
    DECK_LET(details, facts.get(fact::jobText, job));
    DECK_LET(verdict, readVerdict(facts, job, false));
    DECK_TRY(facts.get(instanceOffers));
    QList<InstanceOffers> instances = facts[instanceOffers];
    DECK_LET(complexes, facts.get(complexList));
    DECK_LET(configs, facts.get(queueConfigs));
    JobNeeds needs = needsFrom(details, verdict);
    if (!job.held)
        needs.prerequisites.clear();
    resolveNamedHost(needs, instances);
    needs.mostJobsReserving = schedulerSetting(facts, "max_reservation").toInt();
    needs.obstacles += closeBarredInstances(instances, job, verdict, configs);
    closeUnwantedInstances(facts, instances, WantedPlaces::in(details));
    const Attributes environment = readEnvironment(facts, job);
    DECK_LET(ofQuotas, readQuotaEvidence(facts, job, verdict));
    const bool maySpanHosts = job.cores > 1 && environment["allocation_rule"] != "$pe_slots";
    QuotaCauses quotas = quotaCausesOf(ofQuotas, needs, instances, maySpanHosts);
    addRequests(facts, needs, job, instances, complexes);
    addEnvironment(facts, needs, job, environment, details);
    if (const QList<Shortage> exact = quotasOfParallelJob(ofQuotas, needs, instances); !exact.isEmpty()) {
        quotas.shortages.removeIf([](const Shortage& shortage) { return shortage.unit == Shortage::Unit::Slots; });
        quotas = {.shortages = exact + quotas.shortages};
    }
    needs.shortages = quotas.shortages + needs.shortages;
    needs.obstacles += quotas.obstacles;
    addJobLimitOfUser(facts, needs, job);
    addTaskLimit(facts, needs, job, details);
    DECK_LET(whenEmpty, verdict.contains("no suitable") ? readVerdict(facts, job, true) : QString());
    // That check ignores what hosts report, and so calls mem_free an unknown resource.
    if (whenEmpty.contains("no suitable") && !whenEmpty.contains("dropped because") &&
        !whenEmpty.contains("unknown resource"))
        needs.refusal = mainLineOf(whenEmpty);
    return needs;
}

} // namespace

void addNeedsReaders(Readers& readers)
{
    readers.add(fact::needs, readNeeds);
}

} // namespace deck::gridengine
