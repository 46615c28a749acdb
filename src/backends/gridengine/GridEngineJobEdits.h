#pragma once

#include "model/Job.h"
#include "model/JobEdit.h"
#include "schedulers/Controllable.h"

namespace deck::gridengine {

/// Of kinds::jobField. qalter replaces all hard requests at once, so time and memory are in one setting.
Result<> observeJobFields(Observations& observations, const QStringList& numbers, FactSet& facts);

/// Grid Engine edits an array only as a whole.
Result<QList<Change>> jobEditChanges(const QList<Job>& jobs, const JobEdit& edit, FactSet& facts);

/// The options of qalter for such a change.
QStringList alterOptions(const Change& change);

} // namespace deck::gridengine
