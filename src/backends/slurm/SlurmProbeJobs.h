#pragma once

#include "facts/Fact.h"
#include "model/ProbeJob.h"
#include "site/Command.h"

namespace deck::slurm {

Command submitCommand(const ProbeJob& job);
void addProbeJobReaders(Readers& readers);

} // namespace deck::slurm
