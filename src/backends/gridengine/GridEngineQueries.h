#pragma once

#include "model/Job.h"
#include "site/Query.h"

namespace deck::gridengine::queries {

/// The queries that need more than a line, and what of each answer may go into a snapshot.

Query version();
Query schedulerConfiguration();
Query queueConfigurations();
Query complexes();
/// Each host group on a line, followed by its hosts.
Query hostGroups();
Query hostLimits();
Query parallelEnvironments();
Query quotaSets();
/// Those of these lists of users that the job's owner is in, each on a line with "@" before it.
Query listsOfOwner(const Job& job, const QStringList& lists);
Query hosts();
Query hostSlots();
/// `qstat -xml` with these options. The `key` tells this selection from others.
Query status(const QString& key, const QStringList& options);
Query reservations();
Query reservationDetails(const QStringList& ids);
/// For parseErrorMessages(). A long list of jobs is asked for in several `part`s.
Query errorMessages(const QStringList& numbers, qsizetype part);
/// A job and its host on each line.
Query failedStarts();
Query finishedJobs(const QDateTime& since);
Query runsOfJob(const QString& number);

/// `qstat -j` as text, without the environment.
Query job(const Job& job);
/// Whether the job could start now, or else on a cluster without jobs.
Query verdict(const Job& job, bool onEmptyCluster);
Query quotas(const Job& job);
Query quotasOfAll();
/// A line "user NAME @GROUP" for each user, and then the lists as `qconf -su` prints them.
Query listsOfUsers(const QStringList& users, const QStringList& lists);
/// A line for each job that still exists: its number, and the value of the field of `qstat -j` that matches `pattern`.
Query fieldOfJobs(const QString& key, const QString& pattern, const QStringList& numbers);
/// For the consumables that the whole cluster shares.
Query globalHost();
Query parallelEnvironment(const QString& name);

} // namespace deck::gridengine::queries
