#pragma once

#include "schedulers/Scheduler.h"

namespace deck {

/// One busy process gives a load of 1.
inline constexpr double strayLoad = 0.8;

/// The nodes that answer and have no job.
QList<Node> joblessNodes(const QList<Node>& nodes, const QList<Job>& jobs);

Setting settingOf(const QString& node, const Process& process);
SettingValue valueOf(const Process& process);

/// For Aspect::Process and Aspect::StrayLoad. A job on the node changes a process's value, since it may be the job's.
Result<Observations> observeStrays(Scheduler& scheduler, const QList<Setting>& settings, const Stop& stop);

} // namespace deck
