#pragma once

#include "model/Ids.h"
#include "model/Job.h"
#include "model/PriorityUnit.h"

#include <QMap>

namespace deck {

/// The keys of the factors that rules know. A scheduler may have others, which are shown as they came.
inline constexpr auto sizeFactor = "job-size";
inline constexpr auto cpuFactor = "cpus";
inline constexpr auto fairShareFactor = "fair-share";
inline constexpr auto niceFactor = "nice";

struct JobPriority {
    JobId id;
    QString user;
    QString queue;
    qint64 total = 0;
    QMap<QString, double> points; ///< By factor. They add up to the total, but for rounding.
    QMap<QString, double> shares; ///< From 0 to 1, for the factors that have a weight.
    int cores = 0;
    int leastNodes = 0; ///< As the job asked. It is 1 if it named no number.
    int queueCores = 0;
    std::optional<double> sizePoints;        ///< Recomputed from the configuration.
    std::optional<double> sizePointsUnasked; ///< The same, had it named no number of nodes.
};

struct Weight {
    QString factor;
    QString line; ///< Of the configuration file, with %1 for the value.
    double value = 0;
};

/// The waiting jobs that have a priority, the first to start first.
struct Priorities {
    QList<JobPriority> jobs;
    PriorityUnit unit;
    QList<Weight> weights;       ///< Those that can be tried with other values.
    QString fileHeading;         ///< Says where their lines go.
    bool isFileEditable = false; ///< Through fact::configurationFile.
    QString sizeFormula;
    int clusterCores = 0;
    QString otherOrder; ///< Sentences, if these priorities do not decide which job starts first.
};

/// Each as one figure.
Priorities totalPrioritiesOf(const QList<Job>& jobs);
/// The 2,000 waiting jobs of the highest priority, with at most 10 tasks of one array.
QList<Job> leadingJobs(const QList<Job>& jobs);

QString factorLabel(const QString& factor);

/// Those that give any of the jobs points.
QStringList factorsOf(const QList<JobPriority>& jobs);
/// From 1.
qsizetype placeOf(const QList<JobPriority>& jobs, const JobId& id);

/// Highest first, and among equals the oldest.
void sortByPriority(QList<JobPriority>& jobs);

/// The jobs as they would stand under other weights, by factor.
QList<JobPriority> reweighed(const Priorities& priorities, const QMap<QString, double>& weights);

/// The lines for the weights that differ from today's.
QStringList weightLines(const Priorities& priorities, const QMap<QString, double>& weights);

} // namespace deck
