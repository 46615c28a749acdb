#pragma once

#include "schedulers/Controllable.h"

namespace deck::slurm {

/// Of kinds::reservation and kinds::reservationEnd.
Result<> observeReservations(Observations& observations, const QList<Setting>& settings, FactSet& facts);

/// The arguments of scontrol that create, move or delete one.
QStringList reservationArguments(const Change& change);

/// It refuses a change that would end the jobs that run in a reservation, and a start that has passed.
Result<Cautions> weighReservations(const QList<Change>& changes, FactSet& facts);

} // namespace deck::slurm
