#include "cli/Json.h"

namespace deck::cli {
namespace {

} // namespace

QJsonValue toJson(Seconds duration)
{
    return static_cast<qint64>(duration.count());
}

QJsonValue toJson(const QDateTime& time)
{
    return time.isValid() ? time.toUTC().toString(Qt::ISODate) : QJsonValue();
}

QJsonObject toJson(const Node& node)
{
    return {{"name", node.name},
            {"state", stateKey(node, nodeStateKeys)},
            {"scheduler_state", node.schedulerState},
            {"offline", node.offline},
            {"responding", node.responding},
            {"reason", node.reason},
            {"reason_author", node.reasonAuthor},
            {"reason_time", toJson(node.reasonTime)},
            {"cores", node.cores},
            {"cores_in_use", node.coresInUse},
            {"physical_cores", node.physicalCores()},
            {"threads_per_core", node.threadsPerCore},
            {"memory_mib", node.memory.count},
            {"memory_in_use_mib", node.memoryInUse.count},
            {"load", orNull(node.load)},
            {"gpus", node.gpus},
            {"gpus_in_use", node.gpusInUse},
            {"features", toJson(node.features)},
            {"queues", toJson(node.queues)},
            {"version", node.version},
            {"instances", toJson(node.instances)}};
}

QJsonObject toJson(const QueueInstance& instance)
{
    return {{"name", instance.name()},
            {"state", instance.letters},
            {"conditions", toJson(instance.conditions())},
            {"slots", instance.slotCount},
            {"slots_in_use", instance.slotsInUse}};
}

QJsonObject toJson(const Queue& queue)
{
    return {{"name", queue.name},
            {"state", stateKey(queue, queueStateKeys)},
            {"scheduler_state", queue.schedulerState},
            {"default", queue.isDefault},
            {"nodes", queue.nodes},
            {"node_count", queue.nodeCount},
            {"cores", queue.cores},
            {"time_limit", orNull(queue.timeLimit)},
            {"instances", toJson(queue.instances)}};
}

QJsonObject toJson(const Reservation& reservation)
{
    return {{"name", reservation.name},           {"nodes", reservation.nodes},
            {"start", toJson(reservation.start)}, {"end", toJson(reservation.end)},
            {"users", toJson(reservation.users)}, {"flags", toJson(reservation.flags)}};
}

QJsonObject toJson(const ClusterProfile& profile)
{
    return {{"name", profile.name},
            {"access", accessKeys[profile.access]},
            {"host", profile.ssh.host},
            {"port", orNull(profile.ssh.port)},
            {"user", profile.ssh.user},
            {"identity", profile.ssh.identityFile},
            {"known_hosts", profile.ssh.knownHostsFile},
            {"ssh_config", profile.ssh.configFile},
            {"certificate", profile.ssh.certificateFile},
            {"jump", profile.ssh.jumpHosts},
            {"other_hosts", toJson(profile.ssh.otherHosts)},
            {"keychain", profile.ssh.usesKeychain},
            {"scheduler", profile.scheduler},
            {"setup", profile.setupLine.isEmpty() ? QString() : "(hidden)"},
            {"sudo", profile.sudo},
            {"read_only", profile.readOnly}};
}

QJsonObject toJson(const Change& change)
{
    return {{"aspect", change.setting.kind.key()}, {"provider", change.setting.provider.text},
            {"object", change.setting.object},     {"attribute", change.setting.attribute.section('\n', 0, 0)},
            {"before", orNull(change.before)},     {"after", orNull(change.after)},
            {"reversible", change.canBeUndone()}};
}

QJsonObject toJson(const Step& step)
{
    return {{"command", step.command.text()}, {"changes", toJson(step.changes)}};
}

QJsonObject toJson(const Plan& plan)
{
    return {{"cluster", plan.cluster.name},         {"title", plan.title},         {"steps", toJson(plan.steps)},
            {"inverse", toJson(plan.inverse)},      {"notes", toJson(plan.notes)}, {"warnings", toJson(plan.warnings)},
            {"file_lines", toJson(plan.fileLines)}, {"diff", toJson(plan.diff)}};
}

QJsonObject toJson(const OperationRecord& record)
{
    return {{"operation", record.id.text},
            {"cluster", record.clusterName},
            {"kind", operationKindKeys[record.kind]},
            {"title", record.title},
            {"actor", record.actor},
            {"status", operationStatusKeys[record.status]},
            {"summary", record.summary},
            {"started", toJson(record.started)},
            {"finished", toJson(record.finished)},
            {"undoes", orNull(record.undoes)},
            {"undone_by", orNull(record.undoneBy)},
            {"revert_at", toJson(record.revertAt)}};
}

QJsonObject toJson(const StepRecord& record)
{
    return {{"started", toJson(record.started)},
            {"command", record.command},
            {"outcome", stepOutcomeKeys[record.outcome]},
            {"output", record.output},
            {"changes", toJson(record.changes)}};
}

QJsonObject toJson(const Effect& effect)
{
    return {{"subject", effect.subject},
            {"now", effect.now},
            {"after", effect.after},
            {"direction", directionKeys[effect.direction]}};
}

QJsonObject toJson(const Gauge& gauge)
{
    return {{"instance", gauge.instance},
            {"value", gauge.value},
            {"threshold", orNull(gauge.threshold)},
            {"proposed", orNull(gauge.proposed)},
            {"alarm_after", gauge.alarmAfter}};
}

QJsonObject toJson(const Forecast& forecast)
{
    QJsonObject gauges;
    for (const auto& [field, list] : forecast.gauges.asKeyValueRange())
        gauges[field] = toJson(list);
    QJsonArray obstacles;
    for (const Obstacle& obstacle : forecast.obstacles)
        obstacles << obstacle.text;
    return {{"summary", forecast.summary},
            {"slots_freed", forecast.slotsFreed},
            {"effects", toJson(forecast.effects)},
            {"gauges", gauges},
            {"obstacles", obstacles},
            {"warnings", toJson(forecast.warnings)},
            {"notes", toJson(forecast.notes)}};
}

QJsonObject toJson(const errors::FaultGroup& group)
{
    return {{"cause", causeKeys[group.first().cause]},
            {"summary", group.summary()},
            {"host", group.first().host},
            {"message", group.first().message},
            {"subjects", toJson(group.subjects())},
            {"check", errors::causeCheckKeys[group.check]},
            {"finding", group.finding},
            {"only_if_picked", group.isClearedOnlyIfPicked()}};
}

QJsonObject toJson(const Remedy& remedy)
{
    QJsonArray edits;
    for (const Edit& edit : remedy.edits)
        edits << edit.text();
    return {{"action", remedyKeys[remedy.action]},
            {"label", remedy.label()},
            {"targets", toJson(remedy.targets)},
            {"edits", edits}};
}

QJsonObject toJson(const TunableField& field)
{
    const auto nullIfEmpty = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    return {{"name", field.name},
            {"value", nullIfEmpty(field.value)},
            {"in_force", nullIfEmpty(field.inForce)},
            {"inherited_from", nullIfEmpty(field.source)},
            {"in_use", nullIfEmpty(field.use)}};
}

QJsonObject toJson(const Finding& finding)
{
    QJsonObject figures;
    for (const auto& [key, value] : finding.figures.asKeyValueRange())
        figures[key] = value;
    return {{"rule", finding.rule.text},
            {"severity", severityKeys[finding.severity]},
            {"summary", finding.summary},
            {"subjects", toJson(finding.subjects)},
            {"evidence", toJson(finding.evidence)},
            {"advice", finding.advice},
            {"id", finding.id()},
            {"tool", toolKeys[finding.next.tool]},
            {"targets", toJson(finding.next.targets)},
            {"cores_affected", finding.coresAffected},
            {"jobs_affected", finding.jobsAffected},
            {"figures", figures},
            {"remedies", toJson(finding.allRemedies())},
            {"muted", finding.isMuted}};
}

QJsonObject toJson(const autoscale::Countdown& countdown)
{
    return {{"node", countdown.node},
            {"launched", toJson(countdown.launched)},
            {"idle_since", toJson(countdown.idleSince)},
            {"window_opens", toJson(countdown.windowOpens)},
            {"window_closes", toJson(countdown.windowCloses)},
            {"goes_at", toJson(countdown.goesAt)}};
}

QJsonObject toJson(const Timeline::Span& span)
{
    return {{"name", span.name},
            {"from", toJson(span.from)},
            {"until", toJson(span.until)},
            {"conflict", span.role == Timeline::Role::Conflict}};
}

QJsonObject toJson(const Timeline::Row& row)
{
    return {{"label", row.label}, {"spans", toJson(row.spans)}};
}

QJsonObject toJson(const JobPriority& job)
{
    QJsonObject factors;
    for (const auto& [factor, points] : job.points.asKeyValueRange())
        factors[factor] = points;
    return {{"id", job.id.text},
            {"user", job.user},
            {"queue", job.queue},
            {"priority", job.total},
            {"factors", factors},
            {"cores", job.cores},
            {"minimum_nodes", job.leastNodes},
            {"recomputed_size", orNull(job.sizePoints)}};
}

QJsonObject toJson(const Process& process)
{
    return {{"pid", process.pid},           {"identity", process.identity()}, {"name", process.name},
            {"user", process.user},         {"command", process.commandLine}, {"cpu_percent", process.cpuPercent},
            {"blocked", process.isBlocked}, {"age", toJson(process.age)},     {"memory_mib", process.memory.count}};
}

QJsonObject toJson(const deferral::StrayNode& stray)
{
    QJsonObject json = toJson(stray.node);
    json["processes"] = toJson(stray.processes);
    json["failure"] = stray.failure ? QJsonValue(stray.failure->text()) : QJsonValue();
    return json;
}

QJsonObject toJson(const Member& member)
{
    return {{"id", member.id},
            {"state", memberStateKeys[member.state]},
            {"provider_state", member.providerState},
            {"node", member.node ? QJsonValue(member.node->name) : QJsonValue()},
            {"busy", member.busy},
            {"jobs", toJson(member.jobs)},
            {"protected", member.isProtected},
            {"launched", toJson(member.launched)},
            {"type", member.type},
            {"zone", member.zone},
            {"addresses", toJson(member.addresses)}};
}

QJsonObject toJson(const ScalingGroup& group)
{
    return {{"name", group.name},
            {"kind", groupKindKeys[group.kind]},
            {"minimum", group.size.minimum},
            {"desired", group.size.desired},
            {"maximum", group.size.maximum},
            {"idle_time", orNull(group.idleTime)},
            {"queues", toJson(group.queues)},
            {"cores_per_node", group.coresPerNode},
            {"suspended_processes", toJson(group.suspendedProcesses)},
            {"members", toJson(group.members)}};
}

QJsonObject toJson(const ScalingSettings& settings)
{
    return {{"aws_region", settings.awsRegion},     {"aws_profile", settings.awsProfile},
            {"aws_endpoint", settings.awsEndpoint}, {"aws_groups", toJson(settings.awsGroups)},
            {"log_path", settings.logPath},         {"price", orNull(settings.price)},
            {"currency", settings.currency},        {"billing", billingKeys[settings.billing]}};
}

QJsonObject toJson(const sizing::Candidate& candidate)
{
    const sizing::Prediction& prediction = candidate.prediction;
    return {{"minimum", prediction.policy.minimum},
            {"maximum", prediction.policy.maximum},
            {"idle_time", orNull(prediction.policy.idleTime)},
            {"cost", candidate.cost},
            {"node_seconds", toJson(prediction.nodeTime)},
            {"billed_seconds", toJson(prediction.billedTime)},
            {"wait_95", toJson(prediction.wait95)},
            {"jobs_left_out", prediction.jobsLeftOut},
            {"usable", candidate.isUsable}};
}

} // namespace deck::cli
