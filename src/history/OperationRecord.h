#pragma once

#include "base/EnumKeys.h"
#include "model/Ids.h"
#include "model/Setting.h"

#include <QDateTime>

namespace deck {

enum class OperationKind {
    NodeOffline,
    NodeOnline,
    Bisect,
    Pairs,
    Thresholds,
    ClearErrors,
    Resize,
    Retire,
    Strays,
    Nice,
    Jobs,
    QueueSwitch,
    Run,
    Limits,
    Configuration,
    Reservation,
    Reboot,
    Restart,
    Undo
};

inline const EnumKeys<OperationKind> operationKindKeys{{OperationKind::NodeOffline, "node-offline"},
                                                       {OperationKind::NodeOnline, "node-online"},
                                                       {OperationKind::Bisect, "bisect"},
                                                       {OperationKind::Pairs, "pairs"},
                                                       {OperationKind::Thresholds, "thresholds"},
                                                       {OperationKind::ClearErrors, "clear-errors"},
                                                       {OperationKind::Resize, "resize"},
                                                       {OperationKind::Retire, "retire"},
                                                       {OperationKind::Strays, "strays"},
                                                       {OperationKind::Nice, "nice"},
                                                       {OperationKind::Jobs, "jobs"},
                                                       {OperationKind::QueueSwitch, "queue-switch"},
                                                       {OperationKind::Run, "run"},
                                                       {OperationKind::Limits, "limits"},
                                                       {OperationKind::Configuration, "config"},
                                                       {OperationKind::Reservation, "reservation"},
                                                       {OperationKind::Reboot, "reboot"},
                                                       {OperationKind::Restart, "restart"},
                                                       {OperationKind::Undo, "undo"}};

enum class OperationStatus {
    Running,
    Interrupted, ///< Stored as Running, but no process is working on it.
    Done,
    Failed,
    Refused,
    Cancelled,
    Restored,
    Lost, ///< It was done, and the scheduler has forgotten it since.
};

inline const EnumKeys<OperationStatus> operationStatusKeys{
    {OperationStatus::Running, "running"},   {OperationStatus::Interrupted, "interrupted"},
    {OperationStatus::Done, "done"},         {OperationStatus::Failed, "failed"},
    {OperationStatus::Refused, "refused"},   {OperationStatus::Cancelled, "cancelled"},
    {OperationStatus::Restored, "restored"}, {OperationStatus::Lost, "lost"},
};

/// Of a step, and of each change in it. Both are Unknown from before sending until the cluster has been read back.
enum class StepOutcome { Unknown, Done, Failed };

inline const EnumKeys<StepOutcome> stepOutcomeKeys{
    {StepOutcome::Unknown, "unknown"}, {StepOutcome::Done, "done"}, {StepOutcome::Failed, "failed"}};

enum class StepId : qint64 {};

struct StepRecord {
    QDateTime started;
    QString command;
    StepOutcome outcome = StepOutcome::Unknown;
    QString output;
    QList<Change> changes;
};

struct OperationRecord {
    OperationId id;
    ClusterId cluster{};
    QString clusterName;
    OperationKind kind = OperationKind::NodeOffline;
    QString title;
    QString actor; ///< The user of the workstation.
    QDateTime started;
    QDateTime finished;
    OperationStatus status = OperationStatus::Running;
    QString summary;
    std::optional<OperationId> undoes;
    std::optional<OperationId> undoneBy;
    QDateTime revertAt; ///< Valid for a temporary change.

    bool isDueForReverting() const;
    bool isUnfinished() const { return status == OperationStatus::Running || status == OperationStatus::Interrupted; }
};

QString label(OperationStatus status);
QString label(StepOutcome outcome);
QString statusText(const OperationRecord& record);

} // namespace deck
