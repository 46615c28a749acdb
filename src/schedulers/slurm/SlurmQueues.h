#pragma once

#include "core/Snapshot.h"

namespace deck::slurm {

/// Both read `scontrol -o show`.
Result<QList<Queue>> parsePartitions(QStringView text);
Result<QList<Reservation>> parseReservations(QStringView text);

} // namespace deck::slurm
