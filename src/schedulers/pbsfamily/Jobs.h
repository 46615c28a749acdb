#pragma once

#include "facts/FactSet.h"
#include "model/ProbeJob.h"

namespace deck::pbsfamily {

/// `options` for qsub choose the nodes and tasks, and discard the output. `pbsdsh` is that command with the options
/// that run a program once on each node, and report its exit status.
Command submitCommand(const ProbeJob& job, const QStringList& options, const QString& pbsdsh);

/// The end of a running job's output file, `name`, which pbs_mom keeps under `home`. That is a word for sh.
Result<JobOutput> spooledOutput(FactSet& facts, const QString& host, const QString& home, const QString& name);

} // namespace deck::pbsfamily
