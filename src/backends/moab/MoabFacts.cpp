#include "backends/moab/MoabFacts.h"

#include "backends/moab/MoabJobs.h"
#include "backends/moab/MoabNodes.h"
#include "backends/moab/MoabQueries.h"
#include "backends/moab/TorqueAlone.h"
#include "backends/moab/TorqueJobs.h"
#include "base/HostList.h"
#include "facts/JobFacts.h"
#include "facts/UsageFacts.h"
#include "schedulers/UnixFacts.h"
#include "schedulers/pbsfamily/Jobs.h"
#include "schedulers/pbsfamily/Queues.h"

#include <QDir>
#include <QRegularExpression>

namespace deck::moab {
namespace {

Result<QList<Element>> readRecords(FactSet& facts, const Query& query, const QString& name)
{
    DECK_LET(text, facts.text(query));
    return recordsOf(text, name);
}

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

Result<QList<Element>> readTorqueNodes(FactSet& facts)
{
    Result<QList<Element>> found = readRecords(facts, queries::torqueNodes(), "Node");
    if (!found &&
        (found.error().message.contains("No nodes found") || found.error().message.contains("node list is empty")))
        return QList<Element>();
    return found;
}

Result<QList<Element>> readCachedList(FactSet& facts)
{
    return readRecords(facts, queries::listedJobs(false), "job");
}

Result<QList<Element>> readOwnJobs(FactSet& facts)
{
    return readRecords(facts, {"torque/own-jobs", ownJobsQuery()}, "Job");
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

Result<QMap<QString, Values>> readQueueSettings(FactSet& facts)
{
    DECK_LET(text, facts.text(queries::queues()));
    return pbsfamily::parseSettings(text, u"Queue: ");
}

Result<bool> readHasMoab(Knowledge& knowledge, FactSet& facts)
{
    if (knowledge.hasLookedForMoab)
        return !knowledge.lacksMoab;
    const Result<CommandOutput> output = facts.run(queries::installation());
    // A snapshot that lacks the answer is of a site with Moab.
    if (!output.failedWith(ErrorKind::NotRecorded))
        DECK_TRY(output);
    knowledge.lacksMoab = output && output->exitStatus != 0;
    knowledge.hasLookedForMoab = true;
    return !knowledge.lacksMoab;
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

Result<QList<Queue>> readQueues(FactSet& facts)
{
    static const QRegularExpression defaultQueue(R"(default_queue = (\S+))");
    DECK_LET(settings, facts.get(queueSettings));
    DECK_LET(server, facts.get(serverText));
    DECK_LET(nodes, facts.get(fact::nodes));
    return pbsfamily::queuesOf(settings, defaultQueue.match(server).captured(1), nodes);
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
    return std::make_shared<const limits::LimitTuning>(targets);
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

Result<std::optional<Accounting>> readFinishedJobs(FactSet& facts, const QDateTime& since)
{
    const pbsfamily::Dialect dialect = torqueDialect();
    DECK_LET(ends, pbsfamily::readEnds(facts, dialect, since));
    if (!ends)
        return std::nullopt;
    Accounting accounting;
    for (const pbsfamily::AccountingRecord& end : *ends)
        accounting.jobs << finishedJobOf(end, dialect);
    return accounting;
}

Result<QList<EndedRun>> readRunsOfJob(FactSet& facts, const JobId& id)
{
    DECK_LET(records, pbsfamily::readRecordsOfJob(facts, torqueDialect(), id));
    return runsOf(records, torqueDialect());
}

Result<JobNeeds> readNeeds(FactSet& facts, const Job& job)
{
    DECK_LET(needs, fact::needs.read(facts, job));
    needs.shortages = shortagesIn(job.reason);
    DECK_LET(listed, facts.get(cachedList));
    for (const Reservation& reservation : parseJobReservations({}, listed)) {
        if (reservation.name == job.id.text)
            needs.expectedStart = reservation.start;
    }
    return needs;
}

Result<JobId> readListedId(FactSet& facts, const JobId& id)
{
    DECK_LET(jobs, facts.get(fact::jobs));
    const QStringList meant = idsMeantBy(id.text);
    const QStringList listed = intersection(meant, idsOfJobs(jobs) + idsOfWholeJobs(jobs));
    return JobId{listed.value(0, meant.value(1, id.text))};
}

Result<QStringList> readNotRerunnable(FactSet& facts, const QList<Job>& jobs)
{
    QStringList refused;
    for (const Job& job : jobs) {
        DECK_LET(text, facts.get(fact::jobText, job));
        if (text.contains("\n    Rerunable = False"))
            refused << job.id.text;
    }
    return refused;
}

Result<Priorities> readPriorities(FactSet& facts)
{
    DECK_LET(found, fact::priorities.read(facts));
    // The factors are for administrators only. The totals are worth having without them.
    addFactors(found.jobs, readWithRights(facts, queries::priorities()).value_or(QString()));
    return found;
}

Result<QString> readNodeText(FactSet& facts, const Node& node)
{
    return facts.text({"torque/node/" + node.name, {{"pbsnodes", node.name}}});
}

Result<QString> readJobText(Knowledge& knowledge, FactSet& facts, const Job& job)
{
    static const QRegularExpression environment(R"( *Variable_List = (?:.|\n(?!    \S))*\n?)");
    // Without -t, the id of an array would give every job.
    const QString id = knowledge.torqueIdOf(job.id.text);
    const Command command{id.contains("[]") ? QStringList{"qstat", "-f", "-t", id} : QStringList{"qstat", "-f", id}};
    DECK_LET(text, facts.text({"torque/job/" + id, command}));
    return text.left(text.indexOf("\nJob Id: ")).remove("\n\t").remove(environment);
}

Result<JobOutput> readJobOutput(FactSet& facts, const Job& job)
{
    static const QRegularExpression path("Output_Path = [^:\n]*:(.*)");
    static const QRegularExpression fullId(R"(\AJob Id: (\S+))");
    static const QRegularExpression firstHost(R"(\n    exec_host = (\w[\w.-]*))");
    DECK_LET(text, facts.get(fact::jobText, job));
    // Unless the job asked otherwise, its output reaches that path only when it ends.
    if (const QString host = firstHost.match(text).captured(1); job.state == JobState::Running && !host.isEmpty()) {
        const QString name = fullId.match(text).captured(1) + ".OU";
        if (const Result<JobOutput> spooled = pbsfamily::spooledOutput(facts, host, torqueDialect().home, name))
            return spooled;
    }
    static const QRegularExpression errorPath("Error_Path = [^:\n]*:(.*)");
    return withErrors(tailOf(facts, path.match(text).captured(1)), tailOf(facts, errorPath.match(text).captured(1)));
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

Result<std::optional<ProbeJobStatus>> readProbeJob(FactSet& facts, const ProbeJob& job)
{
    DECK_LET(own, facts.get(ownJobRecords));
    return probeStatusOf(recordsOfProbe(own, job.name));
}

} // namespace

constexpr Fact<bool> hasMoab{{"moab-installed", Cost::Cheap}};
constexpr Fact<QString> serverText{{"server-settings", Cost::Controller}, readAnswerTo<queries::server>};
constexpr Fact<QMap<QString, Values>> queueSettings{{"queue-settings", Cost::Controller}, readQueueSettings};
constexpr Fact<Values> runningConfiguration{{"configuration", Cost::Controller}};
constexpr Fact<QList<Element>> torqueNodes{{"torque-nodes", Cost::Controller}, readTorqueNodes};
constexpr Fact<JobRecords> freshJobRecords{{"fresh-jobs", Cost::Controller}};
constexpr Fact<QList<Element>> ownJobRecords{{"own-jobs", Cost::Controller}, readOwnJobs};

QString Knowledge::patternRisk(const QString& id) const
{
    if (readsIdsAsPatterns)
        return Tr::tr("With USEJOBREGEX, Moab would read the job id as a pattern, which longer ids match too. Turn "
                      "USEJOBREGEX off first.");
    if (!isPlainJobId(id))
        return Tr::tr("Some versions of Moab read an id with brackets as a pattern, which other jobs match. Do it by "
                      "hand, as your version's manual says.");
    return {};
}

QString Knowledge::torqueIdOf(const QString& id) const
{
    const std::scoped_lock lock(m_mutex);
    return m_torqueIds.value(id, id);
}

void Knowledge::learnTorqueIds(const QList<Element>& records)
{
    const std::scoped_lock lock(m_mutex);
    m_torqueIds.clear();
    for (const Element& record : records) {
        const QString id = record.attribute("DRMJID");
        if (!id.isEmpty() && shortJobId(id) != record.attribute("JobID"))
            m_torqueIds[record.attribute("JobID")] = id;
    }
}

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
    readers.add(fact::account, unixLogin.read);
    readers.add(fact::blindSpot, either(knowing(readBlindSpot), alone::readBlindSpot));
    readers.add(fact::nodes, either(readNodes, alone::readNodes));
    readers.add(fact::jobs, either(knowing(readJobs), alone::readJobs));
    readers.add(fact::queues, readQueues);
    readers.add(fact::reservations, either(readReservations, fact::reservations.read));
    readers.add(fact::finishedJobs, readFinishedJobs);
    readers.add(fact::runsOfJob, readRunsOfJob);
    readers.add(fact::bootTimes, readUnixBootTimes);
    readers.add(fact::tuning, readTuning);
    readers.add(fact::faults, either(knowing(readFaults), alone::readFaults));
    readers.add(fact::priorities, either(readPriorities, fact::priorities.read));
    readers.add(fact::deferralFacts, either(readDeferralFacts, fact::deferralFacts.read));
    readers.add(fact::preemptingQueues, either(readPreemptingQueues, readsAsEmpty<QStringList>));
    readers.add(fact::needs, either(readNeeds, alone::readNeeds));
    readers.add(fact::listedId, readListedId);
    readers.add(fact::notRerunnable, readNotRerunnable);
    readers.add(fact::jobText, knowing(readJobText));
    readers.add(fact::jobOutput, readJobOutput);
    readers.add(fact::heldGpus, [](FactSet& facts, const QList<Job>&) {
        facts.addGap(Tr::tr("On Moab, ClusterDeck does not know which job holds a GPU. A GPU shows as in use only if "
                            "pbsnodes reports its gpu_state."));
        return QList<HeldGpu>();
    });
    readers.add(fact::allSettings, either(readAllSettings, alone::readAllSettings));
    readers.add(fact::nodeText, readNodeText);
    readers.add(fact::probeJobStatus, readProbeJob);
    return readers;
}

} // namespace deck::moab
