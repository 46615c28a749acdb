#pragma once

#include "schedulers/Controllable.h"

namespace deck::slurm {

/// For an edit of slurm.conf: its diff, and what else the reconfigure would apply or drop. It refuses an edit after
/// which the controller would stop, end jobs, or open a partition that somebody has closed.
Result<Cautions> weighConfiguration(const QList<Change>& changes, FactSet& facts);

} // namespace deck::slurm
