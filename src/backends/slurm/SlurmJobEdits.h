#pragma once

#include "schedulers/Controllable.h"

namespace deck::slurm {

/// Of kinds::jobTimeLimit and kinds::jobField. A job's memory is like "2048M" for each node, or "512M/CPU".
Result<> observeJobFields(Observations& observations, const QStringList& ids, FactSet& facts);

/// It warns of what would still end the jobs, or hold them back.
Result<Cautions> weighJobEdits(const QList<Change>& changes, FactSet& facts);

/// The word of `scontrol update` for such a change.
QString jobAssignment(const Change& change);

} // namespace deck::slurm
