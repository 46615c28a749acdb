#pragma once

#include "facts/Facts.h"
#include "model/Finding.h"

namespace deck {

/// Jobs that wait alike, and why the first of them does.
struct WaitingJobs {
    Job first;
    QStringList ids; ///< With each array once, in place of its tasks.
    int taskCount = 0;
    QDateTime firstSubmission;
    JobNeeds needs;
    QList<Finding> causes;
    bool hasRemarks = false;    ///< The scheduler has named an obstacle that no cause stands for.
    QList<qsizetype> positions; ///< In fact::jobs.
};

namespace fact {

/// Positions in fact::jobs of the waiting jobs, in groups that ask for the same and have one owner and one reason.
/// First come those that lack more than nodes, then the oldest, and last those that are held or in error.
extern const Fact<QList<QList<qsizetype>>> kindsOfWaitingJob;
/// The first few of those groups that could start by themselves, each with its causes.
extern const Fact<QList<WaitingJobs>> waitingJobs;

} // namespace fact

/// The same for jobs of one owner that ask for the same and have one reason. `request` is from fact::requests.
size_t kindOfWait(const Job& job, const QString& request);

/// The tasks that wait for these nodes and no others. Zero unless fact::waitingJobs has been read.
int jobsWaitingFor(const FactSet& facts, const QStringList& nodes);

} // namespace deck
