#pragma once

#include "schedulers/Scheduler.h"

/// Aspect::JobQueued and Aspect::JobRun, which every scheduler shows in its list of jobs.
namespace deck {

SettingValue presenceOf(const Job& job, Aspect aspect);

Result<Observations> observePresence(Scheduler& scheduler, const QList<Setting>& settings, const Stop& stop);

} // namespace deck
