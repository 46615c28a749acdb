#pragma once

#include "base/Result.h"
#include "model/Job.h"
#include "model/JobEdit.h"
#include "model/Setting.h"

namespace deck {

/// The number by which an administrator moves a waiting job in the queue.
struct PriorityScale {
    Kind kind = kinds::jobPriority;
    int least = 0;
    int most = 0;
    QString help;
    bool isOfWholeArray = false;
};

enum class JobAction { Hold, Release, Requeue, Cancel };

/// How a scheduler's jobs are named, held and reordered.
struct JobControls {
    /// The attributes of kinds::jobHeld. ClusterDeck's own hold is the first of these that the scheduler observes.
    QStringList holdKinds{QString()};
    bool holdsWholeArrays = false; ///< A hold is of the array, and not of its tasks.
    std::optional<PriorityScale> priority;
    /// The id that a user wrote, and those of the tasks that it stands for.
    QStringList (*idsMeantBy)(const QString& id) = [](const QString& id) { return QStringList{id}; };
    /// The ids, and those of the jobs that the scheduler would take along. It fails if the `named` jobs cannot be acted
    /// on by themselves. Null if jobs never go together.
    Result<QStringList> (*withWhatGoesAlong)(const QList<Job>& named, QStringList ids, JobAction action) = nullptr;
    /// How to get rid of jobs whose nodes do not confirm their end, with the risk. Null if there is no way.
    QString (*adviceOnForce)(const QStringList& ids, const QStringList& nodes) = nullptr;
    /// What can be done to a job without its nodes, by a change whose attribute is `byForce`.
    QList<JobAction> forcible;
    bool forcesByMarkingDown = false; ///< Instead, the scheduler gives up the jobs of a node that is marked as down.

    QList<JobField> editable;
    QString memoryMeaning;         ///< What a job's memory is counted for, in a sentence.
    bool takesBareNumbers = false; ///< Its users write a time in minutes and memory in MiB, without a unit.
};

/// The end of what a job has written.
struct JobOutput {
    QString source; ///< The file, as a rule.
    QString text;
    QString errorSource; ///< Empty unless standard error goes to a file of its own.
    QString errorText;
};

} // namespace deck
