#pragma once

#include "backends/slurm/SlurmJobLimits.h"
#include "backends/slurm/limits/LimitTable.h"
#include "facts/Facts.h"

namespace deck::slurm {

/// What the list of jobs does not show.
struct JobCharge {
    QString uid;
    QString qos;
    QString resources;
    QDateTime eligible;
    bool wantsWholeNodes = false;
};

/// All that decides which jobs the limits hold back.
struct LimitState {
    LimitTable table;
    Associations associations;
    QList<Job> jobs;
    QHash<QString, JobCharge> charges; ///< By job.
    QHash<QString, QString> qosOfPartitions;
    QString enforced;
    QStringList resources;
    QString blindSpot;
    QDateTime now;
    bool countsMemory = true;
    QHash<QString, int> tiersOfPartitions;

    /// The last overrides the first.
    QStringList qosOf(const Job& job) const
    {
        return {charges.value(job.id.text).qos, qosOfPartitions.value(job.queue)};
    }

    bool covers(const LimitOwner& owner, const Job& job) const
    {
        if (owner.isQos())
            return qosOf(job).contains(owner.qos);
        if (owner.user.isEmpty())
            return associations.lineageOf(job.account).contains(owner.account);
        return job.user == owner.user && job.account == owner.account &&
               (owner.partition.isEmpty() || job.queue == owner.partition);
    }
};

Result<LimitState> readLimitState(FactSet& facts);

/// In the controller's terms: minutes for a time.
double amountOfLimit(const LimitKey& key, const QString& value);
/// The highest, where each user or account has a count of its own.
std::optional<double> useOfLimit(const Associations& associations, const LimitOwner& owner, const QString& attribute);

} // namespace deck::slurm
