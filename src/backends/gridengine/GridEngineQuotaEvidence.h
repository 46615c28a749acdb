#pragma once

#include "backends/gridengine/GridEngineOffers.h"
#include "backends/gridengine/GridEngineQuotas.h"
#include "facts/FactSet.h"

namespace deck::gridengine {

/// What is used of each resource, by QuotaRule::counterAt().
using UseByCounter = QHash<QString, QHash<QString, QString>>;

/// Only the job and the verdict are filled unless the verdict points to a quota.
struct QuotaEvidence {
    Job job;
    QString verdict; ///< Of `qalter -w p`.
    QuotaSets sets;  ///< Empty if they could not be read.
    Element qquota;  ///< From `qquota -xml`.
    UseByCounter used;
    QList<Job> running;
    QList<thresholds::Resource> complexes;
};

/// Whether the verdict says that the job exceeds a rule.
bool namesQuota(const QString& verdict);
/// From the verdict's line: cannot run in PE "mpi" because it only offers 3 slots.
std::optional<int> slotsOfferedIn(const QString& verdict);

Result<QuotaEvidence> readQuotaEvidence(FactSet& facts, const Job& job, const QString& verdict);
/// With the lists that these users are in.
Result<QuotaSets> readQuotaSets(FactSet& facts, const QStringList& users);

} // namespace deck::gridengine
