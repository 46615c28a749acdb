#pragma once

#include "diagnosis/hosts/Verdict.h"

namespace deck::pbs {

/// For where the daemons run and log, and for the examination of a lost node.
void addHostReaders(Readers& readers);

/// Why pbs_sched or pbs_comm does not work on the server's host. Nothing if it does, or if that cannot be seen.
hosts::MaybeVerdict verdictOnServerDaemon(FactSet& facts, const QString& name);

} // namespace deck::pbs
