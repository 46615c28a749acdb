#include "procedures/maintenance/RollingRecord.h"

#include "base/Text.h"

#include <QJsonArray>

namespace deck::rolling {

QStringList Progress::namesIn(Phase phase) const
{
    QStringList names;
    for (const NodeProgress& one : nodes) {
        if (one.phase == phase)
            names << one.node;
    }
    return names;
}

QString Progress::headline() const
{
    return Tr::tr("Nodes done: %L1 of %L2. Failed: %L3. Skipped: %L4.")
        .arg(namesIn(Phase::Done).size())
        .arg(nodes.size())
        .arg(namesIn(Phase::Failed).size())
        .arg(namesIn(Phase::Skipped).size());
}

QString Progress::summary() const
{
    QStringList lines;
    for (const NodeProgress& one : nodes) {
        if (one.isUnderWay())
            lines << Tr::tr("%1 is still out of service (%2). Resume the operation to finish this node.")
                         .arg(one.node, label(one.phase));
        else if (!one.detail.isEmpty())
            lines << Tr::tr("%1: %2").arg(one.node, one.detail);
    }
    return (QStringList{headline()} + firstOf(lines, 20)).join('\n');
}

QString label(Phase phase)
{
    switch (phase) {
    case Phase::Waiting: return Tr::tr("not begun");
    case Phase::Draining: return Tr::tr("draining");
    case Phase::Updating: return Tr::tr("running the command");
    case Phase::Updated: return Tr::tr("command finished");
    case Phase::Rebooting: return Tr::tr("rebooting");
    case Phase::Checking: return Tr::tr("checking health");
    case Phase::Done: return Tr::tr("done");
    case Phase::Failed: return Tr::tr("failed");
    case Phase::Skipped: break;
    }
    return Tr::tr("skipped");
}

QJsonObject toJson(const Progress& progress)
{
    QJsonArray nodes;
    for (const NodeProgress& one : progress.nodes)
        nodes << QJsonObject{{"node", one.node},
                             {"phase", phaseKeys[one.phase]},
                             {"detail", one.detail},
                             {"since", one.since.toUTC().toString(Qt::ISODateWithMs)},
                             {"held", QJsonArray::fromStringList(one.held)},
                             {"foreign_reason", one.foreignReason},
                             {"former_boot", one.formerBoot.toUTC().toString(Qt::ISODate)},
                             {"former_problems", QJsonArray::fromStringList(one.formerProblems)}};
    const Settings& settings = progress.settings;
    const auto seconds = [](Seconds duration) { return static_cast<qint64>(duration.count()); };
    return {{"nodes", nodes},
            {"pardoned_failures", progress.pardonedFailures},
            {"batch", settings.batch},
            {"most_failures", settings.mostFailures},
            {"update_line", settings.updateLine},
            {"reboots", settings.reboots},
            {"reboot_line", settings.rebootLine},
            {"checks_health", settings.checksHealth},
            {"update_seconds", seconds(settings.updateTimeout)},
            {"boot_seconds", seconds(settings.bootTimeout)},
            {"settling_seconds", seconds(settings.settlingTime)}};
}

Progress progressFrom(const QJsonObject& json)
{
    Progress progress{.settings = {.batch = json["batch"].toInt(1),
                                   .mostFailures = json["most_failures"].toInt(1),
                                   .updateLine = json["update_line"].toString(),
                                   .reboots = json["reboots"].toBool(),
                                   .rebootLine = json["reboot_line"].toString(),
                                   .checksHealth = json["checks_health"].toBool(true),
                                   .updateTimeout = Seconds(json["update_seconds"].toInteger()),
                                   .bootTimeout = Seconds(json["boot_seconds"].toInteger()),
                                   .settlingTime = Seconds(json["settling_seconds"].toInteger())},
                      .pardonedFailures = json["pardoned_failures"].toInt()};
    for (const QJsonValue one : json["nodes"].toArray()) {
        progress.nodes.append({.node = one["node"].toString(),
                               .phase = phaseKeys.find(one["phase"].toString()).value_or(Phase::Skipped),
                               .detail = one["detail"].toString(),
                               .since = QDateTime::fromString(one["since"].toString(), Qt::ISODateWithMs),
                               .held = one["held"].toVariant().toStringList(),
                               .foreignReason = one["foreign_reason"].toString(),
                               .formerBoot = QDateTime::fromString(one["former_boot"].toString(), Qt::ISODate),
                               .formerProblems = one["former_problems"].toVariant().toStringList()});
        progress.settings.nodes << progress.nodes.last().node;
    }
    return progress;
}

} // namespace deck::rolling
