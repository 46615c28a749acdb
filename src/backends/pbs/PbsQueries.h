#pragma once

#include "site/Query.h"

namespace deck::pbs {

/// A word for sh that gives a setting of pbs.conf, such as PBS_HOME.
QString configuredValue(const char* name);
/// With the times in UTC.
Command pbsCommand(const QStringList& words);

/// What ClusterDeck asks of PBS, and what of each answer may go into a snapshot.
namespace queries {

Query server();
Query queues();
Query schedulers();
Query vnodes();
Query reservations();
/// Without environments, and without the subjobs that wait or have ended, since their array lists those.
Query jobs(bool throughSudo);
/// From the server's job history, as is the next.
Query jobsEndedSince(const QDateTime& time);
Query pastJob(const QString& id);
/// This account's jobs of that name, with their subjobs.
Query probeJob(const QString& name, bool withHistory);
/// The lines of the server's last two logs that tell of such a job's start and end.
Query logOfProbeJob(const QString& name);
/// The last line in those logs that says where each of these jobs was sent.
Query lastStarts(const QStringList& ids);

} // namespace queries
} // namespace deck::pbs
