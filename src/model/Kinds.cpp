#include "model/Kinds.h"

#include "base/Text.h"
#include "model/ReservationValue.h"
#include "model/Setting.h"

namespace deck::kinds {
namespace {

QString describeText(const SettingValue& value)
{
    return valueOrNotSet(value.value_or(QString()));
}

using Absence = SettingKind::Absence;
using Of = SettingKind::Of;
using Order = SettingKind::Order;
using Undo = SettingKind::Undo;

/// A node that is handed back to the scheduler returns to service as soon as it answers.
bool isHandedBack(const Change& change, const SettingValue* now)
{
    return hasNewValue(change, now) || (now && change.before && !*now);
}

/// A job that was set free may have run and gone already.
bool hasNewValueOrRunsFree(const Change& change, const SettingValue* now)
{
    return now ? *now == change.after : !change.after;
}

bool hasNewValueOrRuns(const Change& change, const SettingValue* now)
{
    return !now || *now == change.after;
}

QString describeTimeLimit(const SettingValue& value)
{
    if (value.value_or(QString()).isEmpty())
        return Tr::tr("no time limit");
    return Tr::tr("time limit %1").arg(formatDuration(Seconds(value->toLongLong())));
}

QString describeReservation(const SettingValue& value)
{
    if (!value)
        return Tr::tr("no reservation");
    const Reservation reserved = reservationIn(*value);
    return Tr::tr("%1 from %2 until %3").arg(reserved.nodes, formatTime(reserved.start), formatTime(reserved.end));
}

} // namespace

// Nodes come first in an undo, since a job that cannot be cancelled must not keep them offline.
constexpr SettingKind nodeOffline{
    .key = "node-offline",
    .of = Of::Node,
    .undo = Undo::SetsOldValue,
    .absence = Absence::IsAValue,
    .undoOrder = Order{10, 10},
    .objectsPerCommand = manyObjects,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasNewValue,
    .describe = [](const SettingValue& value) { return describeEither(value, Tr::tr("offline"), Tr::tr("online")); }};

// Marking a node down again would kill its jobs.
constexpr SettingKind nodeDown{
    .key = "node-down",
    .of = Of::Node,
    .undo = Undo::Never,
    .absence = Absence::IsAValue,
    .undoOrder = Order{20, 20},
    .objectsPerCommand = manyObjects,
    .settlingTime = usualSettlingTime,
    .tookEffect = isHandedBack,
    .describe = [](const SettingValue& value) { return describeEither(value, Tr::tr("down"), Tr::tr("up")); }};

constexpr SettingKind nodeTimer{
    .key = "node-timer",
    .of = Of::Node,
    .undo = Undo::SetsOldValue,
    .absence = Absence::IsAValue,
    .undoOrder = Order{25, 25},
    .objectsPerCommand = manyObjects,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasNewValue,
    .describe = [](const SettingValue& value) { return value ? Tr::tr("on a timer") : Tr::tr("without a timer"); }};

constexpr SettingKind nodeNote{.key = "node-note",
                               .of = Of::Node,
                               .undo = Undo::Never,
                               .absence = Absence::IsAValue,
                               .undoOrder = neverUndone,
                               .objectsPerCommand = manyObjects,
                               .settlingTime = usualSettlingTime,
                               .tookEffect = hasNewValue,
                               .describe = [](const SettingValue& value) {
                                   return describeEither(value, Tr::tr("with a note"), Tr::tr("without a note"));
                               }};

constexpr SettingKind process{
    .key = "process",
    .of = Of::Node,
    .undo = Undo::Never,
    .absence = Absence::IsAValue,
    .undoOrder = neverUndone,
    .objectsPerCommand = manyObjects,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasNewValue,
    .describe = [](const SettingValue& value) { return value ? oneLine(*value) : Tr::tr("ended"); }};

constexpr SettingKind strayLoad{
    .key = "stray-load",
    .of = Of::Node,
    .undo = Undo::Never,
    .absence = Absence::IsAValue,
    .undoOrder = neverUndone,
    .objectsPerCommand = manyObjects,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasNewValue,
    .describe = [](const SettingValue& value) { return value ? Tr::tr("still loaded") : Tr::tr("calm"); }};

// No instance opens before it has its thresholds.
constexpr SettingKind queueDisabled{
    .key = "queue-disabled",
    .of = Of::Queue,
    .undo = Undo::SetsOldValue,
    .absence = Absence::IsAValue,
    .undoOrder = Order{30, 45},
    .objectsPerCommand = manyObjects,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasNewValue,
    .describe = [](const SettingValue& value) { return value ? Tr::tr("disabled") : Tr::tr("enabled"); }};

constexpr SettingKind queueSetting{.key = "queue-setting",
                                   .of = Of::Queue,
                                   .undo = Undo::SetsOldValue,
                                   .absence = Absence::IsAValue,
                                   .undoOrder = Order{40, 40},
                                   .objectsPerCommand = 1,
                                   .settlingTime = usualSettlingTime,
                                   .tookEffect = hasNewValue,
                                   .describe = describeText};

constexpr SettingKind queueSwitch{.key = "queue-switch",
                                  .of = Of::Queue,
                                  .undo = Undo::SetsOldValue,
                                  .absence = Absence::DoesNotOccur,
                                  .undoOrder = Order{70, 70},
                                  .objectsPerCommand = 1,
                                  .settlingTime = usualSettlingTime,
                                  .tookEffect = hasNewValue,
                                  .describe = describeText};

constexpr SettingKind queueError{
    .key = "queue-error",
    .of = Of::Queue,
    .undo = Undo::Never,
    .absence = Absence::EndsOccurrence,
    .undoOrder = neverUndone,
    .objectsPerCommand = manyObjects,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasEnded,
    .describe = [](const SettingValue& value) { return describeEither(value, Tr::tr("in error"), Tr::tr("cleared")); }};

constexpr SettingKind jobHeld{
    .key = "job-held",
    .of = Of::WaitingJob,
    .undo = Undo::SetsOldValue,
    .absence = Absence::IsAValue,
    .undoOrder = Order{50, 50},
    .objectsPerCommand = manyObjects,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasNewValueOrRunsFree,
    .describe = [](const SettingValue& value) { return describeEither(value, Tr::tr("held"), Tr::tr("released")); }};

constexpr SettingKind jobNice{
    .key = "job-nice",
    .of = Of::WaitingJob,
    .undo = Undo::SetsOldValue,
    .absence = Absence::DoesNotOccur,
    .undoOrder = Order{60, 60},
    .objectsPerCommand = manyObjects,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasNewValueOrRuns,
    .describe = [](const SettingValue& value) { return Tr::tr("nice %1").arg(value.value_or(QString())); }};

constexpr SettingKind jobPriority{
    .key = "job-priority",
    .of = Of::WaitingJob,
    .undo = Undo::SetsOldValue,
    .absence = Absence::DoesNotOccur,
    .undoOrder = Order{60, 60},
    .objectsPerCommand = manyObjects,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasNewValueOrRuns,
    .describe = [](const SettingValue& value) { return Tr::tr("priority %1").arg(value.value_or(QString())); }};

constexpr SettingKind jobError{
    .key = "job-error",
    .of = Of::WaitingJob,
    .undo = Undo::Never,
    .absence = Absence::EndsOccurrence,
    .undoOrder = neverUndone,
    .objectsPerCommand = manyObjects,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasEnded,
    .describe = [](const SettingValue& value) { return describeEither(value, Tr::tr("in error"), Tr::tr("cleared")); }};

constexpr SettingKind jobRun{.key = "job-run",
                             .of = Of::Job,
                             .undo = Undo::Never,
                             .absence = Absence::EndsOccurrence,
                             .undoOrder = neverUndone,
                             .objectsPerCommand = manyObjects,
                             .settlingTime = usualSettlingTime,
                             .tookEffect = hasEnded,
                             .describe = [](const SettingValue& value) {
                                 return describeEither(value, Tr::tr("running"), Tr::tr("not running"));
                             }};

constexpr SettingKind jobQueued{.key = "job-queued",
                                .of = Of::Job,
                                .undo = Undo::Never,
                                .absence = Absence::EndsOccurrence,
                                .undoOrder = neverUndone,
                                .objectsPerCommand = manyObjects,
                                .settlingTime = usualSettlingTime,
                                .tookEffect = hasEnded,
                                .describe = [](const SettingValue& value) {
                                    return describeEither(value, Tr::tr("in the queue"), Tr::tr("ended"));
                                }};

constexpr SettingKind probeJob{.key = "probe-job",
                               .of = Of::Job,
                               .undo = Undo::RemovesIt,
                               .absence = Absence::IsAValue,
                               .undoOrder = Order{80, 80},
                               .objectsPerCommand = 1,
                               .settlingTime = usualSettlingTime,
                               .tookEffect = hasNewValue,
                               .describe = [](const SettingValue& value) {
                                   return value ? Tr::tr("probe job submitted") : Tr::tr("no probe job");
                               }};

constexpr SettingKind groupSize{.key = "group-size",
                                .of = Of::Group,
                                .undo = Undo::SetsOldValue,
                                .absence = Absence::DoesNotOccur,
                                .undoOrder = Order{90, 90},
                                .objectsPerCommand = 1,
                                .settlingTime = usualSettlingTime,
                                .tookEffect = hasNewValue,
                                .describe = [](const SettingValue& value) { return value.value_or(QString()); }};

constexpr SettingKind instance{
    .key = "instance",
    .of = Of::GroupMember,
    .undo = Undo::Never,
    .absence = Absence::IsAValue,
    .undoOrder = neverUndone,
    .objectsPerCommand = 1,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasNewValue,
    .describe = [](const SettingValue& value) { return value ? oneLine(*value) : Tr::tr("terminated"); }};

constexpr SettingKind nodePower{
    .key = "node-power",
    .of = Of::GroupMember,
    .undo = Undo::Never,
    .absence = Absence::IsAValue,
    .undoOrder = neverUndone,
    .objectsPerCommand = 1,
    .settlingTime = usualSettlingTime,
    .tookEffect = hasNewValue,
    .describe = [](const SettingValue& value) { return value ? oneLine(*value) : Tr::tr("powered down"); }};

constexpr SettingKind jobTimeLimit{.key = "job-time-limit",
                                   .of = Of::Job,
                                   .undo = Undo::SetsOldValue,
                                   .absence = Absence::DoesNotOccur,
                                   .undoOrder = Order{55, 55},
                                   .objectsPerCommand = manyObjects,
                                   .settlingTime = usualSettlingTime,
                                   .tookEffect = hasNewValueOrRuns,
                                   .describe = describeTimeLimit};

constexpr SettingKind jobField{.key = "job-field",
                               .of = Of::Job,
                               .undo = Undo::SetsOldValue,
                               .absence = Absence::DoesNotOccur,
                               .undoOrder = Order{54, 54},
                               .objectsPerCommand = manyObjects,
                               .settlingTime = usualSettlingTime,
                               .tookEffect = hasNewValueOrRuns,
                               .describe = describeText};

constexpr SettingKind limit{.key = "limit",
                            .of = Of::Cluster,
                            .undo = Undo::SetsOldValue,
                            .absence = Absence::IsAValue,
                            .undoOrder = Order{42, 42},
                            .objectsPerCommand = 1,
                            .settlingTime = usualSettlingTime,
                            .tookEffect = hasNewValue,
                            .describe = describeText};

constexpr SettingKind reservation{.key = "reservation",
                                  .of = Of::Cluster,
                                  .undo = Undo::SetsOldValue,
                                  .absence = Absence::IsAValue,
                                  .undoOrder = Order{75, 75},
                                  .objectsPerCommand = 1,
                                  .settlingTime = usualSettlingTime,
                                  .tookEffect = hasNewValue,
                                  .describe = describeReservation};

constexpr SettingKind reservationEnd{.key = "reservation-end",
                                     .of = Of::Cluster,
                                     .undo = Undo::Never,
                                     .absence = Absence::IsAValue,
                                     .undoOrder = neverUndone,
                                     .objectsPerCommand = 1,
                                     .settlingTime = usualSettlingTime,
                                     .tookEffect = hasNewValue,
                                     .describe = describeReservation};

const KindRegistration registration{
    nodeOffline, nodeDown,  nodeTimer,    nodeNote,    process,  strayLoad,   queueDisabled, queueSetting, queueSwitch,
    queueError,  jobHeld,   jobNice,      jobPriority, jobError, jobRun,      jobQueued,     probeJob,     groupSize,
    instance,    nodePower, jobTimeLimit, jobField,    limit,    reservation, reservationEnd};

} // namespace deck::kinds
