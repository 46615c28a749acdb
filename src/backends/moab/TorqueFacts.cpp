#include "backends/moab/TorqueFacts.h"

#include "backends/moab/MoabFacts.h"
#include "backends/moab/MoabQueries.h"
#include "backends/moab/MoabSettings.h"
#include "backends/moab/TorqueJobs.h"
#include "base/HostList.h"
#include "facts/JobFacts.h"
#include "schedulers/UnixFacts.h"
#include "schedulers/pbsfamily/Jobs.h"
#include "schedulers/pbsfamily/Queues.h"

#include <QRegularExpression>

namespace deck::moab {
namespace {

Result<QList<Element>> readTorqueNodes(FactSet& facts)
{
    Result<QList<Element>> found = readRecords(facts, queries::torqueNodes(), "Node");
    if (!found &&
        (found.error().message.contains("No nodes found") || found.error().message.contains("node list is empty")))
        return QList<Element>();
    return found;
}

Result<QList<Element>> readOwnJobs(FactSet& facts)
{
    return readRecords(facts, {"torque/own-jobs", ownJobsQuery()}, "Job");
}

Result<QMap<QString, Values>> readQueueSettings(FactSet& facts)
{
    DECK_LET(text, facts.text(queries::queues()));
    return pbsfamily::parseSettings(text, u"Queue: ");
}

Result<QList<Queue>> readQueues(FactSet& facts)
{
    static const QRegularExpression defaultQueue(R"(default_queue = (\S+))");
    DECK_LET(settings, facts.get(queueSettings));
    DECK_LET(server, facts.get(serverText));
    DECK_LET(nodes, facts.get(fact::nodes));
    return pbsfamily::queuesOf(settings, defaultQueue.match(server).captured(1), nodes);
}

Result<std::optional<Accounting>> readFinishedJobs(FactSet& facts, const QDateTime& since)
{
    DECK_LET(ends, pbsfamily::readEnds(facts, torqueDialect(), since));
    if (!ends)
        return std::nullopt;
    return Accounting{.jobs = countedJobsOf(*ends, torqueDialect())};
}

Result<QList<EndedRun>> readRunsOfJob(FactSet& facts, const JobId& id)
{
    DECK_LET(records, pbsfamily::readRecordsOfJob(facts, torqueDialect(), id));
    QList<EndedRun> runs = runsOf(records, torqueDialect());
    if (runs.size() != 1 || !runs.first().job.user.isEmpty())
        return runs;
    // The accounting has nothing but times for a job that never ran. The server keeps the job for a while.
    EndedRun& run = runs.first();
    const Result<QList<Element>> kept = readRecords(facts, queries::torqueJob(run.job.id.text), "Job");
    for (const Element& record : kept.value_or(QList<Element>())) {
        const Job job = torqueJobOf(record);
        run.job.name = job.name;
        run.job.user = job.user;
        if (record[u"comment"].startsWith("Job deleted"))
            run.cause = record[u"comment"];
    }
    return runs;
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

Result<QString> readNodeText(FactSet& facts, const Node& node)
{
    return facts.text({"torque/node/" + node.name, {{"pbsnodes", node.name}}});
}

Result<QString> readJobText(const Knowledge& knowledge, FactSet& facts, const Job& job)
{
    // The arguments repeat what was given with -v.
    static const QRegularExpression environment(R"( *(?:Variable_List|submit_args) = (?:.|\n(?!    \S))*\n?)");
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

Result<std::optional<ProbeJobStatus>> readProbeJob(FactSet& facts, const ProbeJob& job)
{
    DECK_LET(own, facts.get(ownJobRecords));
    return probeStatusOf(recordsOfProbe(own, job.name));
}

} // namespace

constexpr Fact<QString> serverText{{"server-settings", Cost::Controller}, readAnswerTo<queries::server>};
constexpr Fact<QMap<QString, Values>> queueSettings{{"queue-settings", Cost::Controller}, readQueueSettings};
constexpr Fact<QList<Element>> torqueNodes{{"torque-nodes", Cost::Controller}, readTorqueNodes};
constexpr Fact<QList<Element>> ownJobRecords{{"own-jobs", Cost::Controller}, readOwnJobs};

Result<QList<Element>> readRecords(FactSet& facts, const Query& query, const QString& name)
{
    DECK_LET(text, facts.text(query));
    return recordsOf(text, name);
}

Result<> addQueueLimits(JobNeeds& needs, FactSet& facts, const Job& job)
{
    DECK_LET(settings, facts.get(queueSettings));
    DECK_LET(jobs, facts.get(fact::jobs));
    DECK_LET(withMoab, facts.get(hasMoab));
    needs.queueExcesses = limits::LimitTuning(queueTargets(settings, {job}, withMoab)).excessesOf(job);
    needs.shortages += runLimitsOn(job, job.queue, settings.value(job.queue), jobs);
    return {};
}

void addTorqueReaders(Readers& readers, const std::shared_ptr<const Knowledge>& knowledge)
{
    readers.add(fact::queues, readQueues);
    readers.add(fact::finishedJobs, readFinishedJobs);
    readers.add(fact::runsOfJob, readRunsOfJob);
    readers.add(fact::bootTimes, readUnixBootTimes);
    readers.add(fact::listedId, readListedId);
    readers.add(fact::notRerunnable, readNotRerunnable);
    readers.add(fact::jobText,
                [knowledge](FactSet& facts, const Job& job) { return readJobText(*knowledge, facts, job); });
    readers.add(fact::jobOutput, readJobOutput);
    readers.add(fact::nodeText, readNodeText);
    readers.add(fact::probeJobStatus, readProbeJob);
}

} // namespace deck::moab
