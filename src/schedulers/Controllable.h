#pragma once

#include "facts/Facts.h"

namespace deck {

/// One command, and what it is expected to change.
struct Step {
    Command command;
    QList<Change> changes;
    QList<Change> conditions; ///< Further settings that must have these values just before it is sent.
    Seconds patience{};       ///< How long to wait for those.
    bool mayBeMoot = false;   ///< An earlier step may bring its changes about, as when a child ends with its parent.
    QString purpose;          ///< What a plan says of a step without changes. If it is empty, the plan's title does.
    QString essence;          ///< A short form such as "n[01-04] $ uptime", shown in place of the full command.

    bool canBeUndone() const { return !changes.isEmpty() && std::ranges::all_of(changes, &Change::canBeUndone); }
};

struct Observation {
    SettingValue value;
    bool settling = false; ///< The value holds, but the scheduler has not finished acting on it.
    QString obstacle;      ///< Why a request to change it has had no effect, if that can be seen.
    bool isFrozen = false; ///< It can no longer be changed, as when its job has started.
};

/// What the user must know of some changes before agreeing to them.
struct Cautions {
    QStringList notes;
    QStringList warnings;
    QStringList diff; ///< Of the files that they edit.

    Cautions& operator+=(const Cautions& other)
    {
        notes += other.notes;
        warnings += other.warnings;
        diff += other.diff;
        return *this;
    }
};

/// Objects that the cluster does not have are left out.
using Observations = QHash<Setting, Observation>;

void observeNode(Observations& observations, const Node& node);
void observeInstance(Observations& observations, const QueueInstance& instance);
/// Adds one job or task to what is seen of a probe job.
void observeProbeJobPart(Observation& probeJob, JobState state);

/// Something whose settings a plan can change. Its methods block, and several threads may call them at once.
class Controllable {
public:
    virtual ~Controllable() = default;

    /// The present values of at least these settings. It should ask only about their objects, where it can.
    virtual Result<Observations> observe(const QList<Setting>& settings, FactSet& facts) = 0;
    /// The command for changes that differ only in their object. It sends nothing.
    virtual Result<Command> commandFor(const QList<Change>& alike) const = 0;
    /// Whether it only accepts a request to change this, and carries it out in its own time.
    virtual bool actsLaterOn(const Setting&) const { return false; }
    /// What makes it forget a change of this setting, in a sentence. Empty if a change lasts.
    virtual QString forgets(const Setting&) const { return {}; }
    /// Explains the failure of one of its own commands.
    virtual Error explainFailure(const Command& command, const CommandOutput& output) const = 0;
};

} // namespace deck
