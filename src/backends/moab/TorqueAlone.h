#pragma once

#include "backends/moab/MoabXml.h"
#include "schedulers/Controllable.h"
#include "schedulers/limits/Turns.h"

/// For a site where Torque runs without Moab, under pbs_sched or Maui.
namespace deck::moab::alone {

Result<SchedulerInfo> readInfo(FactSet& facts);
Result<Account> readAccount(FactSet& facts);
Result<QString> readBlindSpot(FactSet& facts);
Result<QList<Node>> readNodes(FactSet& facts);
Result<QList<Job>> readJobs(FactSet& facts);
Result<QList<Fault>> readFaults(FactSet& facts);
Result<Priorities> readPriorities(FactSet& facts);
Result<limits::TurnOrder> readTurnOrder(FactSet& facts);
Result<JobNeeds> readNeeds(FactSet& facts, const Job& job);
Result<Values> readAllSettings(FactSet& facts);

Result<> observeHolds(Observations& observations, FactSet& facts);
/// For a hold, a release, a requeue or a cancellation. Nothing for any other change.
std::optional<Command> jobCommand(const QList<Change>& alike);

} // namespace deck::moab::alone
