#pragma once

#include "model/JobNeeds.h"
#include "model/Snapshot.h"

namespace deck::waiting {

/// Which jobs run where.
class Occupancy {
public:
    Occupancy() = default;
    explicit Occupancy(QList<Job> jobs);

    /// Each job once. They point into this object.
    QList<const Job*> jobsOn(const QStringList& nodes) const;
    QList<const Job*> jobsWithIds(const QStringList& ids) const;

private:
    QList<Job> m_jobs;
    QHash<QString, QList<qsizetype>> m_byNode;
};

/// The jobs of one user among those that are in the way.
struct Holder {
    QString user;
    QStringList jobs;
    int cores = 0;
    QDateTime lastEnd; ///< Invalid if a job has no time limit.
    int gpus = 0;
};

/// The one with the most cores first.
QList<Holder> holdersOf(const QList<const Job*>& jobs);
/// A sentence for each of the first few users: what they run, and until when.
QStringList describeHolders(const QList<const Job*>& jobs, const JobNeeds& needs);

/// By its time limit. Invalid without one.
QDateTime latestEndOf(const Job& job);
/// Null if none has a time limit.
const Job* firstToEnd(const QList<const Job*>& jobs);
/// Names that job and its end, or is empty.
QString describeFirstEnd(const QList<const Job*>& jobs);

} // namespace deck::waiting
