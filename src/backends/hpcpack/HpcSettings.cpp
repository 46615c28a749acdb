#include "backends/hpcpack/HpcSettings.h"

#include "base/Tr.h"

namespace deck::hpcpack {
namespace {

using limits::Limit;
using limits::Target;

Limit choice(const char* name, const QString& help, const QStringList& choices = {"True", "False"})
{
    return {name, Limit::Type::Choice, help, choices};
}

Limit count(const char* name, const QString& help, qint64 least = 0)
{
    return {.name = name, .help = help, .least = least};
}

QList<Limit> schedulerLimits()
{
    return {choice("SchedulingMode", Tr::tr("In order, or sharing the cluster among all jobs"),
                   {"Queued", "Balanced", "FastBalanced"}),
            choice("PreemptionType", Tr::tr("Applies in Queued mode; Immediate cancels running tasks"),
                   {"None", "Graceful", "Immediate"}),
            choice("PriorityBias", Tr::tr("How much more a higher priority gets in Balanced mode"),
                   {"NoBias", "MediumBias", "HighBias"}),
            count("ReBalancingInterval", Tr::tr("Seconds between rounds of Balanced mode"), 1),
            choice("AutomaticGrowthEnabled", Tr::tr("Whether running jobs get more resources")),
            count("BackfillLookAhead", Tr::tr("Jobs considered for backfill; 0 is none and -1 all"), -1),
            count("JobRetryCount", Tr::tr("Reruns of a job after a node's failure")),
            count("TaskRetryCount", Tr::tr("Reruns of a task after a node's failure"))};
}

QList<Limit> growShrinkLimits()
{
    return {choice("EnableGrowShrink", Tr::tr("Whether cloud nodes are started and stopped")),
            count("GrowThreshold", Tr::tr("Queued tasks that make the cluster grow"), 1),
            count("GrowInterval", Tr::tr("Minutes between checks for growing"), 1),
            count("ShrinkInterval", Tr::tr("Minutes between checks for shrinking"), 1),
            count("ShrinkIdleTimes", Tr::tr("Checks in a row that a node must be idle"), 1)};
}

QList<Limit> withValues(QList<Limit> limits, const Properties& values)
{
    for (Limit& limit : limits) {
        QString text = values.value(limit.name);
        if (limit.choices.contains("True") && (text == "0" || text == "1"))
            text = text == "1" ? "True" : "False";
        limit.value = limit.normal(text);
    }
    limits.removeIf([](const Limit& limit) { return !limit.value; });
    return limits;
}

Target templateTarget(const QJsonObject& record, const Records& jobs)
{
    static const QMap<QString, QString> demandKeys{{"MinCores", "minCores"},
                                                   {"MaxCores", "maxCores"},
                                                   {"MinNodes", "minNodes"},
                                                   {"MaxNodes", "maxNodes"},
                                                   {"RuntimeSeconds", "limit"}};
    Target target{.name = record["name"].toString(),
                  .caution =
                      Tr::tr("A template's limits are checked when a job is submitted, so jobs like those listed "
                             "would be refused from now on. The template is exported and imported again.")};
    Properties values;
    const QJsonObject maximums = record["limits"].toObject();
    for (const QString& name : maximums.keys()) {
        values[name] = maximums[name].toString();
        target.limits << Limit{.name = name,
                               .help = Tr::tr("The highest %1 that a job may ask for").arg(name),
                               .least = std::min(record["least"][name].toInteger(), values[name].toLongLong())};
        if (!demandKeys.contains(name))
            continue;
        for (const QJsonObject& job : jobs) {
            if (job["template"] == target.name)
                target.limits.last().demands.append({job["id"].toString(), job[demandKeys[name]].toDouble()});
        }
    }
    target.limits = withValues(target.limits, values);
    return target;
}

} // namespace

QStringList propertyNames()
{
    QStringList names{"PreemptionBalancedMode", "AutomaticShrinkEnabled", "GrowByPreemptionEnabled", "EnablePools",
                      "HeartbeatInterval",      "InactivityCount",        "ExcludeNodeGroups"};
    for (const Limit& limit : schedulerLimits() + growShrinkLimits())
        names << limit.name;
    return names;
}

QList<Target> targetsOf(const Properties& properties, const Records& templates, const Records& jobs)
{
    QList<Target> targets;
    for (const QJsonObject& record : templates)
        targets << templateTarget(record, jobs);
    // Last, because some versions refuse to import a template of that name.
    std::stable_partition(targets.begin(), targets.end(),
                          [](const Target& target) { return target.name != "Default"; });
    targets.append({schedulerTarget, withValues(schedulerLimits(), properties),
                    Tr::tr("This takes effect at once, for all jobs.")});
    targets.append({growShrinkTarget, withValues(growShrinkLimits(), properties)});
    targets.removeIf([](const Target& target) { return target.limits.isEmpty(); });
    return targets;
}

Command settingCommand(const Change& change)
{
    const Setting& setting = change.setting;
    const QString text = change.after.value_or(QString());
    if (setting.object != schedulerTarget && setting.object != growShrinkTarget) {
        Command command =
            Command::powerShell("Set-TemplateLimit.ps1",
                                {{"Template", setting.object}, {"Property", setting.attribute}, {"Maximum", text}});
        // It also puts the template's access list back.
        command.doesUnseenWork = true;
        return command;
    }
    // As text, "False" would be true.
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    QJsonValue value = isNumber ? QJsonValue(number) : QJsonValue(text);
    if (text == "True" || text == "False")
        value = text == "True";
    return Command::powerShell("Set-HpcClusterProperty", {{setting.attribute, value}});
}

} // namespace deck::hpcpack
