#include "core/Setting.h"

#include "core/HostList.h"
#include "core/Text.h"

#include <map>

namespace deck {

bool Change::canBeUndone() const
{
    switch (setting.aspect) {
    case Aspect::NodeOffline: return true;
    case Aspect::NodeDown: return false;
    case Aspect::ProbeJob: return after.has_value();
    }
    return false;
}

QList<Setting> settingsOf(const QList<Change>& changes)
{
    QList<Setting> settings;
    for (const Change& change : changes)
        settings << change.setting;
    return settings;
}

QStringList objectsOf(const QList<Change>& changes)
{
    QStringList objects;
    for (const Change& change : changes)
        objects << change.setting.object;
    return objects;
}

QList<QList<Change>> groupAlike(const QList<Change>& changes)
{
    QList<QList<Change>> groups;
    std::map<std::tuple<Aspect, SettingValue, SettingValue>, qsizetype> positions;
    for (const Change& change : changes) {
        const auto [position, isNew] =
            positions.try_emplace({change.setting.aspect, change.before, change.after}, groups.size());
        if (isNew)
            groups.emplace_back();
        groups[position->second] << change;
    }
    return groups;
}

QString describe(Aspect aspect, const SettingValue& value)
{
    const QString reason = value && !value->isEmpty() ? " (" + oneLine(*value) + ')' : QString();
    switch (aspect) {
    case Aspect::NodeOffline: return value ? Tr::tr("offline") + reason : Tr::tr("online");
    case Aspect::NodeDown: return value ? Tr::tr("down") + reason : Tr::tr("up");
    case Aspect::ProbeJob: return value ? Tr::tr("in the queue") : Tr::tr("not in the queue");
    }
    return {};
}

QStringList describe(const QList<Change>& changes)
{
    QStringList lines;
    for (const QList<Change>& group : groupAlike(changes)) {
        const Change& first = group.first();
        lines << Tr::tr("%1: %2 → %3")
                     .arg(foldHostList(objectsOf(group)), describe(first.setting.aspect, first.before),
                          describe(first.setting.aspect, first.after));
    }
    return lines;
}

} // namespace deck
