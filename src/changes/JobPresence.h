#pragma once

#include "schedulers/Scheduler.h"

/// kinds::jobQueued and kinds::jobRun, which every scheduler shows in its list of jobs.
namespace deck {

/// The value of kinds::jobQueued. It tells a job from a later one with the same id.
QString identityOf(const Job& job);
SettingValue presenceOf(const Job& job, Kind kind);
/// kinds::jobQueued of an array or a heterogeneous job, for as long as this or any other part is in the queue.
SettingValue presenceOfWhole(const Job& part);

Result<Observations> observePresence(Scheduler& scheduler, const QList<Setting>& settings, const Stop& stop);

} // namespace deck
