#include "backends/moab/MoabFacts.h"

#include "backends/moab/MoabJobs.h"
#include "backends/moab/MoabNodes.h"
#include "backends/moab/MoabQueries.h"
#include "backends/moab/TorqueAlone.h"
#include "backends/moab/TorqueFacts.h"
#include "backends/moab/TorqueTuning.h"
#include "diagnosis/Prospects.h"
#include "facts/JobFacts.h"
#include "facts/UsageFacts.h"
#include "schedulers/UnixFacts.h"

#include <QDir>
#include <QRegularExpression>

namespace deck::moab {
namespace {

/// For what needs an ADMINCFG level: if this account is refused, it asks again through sudo.
Result<QString> readWithRights(FactSet& facts, Query query)
{
    Result<QString> text = facts.text(query);
    if (!text.failedWith(ErrorKind::Failed) || !facts.usesSudo())
        return text;
    query.command.privileged = true;
    const Result<QString> throughSudo = facts.text(query);
    return throughSudo ? throughSudo : text;
}

/// Nothing if this account may not ask.
Result<QList<Element>> recordsIfAllowed(FactSet& facts, const Query& query, const QString& name)
{
    const Result<QString> text = readWithRights(facts, query);
    // mrsvctl also fails when there is no reservation.
    const bool isRefused = text.failedWith(ErrorKind::Failed) && (text.error().message.contains("not authorized") ||
                                                                  query.command.words.first() == "mrsvctl");
    if (isRefused)
        return QList<Element>();
    DECK_TRY(text);
    return recordsOf(*text, name);
}

Result<QList<Element>> readMoabNodes(FactSet& facts)
{
    return recordsIfAllowed(facts, queries::moabNodes(), "node");
}

Result<QList<Element>> readCachedList(FactSet& facts)
{
    return readRecords(facts, queries::listedJobs(false), "job");
}

Result<QList<Element>> readJobDetails(FactSet& facts)
{
    // Without an ADMINCFG level it does not fail, but lists only the caller's jobs.
    Query query = queries::detailedJobs();
    Result<QList<Element>> detailed = readRecords(facts, query, "job");
    query.command.privileged = false;
    if (detailed.failedWith(ErrorKind::Failed) && facts.usesSudo())
        detailed = readRecords(facts, query, "job");
    return detailed.failedWith(ErrorKind::Failed) ? QList<Element>() : detailed;
}

Result<bool> readHasMoab(Knowledge& knowledge, FactSet& facts)
{
    if (knowledge.installation == Installation::Unknown) {
        const Result<CommandOutput> output = facts.run(queries::installation());
        // A snapshot that lacks the answer is of a site with Moab.
        if (!output.failedWith(ErrorKind::NotRecorded))
            DECK_TRY(output);
        knowledge.installation = output && output->exitStatus != 0 ? Installation::TorqueAlone : Installation::WithMoab;
    }
    return knowledge.installation == Installation::WithMoab;
}

constexpr Fact<QString> configurationText{{"configuration-text", Cost::Controller},
                                          readAnswerTo<queries::configuration>};
constexpr Fact<QList<Element>> moabNodes{{"moab-nodes", Cost::Controller}, readMoabNodes};
constexpr Fact<QList<Element>> cachedList{{"cached-jobs", Cost::Controller}, readCachedList};
constexpr Fact<QList<Element>> jobDetails{{"job-details", Cost::Controller}, readJobDetails};

Result<Values> readConfiguration(Knowledge& knowledge, FactSet& facts)
{
    const Result<QString>& text = facts.get(configurationText);
    knowledge.lacksAdminLevel = !text && text.error().message.contains("not authorized");
    DECK_TRY(text);
    const Values values = parseConfiguration(*text);
    knowledge.readsIdsAsPatterns = values["USEJOBREGEX"].compare("TRUE", Qt::CaseInsensitive) == 0;
    knowledge.hasAskedForConfiguration = true;
    return values;
}

void askForConfigurationOnce(Knowledge& knowledge, FactSet& facts)
{
    if (knowledge.hasAskedForConfiguration)
        return;
    std::ignore = facts.get(runningConfiguration);
    knowledge.hasAskedForConfiguration = true;
}

Result<JobRecords> withDetails(Knowledge& knowledge, FactSet& facts, const QList<Element>& listed)
{
    if (listed.isEmpty())
        return JobRecords();
    DECK_LET(detailed, facts.get(jobDetails));
    knowledge.learnTorqueIds(listed + detailed);
    return JobRecords{listed, detailed};
}

Result<JobRecords> readFreshJobRecords(Knowledge& knowledge, FactSet& facts)
{
    DECK_LET(listed, readRecords(facts, queries::listedJobs(true), "job"));
    return withDetails(knowledge, facts, listed);
}

Result<SchedulerInfo> readInfo(FactSet& facts)
{
    static const QRegularExpression shown(
        "^(BACKFILLPOLICY|DEFER.*|NODE(ACCESS|ALLOCATION|AVAILABILITY|LOAD)POLICY|NODE.*DELAYTIME|"
        "NODEMAXLOAD|PREEMPTPOLICY|RESERVATION(DEPTH|POLICY|RETRYTIME)|RMPOLLINTERVAL|USEJOBREGEX)$");
    // An ordinary account may not read it, and can still watch the cluster.
    const Result<Values>& found = facts.get(runningConfiguration);
    if (!found && !found.failedWith(ErrorKind::Failed))
        return fail(found.error());
    Values values = found.value_or(Values());
    const QString version = values["version"];
    values.removeIf([](const auto& entry) { return !shown.match(entry.key()).hasMatch(); });
    return SchedulerInfo{"Moab", version, values};
}

Result<QString> readBlindSpot(Knowledge& knowledge, FactSet& facts)
{
    askForConfigurationOnce(knowledge, facts);
    if (!knowledge.lacksAdminLevel)
        return QString();
    return Tr::tr("This account sees only part of the cluster: without an ADMINCFG level, Moab hides its node details, "
                  "its reservations, and the messages and dependencies of other users' jobs. Give this account an "
                  "ADMINCFG level, or set the cluster up with sudo.");
}

Result<QList<Node>> readNodes(FactSet& facts)
{
    DECK_LET(ofMoab, facts.get(moabNodes));
    DECK_LET(ofTorque, facts.get(torqueNodes));
    return parseNodes(ofMoab, ofTorque);
}

Result<QList<Job>> readJobs(Knowledge& knowledge, FactSet& facts)
{
    // So that a plan for these jobs knows whether their ids are safe to pass.
    askForConfigurationOnce(knowledge, facts);
    DECK_LET(cached, facts.get(cachedList));
    // The cached list has one item, such as "70412(5)", for the tasks of an array in each of its sections.
    const auto isFolded = [](const Element& record) { return record.attribute("JobID").endsWith(')'); };
    DECK_LET(found, std::ranges::any_of(cached, isFolded) ? facts.get(freshJobRecords)
                                                          : withDetails(knowledge, facts, cached));
    return parseJobs(found.listed, found.detailed);
}

Result<QList<Reservation>> readReservations(FactSet& facts)
{
    // It needs more rights than the other lists, and may fail when there is none.
    DECK_LET(found, recordsIfAllowed(facts, queries::reservations(), "rsv"));
    return parseReservations(found);
}

Result<std::optional<DeferralFacts>> readDeferralFacts(FactSet& facts)
{
    DECK_LET(values, facts.get(runningConfiguration));
    DECK_LET(home, facts.text(queries::homeFolder()));
    DECK_LET(ofNodes, facts.get(moabNodes));
    DECK_LET(ofJobs, facts.get(cachedList));
    QString path = values.value("LOGFILE", "moab.log");
    for (const QString& folder : {values.value("LOGDIR", "log"), home.trimmed()}) {
        if (!path.startsWith('/'))
            path = QDir::cleanPath(folder + '/' + path);
    }
    // showconfig does not tell whether USESYSLOG is set.
    return DeferralFacts{path,
                         timeSpan(values["NODEBUSYSTATEDELAYTIME"]),
                         parseJobReservations(ofNodes, ofJobs),
                         {"/var/log/messages", "/var/log/syslog"}};
}

Result<std::shared_ptr<const Tuning>> readTuning(FactSet& facts)
{
    DECK_LET(nodes, facts.get(fact::nodes));
    DECK_LET(jobs, facts.get(fact::jobs));
    DECK_LET(targets, readTargets(facts, nodes, jobs));
    // With Moab, the limits that keep a job from running anywhere may be the very ones that are edited.
    if (facts[hasMoab])
        return std::make_shared<const TorqueTuning>(targets, jobs, limits::TurnOrder());
    DECK_LET(order, alone::readTurnOrder(facts));
    DECK_LET(prospects, readProspects(facts));
    return std::make_shared<const TorqueTuning>(targets, jobs, order, prospects,
                                                alone::readAllSettings(facts).value_or(Values()));
}

Result<QList<Fault>> readFaults(Knowledge& knowledge, FactSet& facts)
{
    DECK_LET(found, facts.get(freshJobRecords));
    QList<Fault> all = parseFaults(found.listed, found.detailed);
    if (!all.isEmpty())
        DECK_TRY(facts.get(runningConfiguration));
    for (Fault& fault : all)
        fault.obstacle = knowledge.patternRisk(fault.subject());
    return all;
}

Result<JobNeeds> readNeeds(FactSet& facts, const Job& job)
{
    DECK_LET(needs, fact::needs.read(facts, job));
    DECK_TRY(addQueueLimits(needs, facts, job));
    // Moab's own words may be about the same limit.
    if (const QList<Shortage> ofMoab = shortagesIn(job.reason); !ofMoab.isEmpty())
        needs.shortages = ofMoab;
    DECK_LET(listed, facts.get(cachedList));
    for (const Reservation& reservation : parseJobReservations({}, listed)) {
        if (reservation.name == job.id.text)
            needs.expectedStart = reservation.start;
    }
    return needs;
}

Result<Priorities> readPriorities(FactSet& facts)
{
    DECK_LET(found, fact::priorities.read(facts));
    // The factors are for administrators only. The totals are worth having without them.
    addFactors(found.jobs, readWithRights(facts, queries::priorities()).value_or(QString()));
    return found;
}

Result<QStringList> readPreemptingQueues(FactSet& facts)
{
    // The flag may come from a QOS, a user or a class, so with any of them no queue is safe.
    DECK_LET(text, facts.get(configurationText));
    if (!text.contains("PREEMPTOR"))
        return QStringList();
    DECK_LET(settings, facts.get(queueSettings));
    return settings.keys();
}

} // namespace

constexpr Fact<bool> hasMoab{{"moab-installed", Cost::Cheap}};
constexpr Fact<Values> runningConfiguration{{"configuration", Cost::Controller}};
constexpr Fact<JobRecords> freshJobRecords{{"fresh-jobs", Cost::Controller}};

Result<QList<limits::Target>> readTargets(FactSet& facts, const QList<Node>& nodes, const QList<Job>& jobs)
{
    DECK_LET(settings, facts.get(queueSettings));
    DECK_LET(withMoab, facts.get(hasMoab));
    QList<limits::Target> targets = queueTargets(settings, jobs, withMoab);
    if (!withMoab)
        return targets;
    DECK_LET(values, facts.get(runningConfiguration));
    if (const limits::Target parameters = parameterTarget(values, nodes); !parameters.limits.isEmpty())
        targets << parameters;
    return targets;
}

Readers moabReaders(const std::shared_ptr<Knowledge>& knowledge)
{
    const auto knowing = [&](auto reader) {
        return [knowledge, reader](FactSet& facts, const auto&... subject) {
            return reader(*knowledge, facts, subject...);
        };
    };
    const auto either = [](const auto& withMoab, auto withoutMoab) {
        return [withMoab, withoutMoab](FactSet& facts,
                                       const auto&... subject) -> decltype(withoutMoab(facts, subject...)) {
            DECK_LET(isInstalled, facts.get(hasMoab));
            return isInstalled ? withMoab(facts, subject...) : withoutMoab(facts, subject...);
        };
    };
    const auto readAllSettings = [](FactSet& facts) { return facts.get(runningConfiguration); };
    Readers readers;
    readers.add(hasMoab, knowing(readHasMoab));
    readers.add(runningConfiguration, knowing(readConfiguration));
    readers.add(freshJobRecords, knowing(readFreshJobRecords));
    readers.add(fact::info, either(readInfo, alone::readInfo));
    readers.add(fact::account, either(unixLogin.read, alone::readAccount));
    readers.add(fact::blindSpot, either(knowing(readBlindSpot), alone::readBlindSpot));
    readers.add(fact::nodes, either(readNodes, alone::readNodes));
    readers.add(fact::jobs, either(knowing(readJobs), alone::readJobs));
    readers.add(fact::reservations, either(readReservations, fact::reservations.read));
    readers.add(fact::tuning, readTuning);
    readers.add(fact::faults, either(knowing(readFaults), alone::readFaults));
    readers.add(fact::priorities, either(readPriorities, alone::readPriorities));
    readers.add(fact::deferralFacts, either(readDeferralFacts, fact::deferralFacts.read));
    readers.add(fact::preemptingQueues, either(readPreemptingQueues, readsAsEmpty<QStringList>));
    readers.add(fact::needs, either(readNeeds, alone::readNeeds));
    readers.add(fact::heldGpus, [](FactSet& facts, const QList<Job>&) {
        facts.addGap(Tr::tr("On Moab, ClusterDeck does not know which job holds a GPU. A GPU shows as in use only if "
                            "pbsnodes reports its gpu_state."));
        return QList<HeldGpu>();
    });
    readers.add(fact::allSettings, either(readAllSettings, alone::readAllSettings));
    addTorqueReaders(readers, knowledge);
    return readers;
}

} // namespace deck::moab
