#pragma once

#include "backends/gridengine/GridEngineOffers.h"
#include "backends/gridengine/GridEngineQuotas.h"
#include "backends/gridengine/Xml.h"
#include "facts/Facts.h"
#include "schedulers/thresholds/QueueConfig.h"
#include "schedulers/thresholds/ThresholdTuning.h"

namespace deck::gridengine {

/// So many job numbers fit into one command line.
inline constexpr qsizetype jobsPerQuery = 4000;

extern const Fact<QList<thresholds::InstanceLoad>> queueInstances;
extern const Fact<QList<thresholds::QueueConfig>> queueConfigs;
/// Only `hostGroups` of this Site is filled.
extern const Fact<thresholds::Site> hostGroups;
extern const Fact<QHash<QString, QStringList>> groupsByHost;
extern const Fact<QList<QuotaRule>> quotaRules;
extern const Fact<QString> schedulerConfiguration;
/// `qstat -f -F`: each queue instance with all its values.
extern const Fact<Element> loadStatus;
extern const Fact<QList<InstanceOffers>> instanceOffers;
extern const Fact<QList<thresholds::Resource>> complexList;
/// Without their hosts, which only the accounting has.
extern const Fact<QList<Fault>> jobErrors;

/// `qstat -xml` with these options. The `key` tells this selection from others.
Result<Element> readStatus(FactSet& facts, const QString& key, const QStringList& options);
/// The attributes of the job's parallel environment. Empty if the job has none, or names it by a pattern.
QMap<QString, QString> readEnvironment(FactSet& facts, const Job& job);
QList<Job> runningJobsIn(FactSet& facts);

/// Of the facts that every scheduler has.
Readers gridEngineReaders();

} // namespace deck::gridengine
