#pragma once

#include "backends/practice/PracticeState.h"
#include "model/Job.h"
#include "model/Snapshot.h"
#include "schedulers/Controllable.h"

namespace deck::practice {

/// Edits of jobs, reservations and reboots. The State keeps each as the value of its setting.
bool isKeptAsValue(Kind kind);
Command commandToKeep(const QList<Change>& alike);
/// Of such a command, or of a reboot. False for any other.
bool runEdit(State& state, const QStringList& words);

QList<Job> afterEdits(const State& state, const QList<Job>& jobs);
QList<Reservation> reservationsOf(const State& state);
QDateTime bootTimeOf(const State& state, const QString& node);

void observeEdits(Observations& observations, const QList<Setting>& settings, const State& state,
                  const QList<Job>& jobs);

} // namespace deck::practice
