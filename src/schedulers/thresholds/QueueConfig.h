#pragma once

#include "model/QueueInstance.h"
#include "model/Tuning.h"
#include "schedulers/thresholds/Resource.h"

namespace deck::thresholds {

inline constexpr auto loadAttribute = "load_thresholds";
inline constexpr auto suspendAttribute = "suspend_thresholds";
inline constexpr auto slotsAttribute = "slots";

/// An attribute's value for the queue, under the empty key, and its overrides under "@group" or a host's name.
using ScopedValues = QMap<QString, QString>;

struct QueueConfig {
    QString name;
    QMap<QString, ScopedValues> attributes;

    /// The value of a kinds::queueSetting of this queue.
    SettingValue valueOf(const Setting& setting) const;
};

struct InstanceLoad {
    QueueInstance instance;
    QMap<QString, QString> values;    ///< By the resource's full name.
    std::optional<int> freeHostSlots; ///< If the host has a limit of slots for all its queues together.
};

/// All that decides which queue instances are in alarm.
struct Site {
    QList<QueueConfig> queues;
    QList<InstanceLoad> instances;
    QList<Resource> resources;
    QMap<QString, QStringList> hostGroups; ///< With nested groups resolved.

    const Resource* findResource(const QString& nameOrShortcut) const;
    /// The groups with an override that hold this host. More than one is a misconfiguration.
    QStringList overridingGroups(const ScopedValues& values, const QString& host) const;
    /// The key of the value that applies to a scope: its own, else its group's, else the queue's.
    QString sourceOf(const ScopedValues& values, const QString& scope) const;
};

const Resource* findResource(const QList<Resource>& resources, const QString& nameOrShortcut);

/// Between "a=1,b=2" or "NONE" and its pairs, in order.
QList<Edit> splitThresholds(const QString& list);
QString joinThresholds(const QList<Edit>& pairs);

/// How an instance stands under a configuration.
struct Standing {
    QStringList loadAlarms; ///< Such as "np_load_avg 4.1 >= 1.75".
    QStringList suspendAlarms;
    bool ambiguous = false;
    int slotCount = 0;
    bool isLimitedByHost = false; ///< The queue has more slots than `slotCount`, but its host does not.

    bool isAlarmed() const { return !loadAlarms.isEmpty() || !suspendAlarms.isEmpty(); }
    bool isClosed() const { return isAlarmed() || ambiguous; }
};

Standing assess(const Site& site, const QueueConfig& config, const InstanceLoad& load);

} // namespace deck::thresholds
