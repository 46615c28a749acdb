#pragma once

#include "model/Snapshot.h"

namespace deck {

/// A reservation as the value of kinds::reservation: its nodes, times, users, accounts and flags.
QString valueOf(const Reservation& reservation);
/// Without its name.
Reservation reservationIn(const QString& value);

} // namespace deck
