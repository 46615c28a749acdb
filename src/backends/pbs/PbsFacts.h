#pragma once

#include "backends/pbs/PbsLimits.h"
#include "backends/pbs/PbsNodes.h"
#include "backends/pbs/PbsReservations.h"
#include "facts/Facts.h"

namespace deck::pbs {

extern const Fact<Values> serverSettings;
extern const Fact<QMap<QString, Values>> queueSettings;
extern const Fact<Fields> tunableFields;
extern const Fact<QList<Host>> listedHosts;
extern const Fact<QList<BookedReservation>> bookedReservations;

bool keepsHistory(const Values& server);

Readers pbsReaders();

} // namespace deck::pbs
