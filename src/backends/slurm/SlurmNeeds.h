#pragma once

#include "backends/slurm/SlurmText.h"
#include "model/Job.h"
#include "model/JobNeeds.h"

namespace deck::slurm {

/// From "4" or "1.5G". Sizes are in MiB.
double amountFrom(const QString& text);

/// The first job of `scontrol show job`, without the line of its name, which could pass for any key.
Record jobRecord(QStringView text);
JobNeeds needsFrom(const Record& details, const Job& job);

/// From `scontrol -o show licenses`.
QList<Shortage> licenceShortages(const Record& details, const QString& licences);

bool wantsWholeNodes(const Record& details);
/// Whether Slurm hands memory out.
bool countsMemory(const QString& selectTypeParameters);

} // namespace deck::slurm
