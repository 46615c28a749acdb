#pragma once

#include "facts/Fact.h"
#include "model/Usage.h"

#include <QMap>

/// The facts about who has what, and how well it is used.
namespace deck::fact {

/// Of the jobs that ended in the period. By default from the finished jobs, with nothing measured.
extern const FactOf<UsageList, Period> usageOfEndedJobs;
/// Up to now, in the same order. By default nothing is measured.
extern const FactOf<UsageList, QList<Job>> usageOfRunningJobs;
/// By these running jobs. By default without indexes, and only of jobs that have one node.
extern const FactOf<QList<HeldGpu>, QList<Job>> heldGpus;
/// None by default.
extern const Fact<QList<AccountEntry>> accountTree;
/// Those that lasted until that time or later, cut to the time for which the record is complete. None by default.
extern const FactOf<QList<AccountedEvent>, QDateTime> accountedEvents;
/// The scheduler's whole configuration. It may hold secrets. By default, the settings of fact::info.
extern const Fact<QMap<QString, QString>> allSettings;

} // namespace deck::fact
