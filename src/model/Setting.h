#pragma once

#include "model/Kinds.h"

#include <QDateTime>
#include <QHash>

namespace deck {

/// Names what adds and removes nodes, such as one cloud. Empty for the scheduler.
struct ProviderId {
    QString text;

    bool operator==(const ProviderId&) const = default;
};

inline constexpr auto heldByUser = "user";
inline constexpr auto heldByAdministrator = "administrator";
/// The attribute of kinds::jobRun and kinds::jobQueued where the job's nodes are not asked.
inline constexpr auto byForce = "forced";

/// One thing on a cluster that a plan can read, change and put back.
struct Setting {
    Kind kind = kinds::nodeOffline;
    QString object;
    QString attribute; ///< Only its first line is shown.
    ProviderId provider;

    /// Of a job while it waits. Such a setting is gone once the job starts.
    bool isOfJob() const { return kind->of == SettingKind::Of::WaitingJob; }
    bool isOfGroupMember() const { return kind->of == SettingKind::Of::GroupMember; }
    /// The node that it can take out of service, if any.
    QString node() const;
    /// For a node that is offline on a timer: when it returns. That is in the attribute, so that an undo can set it.
    QDateTime resumeTime() const;
    static Setting offlineUntil(const QString& node, const QDateTime& resumeTime);
    static Setting timerOf(const QString& node, const QDateTime& resumeTime);
    bool operator==(const Setting&) const = default;
};

inline size_t qHash(const Setting& setting, size_t seed = 0)
{
    return qHashMulti(seed, setting.kind, setting.object, setting.attribute);
}

struct Change {
    Setting setting;
    SettingValue before;
    SettingValue after;

    /// The condition that the setting has this value.
    static Change holding(const Setting& setting, const SettingValue& value) { return {setting, value, value}; }

    Change inverse() const { return {setting, after, before}; }
    bool canBeUndone() const;
    /// Whether the cluster may reverse it at any moment, as it does when a job ends.
    bool isFleeting() const { return setting.kind->undo == SettingKind::Undo::RemovesIt && after; }
    /// Whether it ends a fault, a run or a job.
    bool endsOccurrence() const { return !after && setting.kind->absence == SettingKind::Absence::EndsOccurrence; }
    bool operator==(const Change&) const = default;
};

QList<Setting> settingsOf(const QList<Change>& changes);
QStringList objectsOf(const QList<Change>& changes);
QStringList objectsWith(Kind kind, const QList<Setting>& settings);
QStringList objectsOf(SettingKind::Of what, const QList<Setting>& settings);
bool hasKind(const QList<Setting>& settings, Kind kind);

/// Changes that one command can make, in order of first appearance.
QList<QList<Change>> groupAlike(const QList<Change>& changes);

/// A line for each group of alike changes: "n[01-04]: online → offline (fan)".
QStringList describe(const QList<Change>& changes);

} // namespace deck
