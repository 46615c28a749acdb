#pragma once

#include "core/EnumKeys.h"

#include <QHash>

namespace deck {

enum class Aspect {
    NodeOffline, ///< The value is the reason, and absent while the node is online.
    NodeDown,    ///< The value is the reason, and absent unless the node is down.
    ProbeJob,    ///< The object is the job's name. The value is empty while it is in the queue, and absent otherwise.
};

inline const EnumKeys<Aspect> aspectKeys{
    {Aspect::NodeOffline, "node-offline"}, {Aspect::NodeDown, "node-down"}, {Aspect::ProbeJob, "probe-job"}};

/// One thing on a cluster that a plan can read, change and put back.
struct Setting {
    Aspect aspect = Aspect::NodeOffline;
    QString object;

    bool operator==(const Setting&) const = default;
};

inline size_t qHash(const Setting& setting, size_t seed = 0)
{
    return qHashMulti(seed, static_cast<int>(setting.aspect), setting.object);
}

/// In the scheduler's own text, so that undo is exact.
using SettingValue = std::optional<QString>;

struct Change {
    Setting setting;
    SettingValue before;
    SettingValue after;

    Change inverse() const { return {setting, after, before}; }
    /// Marking a node down again would kill its jobs, and a cancelled job stays cancelled.
    bool canBeUndone() const;
    /// Whether the cluster may reverse it at any moment, as it does when a job ends.
    bool isFleeting() const { return setting.aspect == Aspect::ProbeJob && after; }
    bool operator==(const Change&) const = default;
};

QList<Setting> settingsOf(const QList<Change>& changes);
QStringList objectsOf(const QList<Change>& changes);

/// Changes that differ only in their object, in order of first appearance.
QList<QList<Change>> groupAlike(const QList<Change>& changes);

QString describe(Aspect aspect, const SettingValue& value);

/// A line for each group of alike changes: "n[01-04]: online → offline (fan)".
QStringList describe(const QList<Change>& changes);

} // namespace deck
