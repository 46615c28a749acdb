#pragma once

#include "backends/pbs/PbsRecords.h"
#include "model/ProbeJob.h"
#include "schedulers/Controllable.h"

namespace deck::pbs {

Command submitCommand(const ProbeJob& job);
Command cancelCommand(const QString& probeName);

/// From the records of the job, or of an array and its subjobs.
std::optional<ProbeJobStatus> probeStatusOf(const QList<Record>& records);
Result<Observation> observeProbeJob(FactSet& facts, const QString& name);

void addProbeReaders(Readers& readers);

} // namespace deck::pbs
