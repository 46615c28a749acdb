#pragma once

#include "backends/moab/MoabKnowledge.h"
#include "facts/Facts.h"

namespace deck::moab {

extern const Fact<QString> serverText;
extern const Fact<QMap<QString, Values>> queueSettings;
extern const Fact<QList<Element>> torqueNodes;
/// Of this account.
extern const Fact<QList<Element>> ownJobRecords;

/// The elements of that name in a query's XML.
Result<QList<Element>> readRecords(FactSet& facts, const Query& query, const QString& name);

/// Adds the limits of the job's queue that are in its way.
Result<> addQueueLimits(JobNeeds& needs, FactSet& facts, const Job& job);

/// For what comes from Torque, whether or not the site has Moab.
void addTorqueReaders(Readers& readers, const std::shared_ptr<const Knowledge>& knowledge);

} // namespace deck::moab
