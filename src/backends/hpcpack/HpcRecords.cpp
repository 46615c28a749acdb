#include "backends/hpcpack/HpcRecords.h"

#include "base/HostList.h"
#include "base/Utc.h"

#include <QRegularExpression>

namespace deck::hpcpack {
namespace {

QString textOf(const QJsonObject& record, const char* key)
{
    return record[QLatin1String(key)].toString();
}

QStringList listOf(const QJsonObject& record, const char* key)
{
    return textOf(record, key).split(',', Qt::SkipEmptyParts);
}

QDateTime timeIn(const QJsonObject& record, const char* key)
{
    return timeOfEpoch(record[QLatin1String(key)].toInteger());
}

JobState jobStateOf(const QString& state)
{
    static const QHash<QString, JobState> states{
        {"Configuring", JobState::Pending},  {"Submitted", JobState::Pending},
        {"Validating", JobState::Pending},   {"ExternalValidation", JobState::Pending},
        {"Queued", JobState::Pending},       {"Dispatching", JobState::Running},
        {"Running", JobState::Running},      {"Finishing", JobState::Completing},
        {"Canceling", JobState::Completing}, {"Finished", JobState::Completed},
        {"Failed", JobState::Failed},        {"Canceled", JobState::Cancelled}};
    return states.value(state, JobState::Other);
}

const QStringList priorityBands{"Lowest", "BelowNormal", "Normal", "AboveNormal", "Highest"};

/// From "Normal", "Normal+100" or "2100".
qint64 priorityOf(const QString& text)
{

    static const QRegularExpression form(R"(^([A-Za-z]*)\s*([+-]?\d*)$)");
    const auto match = form.match(text);
    return std::max<qint64>(priorityBands.indexOf(match.captured(1)), 0) * 1000 + match.capturedView(2).toInt();
}

/// Requeuing helps when a node failed. When the job's own program did, it only runs that again.
Cause causeOf(const QString& message)
{
    static const QRegularExpression ofNode(
        "unreachable|(fail|unable|could not)[^.]*start[^.]* on node|resource failure",
        QRegularExpression::CaseInsensitiveOption);
    return ofNode.match(message).hasMatch() ? Cause::NodeFailure : Cause::JobFailed;
}

Fault failureOf(const QJsonObject& failed, const QJsonObject& job)
{
    const QString message = textOf(failed, "error").simplified();
    // The end tells one failure from the next.
    const QString occurrence = QString("%1/%2").arg(failed["ended"].toInteger()).arg(job["requeues"].toInt());
    Fault fault{.clearing = {{kinds::jobError, textOf(failed, "id")}, occurrence, std::nullopt},
                .cause = causeOf(message),
                .message = message,
                .jobName = textOf(job, "name"),
                .user = textOf(job, "owner")};
    if (failed["runsOnce"].toBool())
        fault.obstacle =
            Tr::tr("HPC Pack would refuse to requeue this job, because a task is not marked as rerunnable.");
    else if (failed["atRequeueLimit"].toBool())
        fault.obstacle =
            Tr::tr("HPC Pack would refuse to requeue this job, because it has reached the limit of requeues.");
    if (fault.cause == Cause::NodeFailure)
        fault.host = foldHostList(listOf(failed, "nodes"));
    return fault;
}

} // namespace

Node nodeOf(const QJsonObject& record)
{
    const QString state = textOf(record, "state");
    const QString health = textOf(record, "health");
    Node node{.name = textOf(record, "name"), .schedulerState = state + " / " + health};
    node.keepsNoReason = true;
    node.stateName = state;
    node.healthName = health;
    node.recoversByItself = true;
    node.cores = record["cores"].toInt();
    node.coresInUse = qRound(record["coresInUse"].toDouble());
    node.memory = {record["memory"].toInteger()};
    if (record["freeMemory"].isDouble())
        node.memoryInUse = {std::max<qint64>(node.memory.count - qRound64(record["freeMemory"].toDouble()), 0)};
    if (record["cpu"].isDouble())
        node.load = record["cpu"].toDouble() / 100 * node.cores;
    node.features = listOf(record, "groups");
    node.features.sort();
    node.isAutoscaled = node.features.contains("AzureNodes") || node.features.contains("AzureIaaSNodes");
    node.queues = textOf(record, "templates").split('\n', Qt::SkipEmptyParts);
    node.version = textOf(record, "version");
    node.system = textOf(record, "role");
    node.reason = textOf(record, "detail") == "OK" || state == "NotDeployed" ? QString() : textOf(record, "detail");

    node.offline = state == "Offline" || state == "Draining";
    const bool isOnline = state == "Online" || state == "Starting";
    node.queueless = !node.offline && !isOnline;
    node.starting = state == "Starting";
    node.responding = !node.starting;
    // State is the administrator's intent, and health what the services see: an online node in error takes no jobs.
    node.down = !node.queueless && health == "Error";
    node.isOfflineByDesign = state == "Offline" && !node.down && node.features.contains("HeadNodes") &&
                             !node.features.contains("ComputeNodes");
    if (node.down)
        node.state = NodeState::Down;
    else if (node.offline)
        node.state = state == "Draining" ? NodeState::Draining : NodeState::Offline;
    else if (isOnline)
        node.state = stateByUse(node);
    else if (state == "NotDeployed" || state == "Stopping")
        node.state = NodeState::PoweredDown;
    return node;
}

QList<Queue> queuesOf(const Records& nodes)
{
    QStringList names;
    int cores = 0;
    for (const QJsonObject& record : nodes) {
        names << textOf(record, "name");
        cores += record["cores"].toInt();
    }
    QList<Queue> queues;
    for (const QString& name : nodeOf(nodes.value(0)).queues)
        queues.append({name, QueueState::Open, Tr::tr("job template"), name == "Default", foldHostList(names),
                       static_cast<int>(names.size()), cores});
    return queues;
}

Job jobOf(const QJsonObject& record, const QDateTime& now)
{
    Job job{.id = {textOf(record, "id")},
            .name = textOf(record, "name"),
            .user = textOf(record, "owner"),
            .account = textOf(record, "project"),
            .queue = textOf(record, "template"),
            .state = jobStateOf(textOf(record, "state")),
            .schedulerState = textOf(record, "state")};
    const bool isWaiting = job.state == JobState::Pending;
    job.held = isWaiting && (record["held"].toBool() || job.schedulerState == "Configuring");
    job.awaitsDeletion = job.schedulerState == "Canceling";
    if (record["progress"].isDouble() && !isWaiting)
        job.progress = static_cast<quint8>(std::clamp(record["progress"].toInt(), 0, 100));
    job.reason = textOf(record, "reason");
    job.cores = isWaiting ? record["minCores"].toInt() : record["allocation"].toInt();
    job.nodes = isWaiting ? QString() : foldHostList(listOf(record, "nodes"));
    job.nodeCount = isWaiting ? record["minNodes"].toInt() : static_cast<int>(listOf(record, "nodes").size());
    job.priority = priorityOf(textOf(record, "priority"));
    job.submitted = timeIn(record, "submitted");
    if (!isWaiting)
        job.started = timeIn(record, "started");
    job.runTime = Seconds(std::max<qint64>(job.started.secsTo(now), 0));
    if (record["limit"].toInteger() > 0)
        job.timeLimit = Seconds(record["limit"].toInteger());
    job.spec = JobSpec{.requestedNodes = foldHostList(listOf(record, "requestedNodes")),
                       .dependency = textOf(record, "parents")};
    job.waitsForNodes = isWaiting && !job.held && job.spec->dependency.isEmpty();

    for (const auto& [key, state] : {std::pair{"runningTasks", JobState::Running},
                                     {"queuedTasks", JobState::Pending},
                                     {"failedTasks", JobState::Error},
                                     {"finishedTasks", JobState::Completed},
                                     {"canceledTasks", JobState::Cancelled}}) {
        if (const int count = record[QLatin1String(key)].toInt(); count > 0)
            job.tasksByState[state] = count;
    }
    if (job.tasksByState.size() == 1 && job.tasksByState.first() == 1)
        job.tasksByState.clear();
    return job;
}

Job taskOf(const QJsonObject& record, const Job& job, const QDateTime& now)
{
    Job task = job;
    task.id = {textOf(record, "id")};
    task.array = job.id;
    task.tasksByState.clear();
    task.progress.reset();
    task.schedulerState = textOf(record, "state");
    task.state = jobStateOf(task.schedulerState);
    task.reason = textOf(record, "error").simplified();
    task.cores = 1;
    task.nodes = foldHostList(listOf(record, "nodes"));
    task.nodeCount = static_cast<int>(listOf(record, "nodes").size());
    task.started = timeIn(record, "started");
    const QDateTime ended = timeIn(record, "ended");
    task.runTime = Seconds(std::max<qint64>(task.started.secsTo(ended.isValid() ? ended : now), 0));
    return task;
}

FinishedJob finishedJobOf(const QJsonObject& record)
{
    FinishedJob job{.id = {textOf(record, "id")},
                    .name = textOf(record, "name"),
                    .user = textOf(record, "owner"),
                    .account = textOf(record, "project"),
                    .queue = textOf(record, "template"),
                    .state = jobStateOf(textOf(record, "state")),
                    .nodeCount = 1,
                    .submitted = timeIn(record, "submitted"),
                    .eligible = timeIn(record, "submitted"),
                    .started = timeIn(record, "started"),
                    .ended = timeIn(record, "ended")};
    // The history has no cores, but it sums the time of the tasks.
    const auto milliseconds = static_cast<double>(std::max<qint64>(job.started.msecsTo(job.ended), 1000));
    job.cores = std::max(qRound(record["taskMicroseconds"].toDouble() / 1000 / milliseconds), 1);
    return job;
}

QList<Fault> faultsOf(const Records& jobs, const Records& tasks)
{
    QHash<QString, QJsonObject> byId;
    QList<Fault> faults;
    for (const QJsonObject& job : jobs) {
        byId[textOf(job, "id")] = job;
        if (job["state"] == "Failed")
            faults << failureOf(job, job);
    }
    for (const QJsonObject& task : tasks) {
        if (task["state"] == "Failed")
            faults << failureOf(task, byId.value(textOf(task, "job")));
    }
    return faults;
}

ProbeJobStatus probeStatusOf(const QJsonObject& job, const Records& tasks, const QDateTime& now)
{
    const Job seen = jobOf(job, now);
    const QDateTime ended = timeIn(job, "ended");
    ProbeJobStatus status{.finished = ended.isValid(),
                          .heldBackByPolicy = seen.held,
                          .runningCores = seen.state == JobState::Running ? seen.cores : 0,
                          .runTime = ended.isValid() ? Seconds(seen.started.secsTo(ended)) : seen.runTime,
                          .schedulerState =
                              seen.schedulerState + (seen.reason.isEmpty() ? QString() : " (" + seen.reason + ')')};
    // A job that failed without starting, as one that a template refuses does, says nothing about any node.
    if (seen.state == JobState::Completed || (seen.state == JobState::Failed && seen.started.isValid()))
        status.exitStatus = seen.state == JobState::Failed ? 1 : 0;
    if (!status.exitStatus)
        return status;
    for (const QJsonObject& task : tasks)
        status.exitStatus = std::max(*status.exitStatus, task["exitCode"].toInt());
    return status;
}

QString nameOfPriority(qint64 priority)
{
    const qint64 offset = priority % 1000;
    return priorityBands.value(priority / 1000) + (offset > 0 ? '+' + QString::number(offset) : QString());
}

} // namespace deck::hpcpack
