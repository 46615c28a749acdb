#pragma once

#include "backends/slurm/SlurmJobs.h"
#include "model/Job.h"
#include "site/Query.h"

namespace deck::slurm::queries {

/// What ClusterDeck asks of Slurm's own programs, and what of each answer may go into a snapshot.

Query nodes();
Query nodesWithFuture();
Query node(const QString& name);
Query partitions();
Query reservations();
Query licences();
/// The limits of associations and QOS, with their use.
Query limits();
Query administrators();

enum class JobDetail { Plain, WithResources };

/// For parseJobs(). The `key` tells this selection from others.
Query jobs(const QString& key, const QStringList& options, JobDetail detail);
Query job(const JobId& id);
/// For parseRequests().
Query requests(const SqueueDialect& dialect);
Query priorities();
/// For parseFinishedJobs().
Query finishedJobs(const QDateTime& since);

} // namespace deck::slurm::queries
