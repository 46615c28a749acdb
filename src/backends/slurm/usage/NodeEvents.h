#pragma once

#include "facts/FactSet.h"
#include "model/Usage.h"

namespace deck::slurm {

/// The reader of fact::accountedEvents.
Result<QList<AccountedEvent>> readAccountedEvents(FactSet& facts, const QDateTime& since);

} // namespace deck::slurm
