#pragma once

#include "backends/slurm/SlurmText.h"
#include "model/JobNeeds.h"
#include "model/Snapshot.h"

namespace deck::slurm {

/// The settings of slurm.conf that bear on a job with one partition.
struct JobSettings {
    const Job& job;
    const Record& partition;
    const QMap<QString, QString>& configuration;

    /// Narrows the job's needs by them, and quotes them.
    void applyTo(JobNeeds& needs, const QList<Node>& nodes, const QList<Record>& partitions) const;
    /// For a cluster that limits no user.
    void adviseOnUserLimit(SettingsOfJob& advised, const QString& qos) const;
};

} // namespace deck::slurm
