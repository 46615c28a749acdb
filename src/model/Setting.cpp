#include "model/Setting.h"

#include "base/HostList.h"
#include "base/Text.h"

#include <map>

namespace deck {
namespace {

/// What tells this change's group from others. Faults differ in their values, but one command clears them all.
SettingValue groupedBefore(const Change& change)
{
    return change.endsOccurrence() ? SettingValue("") : change.before;
}

} // namespace

QString Setting::node() const
{
    if (kind == kinds::queueDisabled)
        return object.section('@', 1);
    return kind == kinds::nodeOffline ? object : QString();
}

QDateTime Setting::resumeTime() const
{
    const bool hasTimer = kind == kinds::nodeOffline || kind == kinds::nodeTimer;
    return hasTimer ? QDateTime::fromString(attribute.section('=', 1), Qt::ISODate) : QDateTime();
}

Setting Setting::offlineUntil(const QString& node, const QDateTime& resumeTime)
{
    const QString attribute = resumeTime.isValid() ? "until=" + resumeTime.toUTC().toString(Qt::ISODate) : QString();
    return {kinds::nodeOffline, node, attribute};
}

Setting Setting::timerOf(const QString& node, const QDateTime& resumeTime)
{
    return {kinds::nodeTimer, node, offlineUntil(node, resumeTime).attribute};
}

bool Change::canBeUndone() const
{
    return setting.kind->undo == SettingKind::Undo::SetsOldValue || isFleeting();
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

QStringList objectsWith(Kind kind, const QList<Setting>& settings)
{
    QStringList objects;
    for (const Setting& setting : settings) {
        if (setting.kind == kind)
            objects << setting.object;
    }
    return objects;
}

QStringList objectsOf(SettingKind::Of what, const QList<Setting>& settings)
{
    QStringList objects;
    for (const Setting& setting : settings) {
        if (setting.kind->of == what)
            objects << setting.object;
    }
    objects.removeDuplicates();
    return objects;
}

bool hasKind(const QList<Setting>& settings, Kind kind)
{
    return std::ranges::find(settings, kind, &Setting::kind) != settings.end();
}

QList<QList<Change>> groupAlike(const QList<Change>& changes)
{
    QList<QList<Change>> groups;
    std::map<std::tuple<QString, QString, QString, SettingValue, SettingValue>, qsizetype> positions;
    for (const Change& change : changes) {
        const auto [position, isNew] =
            positions.try_emplace({change.setting.kind.key(), change.setting.provider.text, change.setting.attribute,
                                   groupedBefore(change), change.after},
                                  groups.size());
        if (isNew)
            groups.emplace_back();
        groups[position->second] << change;
    }
    return groups;
}

QStringList describe(const QList<Change>& changes)
{
    QStringList lines;
    for (const QList<Change>& group : groupAlike(changes)) {
        const Change& first = group.first();
        const Kind kind = first.setting.kind;
        const QDateTime resumeTime = first.setting.resumeTime();
        const QString attribute = resumeTime.isValid() ? Tr::tr("(timer: %1)").arg(formatTime(resumeTime))
                                                       : first.setting.attribute.section('\n', 0, 0);
        const QString objects = (briefList(objectsOf(group)) + ' ' + attribute).trimmed();
        lines << Tr::tr("%1: %2 → %3").arg(objects, kind->describe(groupedBefore(first)), kind->describe(first.after));
    }
    return lines;
}

} // namespace deck
