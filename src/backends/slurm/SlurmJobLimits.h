#pragma once

#include "backends/slurm/SlurmAssociations.h"
#include "backends/slurm/SlurmText.h"
#include "model/Job.h"
#include "model/JobNeeds.h"
#include "model/Node.h"

#include <functional>

namespace deck::slurm {

/// One limit of an association or QOS that applies to a job.
struct JobLimit {
    LimitBlock block;
    QString name;     ///< "MaxTRESPU".
    QString resource; ///< "cpu" or "gres/gpu", or else "jobs" or "minutes".
    Shortage figures;
    /// A node counts once, however many jobs share it. Where the job could share nodes, these are the fractions of
    /// nodes that are of no use to it, and that it would fill.
    struct Sharing {
        double inUse = 0;
        double wanted = 0;
    };
    std::optional<Sharing> sharing;

    /// Whether it is for several running jobs together.
    bool addsUp() const;
    /// With AccountingStorageEnforce=safe, a job must fit into a budget with all of its time limit.
    bool stopsJob(bool isSafe) const;
    /// How many running jobs count towards it, if Slurm tells.
    std::optional<int> runningJobs() const;
    /// Raises it just enough for the job. None for a minimum or a budget, which the job's owner may deal with better.
    QList<Remedy> remedies() const;
};

struct CoresOfNodes {
    int least = 0;
    int most = 0;
};
/// Both are 0 if the job's partitions have no nodes.
CoresOfNodes nodeSizesFor(const Job& job, const QList<Node>& nodes);

/// A waiting job, as the limits see it.
struct LimitedJob {
    const Job& job;
    const Record& details; ///< As of `scontrol show job`.
    QStringList qosNames;  ///< The last overrides the first.
    QList<Job> otherParts; ///< Of a heterogeneous job, which starts only as a whole.
    bool countsMemory = true;
    bool wantsWholeNodes = false;
    CoresOfNodes nodeSizes; ///< In its partitions.
    /// The nodes of the running jobs that count towards a limit.
    std::function<QList<Node>(const JobLimit&)> countedNodes;
};

/// Those of its QOS, of its association and of the accounts above it, without those that Slurm will not count it for.
QList<JobLimit> limitsOfJob(const LimitedJob& limited, const Associations& associations);
QList<Node> nodesOfJobs(const QList<const Job*>& jobs, const QList<Node>& nodes);
/// None unless the job is heterogeneous.
QList<Job> otherPartsOf(const Job& job, const QList<Job>& jobs);

/// For a job whose reason names a kind of limit although its request is within them all. Nothing for other reasons.
std::optional<Finding> limitNamedByReason(const Job& job, QList<JobLimit> limits);

/// Whether any user is limited in the jobs or resources that they may have at once.
bool limitsAnyUser(const Associations& associations);

} // namespace deck::slurm
