#pragma once

#include "model/SettingKind.h"

/// The kinds of setting that several back ends share. A back end defines its own in its folder.
namespace deck::kinds {

/// The value is the reason, and absent while the node is online. See also Setting::resumeTime().
extern const SettingKind nodeOffline;
/// The value is the reason, and absent unless the node is down.
extern const SettingKind nodeDown;
/// Of an offline node. The value is its reason, and absent unless a timer will bring it online.
extern const SettingKind nodeTimer;
/// Only ever read. The note of a node that is online, which going offline would replace.
extern const SettingKind nodeNote;
/// On a node; the attribute is its identity. The value names it, and is absent once it has ended.
extern const SettingKind process;
/// Only ever read. The value is empty while a node has load and no job, and absent otherwise.
extern const SettingKind strayLoad;

/// Of a queue instance. The value is empty while it is disabled, and absent otherwise.
extern const SettingKind queueDisabled;
/// An attribute of a queue or of an override. Absent where there is no override.
extern const SettingKind queueSetting;
/// Whether a queue takes jobs, in the scheduler's word for it.
extern const SettingKind queueSwitch;
extern const SettingKind queueError;

/// The value is heldByUser or heldByAdministrator.
extern const SettingKind jobHeld;
extern const SettingKind jobNice;
extern const SettingKind jobPriority;
extern const SettingKind jobError;
/// In seconds, and empty for none.
extern const SettingKind jobTimeLimit;
/// The attribute is one of jobFieldKeys, or the back end's own. The value is empty where the job names nothing.
extern const SettingKind jobField;
/// The value is its start, and absent unless it runs.
extern const SettingKind jobRun;
/// The value names it, and is absent once it ends.
extern const SettingKind jobQueued;
/// The object is the job's name. The value is empty while it is in the queue, and absent otherwise.
extern const SettingKind probeJob;

/// The object is a target of fact::limits. Absent where the target has no value of its own.
extern const SettingKind limit;
/// See ReservationValue.h. Absent while there is none of that name.
extern const SettingKind reservation;
/// The same, for deleting one that could not be made again.
extern const SettingKind reservationEnd;

/// Of a scaling group. The attribute is one of those in ScalingGroup.h.
extern const SettingKind groupSize;
/// Of a scaling group; the attribute is its node. The value says what it does, and is absent once it goes.
extern const SettingKind instance;
/// The same for a node that the scheduler powers up and down.
extern const SettingKind nodePower;

} // namespace deck::kinds
