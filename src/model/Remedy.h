#pragma once

#include "base/EnumKeys.h"
#include "model/Edit.h"
#include "model/Ids.h"
#include "model/Vocabulary.h"

#include <optional>

namespace deck {

/// A higher value for a limit that several jobs share.
struct Raise {
    QString name;
    QString pattern = "%1"; ///< Of the value, such as "cpu=%1".
    qint64 least = 0;       ///< Enough for the running jobs and one more.
    JobId job;              ///< That one, if other waiting jobs could take the room.
    JobId task;             ///< If one task of that job was asked about.
    int tasks = 1;          ///< So many of its tasks must get in, for that one to be among them.

    Edit to(qint64 amount) const { return {name, pattern.arg(amount)}; }
    bool operator==(const Raise&) const = default;
};

/// A change that deals with a finding. It is only a request: its Plan is made from the cluster's state at that time.
struct Remedy {
    enum class Action {
        BringOnline,
        TakeOffline,
        RestartDaemon,
        ClearErrors,
        OpenQueue,
        EditQueue,
        EditLimits,
        EditConfiguration,
        DeleteByForce,
        RequeueByForce,
        SetCapacity,
        Undo,
        Restore,
    };

    Action action = Action::BringOnline;
    QStringList targets;        ///< Nodes, jobs, a group, an operation, or a target of a Tuning.
    QList<Edit> edits;          ///< For SetCapacity, one with the number of nodes.
    std::optional<Raise> raise; ///< Then `edits` has its least value, and the Plan may have a higher one.

    static Remedy raising(Action action, const QString& target, const Raise& raise)
    {
        return {action, {target}, {raise.to(raise.least)}, raise};
    }

    /// What it does, as an instruction without a full stop.
    QString label(const Vocabulary& words = {}) const;
    bool operator==(const Remedy&) const = default;
};

inline const EnumKeys<Remedy::Action> remedyKeys{{Remedy::Action::BringOnline, "online"},
                                                 {Remedy::Action::TakeOffline, "offline"},
                                                 {Remedy::Action::RestartDaemon, "restart-daemon"},
                                                 {Remedy::Action::ClearErrors, "clear-errors"},
                                                 {Remedy::Action::OpenQueue, "open-queue"},
                                                 {Remedy::Action::EditQueue, "thresholds"},
                                                 {Remedy::Action::EditLimits, "limits"},
                                                 {Remedy::Action::EditConfiguration, "config"},
                                                 {Remedy::Action::DeleteByForce, "force-deletion"},
                                                 {Remedy::Action::RequeueByForce, "force-requeue"},
                                                 {Remedy::Action::SetCapacity, "capacity"},
                                                 {Remedy::Action::Undo, "undo"},
                                                 {Remedy::Action::Restore, "recover"}};

/// From lines for a configuration file, without their comments. What is for the whole cluster comes first.
QList<Edit> editsInLines(const QStringList& lines);

} // namespace deck
