#pragma once

#include "model/Finding.h"
#include "model/Setting.h"
#include "model/Snapshot.h"
#include "schedulers/pbsfamily/Text.h"
#include "site/Command.h"

namespace deck::pbsfamily {

/// From parseSettings() of `qstat -Qf`.
QList<Queue> queuesOf(const QMap<QString, Values>& settings, const QString& defaultQueue, const QList<Node>& nodes);

/// For Scheduler::changesToSwitch().
QList<Change> queueSwitchChanges(const Queue& queue, bool open);

/// For a server whose attribute "scheduling" is False. The caller adds how to turn it on.
Finding schedulingIsOff(const RuleId& rule);

/// Sets or unsets an attribute of an object such as "queue batch" or "server".
Command qmgrCommand(const QString& object, const QString& attribute, const SettingValue& value);

} // namespace deck::pbsfamily
