#pragma once

#include "base/EnumKeys.h"
#include "base/Result.h"
#include "model/Edit.h"
#include "model/Job.h"
#include "model/Remedy.h"
#include "model/Setting.h"

#include <QMap>

namespace deck {

/// A threshold or limit, with the value that applies to one target.
struct TunableField {
    QString name;
    QString value; ///< Empty if it is not set.
    QString help;
    QStringList choices;
    QString inForce;      ///< Where it may be inherited: the value that applies. Empty if none does.
    QString source;       ///< What that value comes from, unless it is the target's own.
    QString use;          ///< What counts against it now.
    bool isFixed = false; ///< It is only shown.

    /// The help, with what is in force and in use.
    QString meaning() const
    {
        QStringList parts{help};
        if (!source.isEmpty())
            parts << Tr::tr("In force: %1, from %2").arg(inForce, source);
        if (!use.isEmpty())
            parts << Tr::tr("In use: %1").arg(use);
        return parts.join(". ");
    }
};

struct Suggestion {
    Edit edit;
    QString reason;
};

/// A queue instance's present value against one threshold.
struct Gauge {
    QString instance;
    double value = 0;
    std::optional<double> threshold;
    std::optional<double> proposed;
    bool alarmAfter = false;
};

/// How a queue instance or a waiting job stands now, and would after the edits.
struct Effect {
    enum class Direction { Blocked, Freed, Uncertain, StaysBlocked, Unchanged };

    QString subject;
    QString now;
    QString after;
    Direction direction = Direction::Unchanged;
    // These are only for limits that several jobs share.
    int tasksDue = 0;
    int tasksAdmitted = 0; ///< Afterwards, even if each job ahead takes all the room that it could.
    int tasksStarting = 0; ///< At most so many of those find free nodes.
};

inline const EnumKeys<Effect::Direction> directionKeys{{Effect::Direction::Blocked, "blocked"},
                                                       {Effect::Direction::Freed, "freed"},
                                                       {Effect::Direction::Uncertain, "uncertain"},
                                                       {Effect::Direction::StaysBlocked, "stays-blocked"},
                                                       {Effect::Direction::Unchanged, "unchanged"}};

inline Effect::Direction directionBetween(bool blockedBefore, bool blockedAfter)
{
    if (blockedBefore)
        return blockedAfter ? Effect::Direction::StaysBlocked : Effect::Direction::Freed;
    return blockedAfter ? Effect::Direction::Blocked : Effect::Direction::Unchanged;
}

/// A state that keeps jobs from starting, and that no threshold lifts.
struct Obstacle {
    enum class Kind { Disabled, InError, Other };

    Kind kind = Kind::Other;
    QString text;
    QList<Change> remedy;
};

struct Forecast {
    QList<Change> changes; ///< With the values that they were derived from, as assumptions.
    QString summary;
    int slotsFreed = 0; ///< Negative if more are lost.
    int tasksFreed = 0; ///< At most. Only where the limits are for several jobs together.
    QList<Effect> effects;
    QMap<QString, QList<Gauge>> gauges; ///< By the name of the field.
    QList<Obstacle> obstacles;
    QStringList warnings;
    QStringList notes;

    QStringList fileLines; ///< A patch, in place of changes that ClusterDeck must not make itself.

    /// Nothing if the limits hold the job back neither before nor after.
    std::optional<Effect> effectOn(const JobId& job) const;
};

/// A cluster's thresholds and limits as they were at one moment. It does no I/O, so it can answer at each keystroke.
/// For queues, a target is a queue, or where the scheduler has overrides, QUEUE@HOST or QUEUE@@GROUP. For limits it is
/// like "qos=small", "account=physics user=ann", "quota=users/1" or "host=n01".
class Tuning {
public:
    virtual ~Tuning() = default;

    /// Queues that are holding jobs back come first.
    virtual QStringList targets() const = 0;
    virtual Result<QList<TunableField>> fields(const QString& target) const = 0;
    /// Of a field that fields() leaves out because it is not set. Empty if it is unknown.
    virtual QString valueInForce(const QString& /*target*/, const QString& /*name*/) const { return {}; }
    /// The names of further fields that an edit may set.
    virtual QStringList otherFields(const QString& /*target*/) const { return {}; }
    virtual std::optional<Suggestion> suggest(const QString& /*target*/) const { return std::nullopt; }
    /// Every value is validated by its type. Without edits, it describes the present state.
    virtual Result<Forecast> forecast(const QString& target, const QList<Edit>& edits) const = 0;
    /// The same, when the remedies of some obstacles are applied too.
    virtual Result<Forecast> forecastWith(const QString& target, const QList<Edit>& edits, const QList<Change>&) const
    {
        return forecast(target, edits);
    }
    /// For values that are in the scheduler's own form already, as those of an undo are. All are of one queue.
    virtual Forecast forecastOf(const QList<Change>& changes) const { return {.changes = changes}; }

    /// Makes a target that does not exist yet, such as an account. `parent` may be empty.
    virtual Result<Forecast> forecastAdding(const QString& /*target*/, const QString& /*parent*/) const
    {
        return fail(ErrorKind::BadInput, Tr::tr("ClusterDeck cannot add accounts or users on this scheduler."));
    }

    /// Changes of one target, with those first that keep a job blocked which the others would free. Otherwise that job
    /// could start between two commands.
    QList<Change> inSafeOrder(QList<Change> changes) const;

    /// The lowest value with which that limit no longer holds the job back, when the jobs ahead have taken their room.
    Edit editThatFrees(const QString& target, const Raise& raise) const;

    /// The limits of its queues that a waiting job is over, in words.
    QStringList excessesOf(const Job& job) const;
};

} // namespace deck
