#include "backends/hpcpack/HpcPackFacts.h"
#include "backends/hpcpack/Clusrun.h"
#include "facts/UsageFacts.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace deck::hpcpack {
namespace {

constexpr auto activeStates = "Submitted, Validating, ExternalValidation, Queued, Running, Finishing, Canceling";

std::optional<Disclosure> disclosureOf(const QString& script)
{
    if (script == "Read-Output.ps1" || script == "Test-CloudAccess.ps1")
        return std::nullopt;
    Disclosure disclosure{.names = {inJsonValues("owner", "user"), inJsonValues("project", "account"),
                                    inJsonValues("error|reason|detail", "prose")}};
    if (script == "Read-Jobs.ps1" || script == "Read-Tasks.ps1" || script == "Read-History.ps1")
        disclosure.names << inJsonValues("name", "job");
    return disclosure;
}

Query queryFor(const QString& key, const QString& script, const QJsonObject& parameters)
{
    Command command = Command::powerShell(script, parameters);
    command.timeout = 5min;
    return {"hpcpack/" + key, command, disclosureOf(script)};
}

QString recordText(const Records& records, const QString& key, const QString& value)
{
    const auto found = std::ranges::find_if(records, [&](const QJsonObject& record) { return record[key] == value; });
    return found == records.end() ? QString() : QString::fromUtf8(QJsonDocument(*found).toJson());
}

Result<Records> readNodeRecords(FactSet& facts)
{
    return readRecords(facts, "nodes", "Read-Nodes.ps1");
}

Result<Records> readActiveJobRecords(FactSet& facts)
{
    return readRecords(facts, "jobs", "Read-Jobs.ps1", {{"State", activeStates}});
}

constexpr Fact<Records> nodeRecords{{"node-records", Cost::Controller}, readNodeRecords};
constexpr Fact<Records> activeJobRecords{{"job-records", Cost::Controller}, readActiveJobRecords};

Result<Records> tasksOfIds(FactSet& facts, const QString& key, const QStringList& ids)
{
    if (ids.isEmpty())
        return Records();
    return readRecords(facts, key, "Read-Tasks.ps1", {{"JobId", QJsonArray::fromStringList(ids)}});
}

Result<Properties> readProperties(FactSet& facts)
{
    DECK_LET(records, readRecords(facts, "settings", "Read-Settings.ps1",
                                  {{"Name", QJsonArray::fromStringList(propertyNames())}}));
    const QStringList known = propertyNames() << "Version";
    Properties values;
    for (const QJsonObject& record : records) {
        for (const QString& name : known) {
            if (name.compare(record["name"].toString(), Qt::CaseInsensitive) == 0)
                values[name] = record["value"].toString();
        }
    }
    return values;
}

Result<SchedulerInfo> readInfo(FactSet& facts)
{
    DECK_LET(properties, facts.get(clusterProperties));
    Properties values = properties;
    const QString version = values.take("Version");
    values.removeIf([](const auto& entry) { return entry.value().isEmpty(); });
    return SchedulerInfo{"HPC Pack", version, values};
}

Result<QList<Node>> readNodes(FactSet& facts)
{
    DECK_LET(records, facts.get(nodeRecords));
    QList<Node> all;
    for (const QJsonObject& record : records)
        all << nodeOf(record);
    return all;
}

Result<QList<Job>> readJobs(FactSet& facts)
{
    DECK_LET(records, facts.get(activeJobRecords));
    QList<Job> all;
    for (const QJsonObject& record : records)
        all << jobOf(record, facts.now());
    return all;
}

Result<QList<Job>> readTasks(FactSet& facts, const QList<Job>& jobs)
{
    QHash<QString, Job> parents;
    QList<Job> tasks;
    for (const Job& job : jobs) {
        if (job.tasksByState.isEmpty())
            tasks << job;
        else
            parents[job.id.text] = job;
    }
    DECK_LET(records, tasksOfIds(facts, "tasks", parents.keys()));
    for (const QJsonObject& record : records)
        tasks << taskOf(record, parents[record["job"].toString()], facts.now());
    return tasks;
}

Result<QList<Queue>> readTemplates(FactSet& facts)
{
    DECK_LET(records, facts.get(nodeRecords));
    return queuesOf(records);
}

Result<std::shared_ptr<const Tuning>> readTuning(FactSet& facts)
{
    DECK_LET(active, facts.get(activeJobRecords));
    DECK_LET(targets, readTargets(facts, active));
    return std::make_shared<const limits::LimitTuning>(targets);
}

Result<QList<Fault>> readFaults(FactSet& facts)
{
    DECK_LET(records, readRecords(facts, "failed-jobs", "Read-Jobs.ps1",
                                  {{"State", "Running, Failed"}, {"WithRequeueLimits", true}}));
    QStringList partlyFailed;
    for (const QJsonObject& job : std::as_const(records)) {
        if (job["state"] == "Running" && job["failedTasks"].toInt() > 0)
            partlyFailed << job["id"].toString();
    }
    DECK_LET(tasks, tasksOfIds(facts, "failed-tasks", partlyFailed));
    return faultsOf(records, tasks);
}

Result<HeadNodeClock> readClock(FactSet& facts)
{
    const Query query = queryFor("clock", "Read-Clock.ps1", {});
    DECK_LET(output, facts.run(query));
    if (output.exitStatus != 0)
        return fail(plainFailure(query.command, output));
    return HeadNodeClock::toldIn(output, QJsonDocument::fromJson(output.out)[0]["now"].toInteger());
}

Result<std::optional<Accounting>> readFinishedJobs(FactSet& facts, const QDateTime& since)
{
    DECK_LET(records, readRecords(facts, "finished-jobs", "Read-History.ps1", {{"Since", since.toSecsSinceEpoch()}}));
    QList<FinishedJob> all;
    for (const QJsonObject& record : records) {
        if (const FinishedJob job = finishedJobOf(record); job.submitted.isValid() && job.ended.isValid())
            all << job;
    }
    return Accounting{all};
}

Result<QString> readNodeText(FactSet& facts, const Node& node)
{
    DECK_LET(records, facts.get(nodeRecords));
    return recordText(records, "name", node.name);
}

Result<QString> readJobText(FactSet& facts, const Job& job)
{
    DECK_LET(records, facts.get(activeJobRecords));
    return recordText(records, "id", job.id.text);
}

Result<QMap<QString, QString>> readAllSettings(FactSet& facts)
{
    DECK_LET(records, readRecords(facts, "all-settings", "Read-Settings.ps1", {{"All", true}}));
    QMap<QString, QString> settings;
    for (const QJsonObject& record : std::as_const(records))
        settings[record["name"].toString()] = record["value"].toString();
    return settings;
}

Result<JobOutput> readJobOutput(FactSet& facts, const Job& job)
{
    DECK_LET(records, readRecords(facts, "job-output", "Read-Output.ps1", {{"JobId", job.id.text.section('.', 0, 0)}}));
    if (records.isEmpty())
        return fail(ErrorKind::Failed, Tr::tr("HPC Pack keeps no output of this job. Its tasks may write to files."));
    return JobOutput{Tr::tr("Task %1").arg(records[0]["id"].toString()), records[0]["text"].toString()};
}

Result<QString> readObjection(FactSet& facts, const ProbeJob& job)
{
    if (job.nodes.isEmpty() || job.onEveryNode)
        return QString();
    DECK_LET(values, facts.get(clusterProperties));
    if (values["SchedulingMode"] != "FastBalanced")
        return QString();
    return Tr::tr("In FastBalanced mode, HPC Pack takes no job that holds several chosen nodes.");
}

Result<QStringList> readPreemptingTemplates(FactSet& facts)
{
    DECK_LET(values, facts.get(clusterProperties));
    // Graceful preemption lets running tasks finish.
    if (values[values["SchedulingMode"] == "Queued" ? "PreemptionType" : "PreemptionBalancedMode"] != "Immediate")
        return QStringList();
    DECK_LET(nodes, facts.get(fact::nodes));
    return nodes.value(0).queues;
}

Result<std::optional<ProbeJobStatus>> readProbeJob(FactSet& facts, const ProbeJob& job)
{
    DECK_LET(records, readProbeRecords(facts, job.name));
    if (records.isEmpty())
        return std::nullopt;
    // In FastBalanced mode there is one job for each node.
    ProbeJobStatus whole{.finished = true, .exitStatus = 0};
    bool hasUnknownEnd = false;
    for (const QJsonObject& record : records) {
        DECK_LET(tasks,
                 record["state"] == "Failed" ? tasksOfIds(facts, "probe-tasks", {record["id"].toString()}) : Records());
        const ProbeJobStatus part = probeStatusOf(record, tasks, facts.now());
        if (whole.schedulerState.isEmpty() || part.exitStatus != 0)
            whole.schedulerState = part.schedulerState;
        whole.finished &= part.finished;
        whole.heldBackByPolicy |= part.heldBackByPolicy;
        whole.runningCores += part.runningCores;
        whole.runTime = std::max(whole.runTime, part.runTime);
        whole.exitStatus = std::max(whole.exitStatus, part.exitStatus);
        hasUnknownEnd |= !part.exitStatus;
    }
    if (hasUnknownEnd && whole.exitStatus == 0)
        whole.exitStatus.reset();
    return whole;
}

} // namespace

constexpr Fact<Properties> clusterProperties{{"cluster-properties", Cost::Controller}, readProperties};

Result<Records> readRecords(FactSet& facts, const QString& key, const QString& script, const QJsonObject& parameters)
{
    DECK_LET(json, facts.bytes(queryFor(key, script, parameters)));
    Records records;
    const QJsonArray items = QJsonDocument::fromJson(json).array();
    for (const QJsonValue item : items)
        records << item.toObject();
    return records;
}

Result<Records> readProbeRecords(FactSet& facts, const QString& name)
{
    return readRecords(facts, "probe-job", "Read-Jobs.ps1", {{"State", "All"}, {"Name", name}});
}

Result<QList<limits::Target>> readTargets(FactSet& facts, const Records& jobs)
{
    DECK_LET(values, facts.get(clusterProperties));
    DECK_LET(templates, readRecords(facts, "templates", "Read-Templates.ps1"));
    return targetsOf(values, templates, jobs);
}

Readers hpcPackReaders()
{
    // There is no reader for paths: a logon by key has no credentials for shares, so it cannot tell.
    Readers readers;
    readers.add(fact::info, readInfo);
    readers.add(fact::clock, readClock);
    readers.add(fact::nodes, readNodes);
    readers.add(fact::jobs, readJobs);
    readers.add(fact::tasks, readTasks);
    readers.add(fact::queues, readTemplates);
    readers.add(fact::finishedJobs, readFinishedJobs);
    readers.add(fact::bootTimes, readBootTimes);
    readers.add(fact::tuning, readTuning);
    readers.add(fact::faults, readFaults);
    readers.add(fact::preemptingQueues, readPreemptingTemplates);
    readers.add(fact::jobText, readJobText);
    readers.add(fact::jobOutput, readJobOutput);
    readers.add(fact::allSettings, readAllSettings);
    readers.add(fact::nodeText, readNodeText);
    readers.add(fact::objection, readObjection);
    readers.add(fact::probeJobStatus, readProbeJob);
    readers.add(fact::healthSamples, sampleWithClusrun);
    return readers;
}

} // namespace deck::hpcpack
