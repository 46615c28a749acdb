#include "schedulers/thresholds/QueueConfig.h"

namespace deck::thresholds {

SettingValue QueueConfig::valueOf(const Setting& setting) const
{
    const ScopedValues values = attributes.value(setting.attribute);
    const QString scope = setting.object.section('@', 1);
    return values.contains(scope) ? SettingValue(values[scope]) : std::nullopt;
}

const Resource* findResource(const QList<Resource>& resources, const QString& nameOrShortcut)
{
    auto found = std::ranges::find(resources, nameOrShortcut, &Resource::name);
    if (found == resources.end())
        found = std::ranges::find(resources, nameOrShortcut, &Resource::shortcut);
    return found == resources.end() ? nullptr : &*found;
}

const Resource* Site::findResource(const QString& nameOrShortcut) const
{
    return thresholds::findResource(resources, nameOrShortcut);
}

QStringList Site::overridingGroups(const ScopedValues& values, const QString& host) const
{
    QStringList groups;
    for (const auto& [group, members] : hostGroups.asKeyValueRange()) {
        if (values.contains(group) && members.contains(host))
            groups << group;
    }
    return groups;
}

QString Site::sourceOf(const ScopedValues& values, const QString& scope) const
{
    if (values.contains(scope))
        return scope;
    const QStringList groups = overridingGroups(values, scope);
    return groups.size() == 1 ? groups.first() : QString();
}

QList<Edit> splitThresholds(const QString& list)
{
    QList<Edit> pairs;
    for (const QString& pair : QString(list).replace(' ', ',').split(',')) {
        if (pair.contains('='))
            pairs << Edit{pair.section('=', 0, 0), pair.section('=', 1)};
    }
    return pairs;
}

QString joinThresholds(const QList<Edit>& pairs)
{
    QStringList parts;
    for (const Edit& pair : pairs)
        parts << pair.name + '=' + pair.value;
    return parts.isEmpty() ? "NONE" : parts.join(',');
}

Standing assess(const Site& site, const QueueConfig& config, const InstanceLoad& load)
{
    const QString& host = load.instance.host;
    Standing standing;
    const auto valueFor = [&](const char* attribute) {
        const ScopedValues values = config.attributes.value(attribute);
        standing.ambiguous |= !values.contains(host) && site.overridingGroups(values, host).size() > 1;
        return values.value(site.sourceOf(values, host));
    };
    const auto alarmsOf = [&](const char* attribute, bool whenUnreported) {
        QStringList alarms;
        for (const Edit& pair : splitThresholds(valueFor(attribute))) {
            const Resource* resource = site.findResource(pair.name);
            const auto threshold = resource ? resource->parse(pair.value) : std::nullopt;
            if (!threshold)
                continue;
            const auto value =
                load.instance.isUnreachable() ? std::nullopt : resource->parse(load.values.value(resource->name));
            if (value ? !resource->isExceeded(*value, *threshold) : !whenUnreported)
                continue;
            alarms << (value
                           ? QStringList{resource->name, resource->format(*value), resource->relation, pair.value}.join(
                                 ' ')
                           : Tr::tr("%1 is not reported").arg(resource->name));
        }
        return alarms;
    };
    standing.loadAlarms = alarmsOf(loadAttribute, true);
    standing.suspendAlarms = alarmsOf(suspendAttribute, !load.instance.isUnreachable());
    standing.slotCount = valueFor(slotsAttribute).toInt();
    if (load.freeHostSlots && *load.freeHostSlots < standing.slotCount - load.instance.slotsInUse) {
        standing.slotCount = load.instance.slotsInUse + *load.freeHostSlots;
        standing.isLimitedByHost = true;
    }
    return standing;
}

} // namespace deck::thresholds
