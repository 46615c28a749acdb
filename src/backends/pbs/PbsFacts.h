#pragma once

#include "backends/pbs/PbsLimits.h"
#include "backends/pbs/PbsNodes.h"
#include "facts/Facts.h"

namespace deck::pbs {

extern const Fact<Values> serverSettings;
extern const Fact<QMap<QString, Values>> queueSettings;
extern const Fact<Fields> tunableFields;
extern const Fact<QList<Host>> listedHosts;
extern const Fact<QList<BookedReservation>> bookedReservations;
extern const Fact<QList<ListedJob>> listedJobs;

/// The item that has this job, array or subjob. It fails if the job has left the queue.
Result<ListedJob> findListedJob(FactSet& facts, const JobId& id);
bool keepsHistory(const Values& server);

Readers pbsReaders();

} // namespace deck::pbs
