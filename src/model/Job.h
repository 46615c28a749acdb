#pragma once

#include "base/EnumKeys.h"
#include "base/Shared.h"
#include "base/Units.h"
#include "model/Ids.h"

#include <QDateTime>
#include <QHash>
#include <QMap>
#include <QSet>

namespace deck {

/// In the order in which a task's state stands for its whole array.
enum class JobState : quint8 { Running, Completing, Suspended, Error, Pending, Completed, Failed, Cancelled, Other };

inline const EnumKeys<JobState> jobStateKeys{
    {JobState::Running, "running"},     {JobState::Completing, "completing"}, {JobState::Suspended, "suspended"},
    {JobState::Pending, "pending"},     {JobState::Completed, "completed"},   {JobState::Failed, "failed"},
    {JobState::Cancelled, "cancelled"}, {JobState::Error, "error"},           {JobState::Other, "other"},
};

inline bool isOver(JobState state)
{
    return state == JobState::Completed || state == JobState::Failed || state == JobState::Cancelled;
}

struct TaskRange {
    int first = 0;
    int last = 0;
    int step = 1;

    int size() const { return (last - first) / step + 1; }
    bool operator==(const TaskRange&) const = default;
};

/// From "4", or "1,5-19:2". What is no range is passed over.
QList<TaskRange> parseTaskRanges(QStringView text);

/// What its owner asked for. Many jobs ask for the same, or for nothing.
struct JobSpec {
    QString directory;
    QString requestedNodes;
    QString dependency;
    QString requests; ///< For other resources, where the list of jobs has them.
    QString qos;
    std::optional<Mebibytes> memory; ///< Of each task, on all its nodes together, as are the GPUs.
    int gpus = 0;
    QString gpuType; ///< Empty if any will do.
    QString project; ///< Where the scheduler has projects beside accounts. A list shows it as the job's account.

    bool operator==(const JobSpec&) const = default;
};

/// A job, or tasks of one array. The console holds up to 200,000 of them, so the small fields stand together.
struct Job {
    JobId id;
    std::optional<JobId> array;
    QList<TaskRange> tasks;           ///< Empty for one task whose id is of another form.
    QMap<JobState, int> tasksByState; ///< Only in an item that stands for all its tasks.
    QString name;
    QString user;
    QString account;
    QString queue;
    JobState state = JobState::Other;
    bool held = false;
    bool waitsForNodes = false;     ///< More nodes would let it start: no hold, dependency or limit is in its way.
    bool awaitsDeletion = false;    ///< Its end has been asked for, and its nodes have not confirmed it.
    std::optional<quint8> progress; ///< In percent, where the scheduler tells.
    QString schedulerState;         ///< As it came.
    QString reason;
    int cores = 0; ///< Of each task.
    int nodeCount = 0;
    QString nodes; ///< A folded host list.
    qint64 priority = 0;
    QDateTime submitted;
    QDateTime started;
    Seconds runTime{};
    std::optional<Seconds> timeLimit;
    Shared<JobSpec> spec;
    QDateTime ended; ///< Only of a job that has left the queue.

    /// The job, or with arrays and heterogeneous jobs the whole of which this is a part.
    JobId whole() const { return array.value_or(JobId{id.text.section('+', 0, 0)}); }
    /// A waiting job may have asked for any of several.
    QStringList queues() const { return queue.split(','); }
    bool isWaiting() const { return state == JobState::Pending || state == JobState::Error; }
    /// Whether it waits its turn, as a held job does not.
    bool hasPriority() const { return state == JobState::Pending && !held; }
    int taskCount() const;
    /// It is what expandArrays() would make of it.
    bool isSingle() const;
};

/// A job, or one task, that has left the queue.
struct FinishedJob {
    JobId id;
    QString name;
    QString user;
    QString account;
    QString queue;
    JobState state = JobState::Other;
    std::optional<int> exitStatus;
    int cores = 0;
    int nodeCount = 0;
    QString nodes; ///< A folded host list. Grid Engine records only the first node.
    QDateTime submitted;
    QDateTime eligible; ///< When only nodes were lacking, as far as the scheduler tells. Otherwise the submission.
    QDateTime started;  ///< Invalid if it never ran.
    QDateTime ended;
    QString ending;          ///< The scheduler's word for a failure that the exit status does not explain.
    QString project;         ///< Where the scheduler has projects beside accounts.
    Seconds suspended{};     ///< For this long between its start and its end, it used no cores.
    bool brokeLimit = false; ///< It was ended for its own time or memory, as it would have been on any node.
    QString qos;
    std::optional<Mebibytes> memory; ///< What it was given.
    int gpus = 0;

    /// For statistics and rules. ClusterDeck's own probe jobs are meant to fail on a bad node, and say nothing about
    /// users' jobs, so their state is Other.
    JobState countedState() const;
    bool mayBeFaultOfNode() const { return state == JobState::Failed && !brokeLimit; }
};

/// A name of its own for each probe job of an operation.
QString newProbeJobName(const OperationId& id);
bool isProbeJobName(const QString& name);

/// What the ids of an array's tasks start with: "123" for the array "123", and "123[" for "123[]".
QString stemOfArray(const JobId& array);
/// Its own id, unless it stands for several tasks.
JobId firstTaskOf(const Job& job);

int taskCountOf(const QList<Job>& jobs);
QStringList idsOfJobs(const QList<Job>& jobs);
/// With each array once, in place of its tasks.
QStringList idsOfWholeJobs(const QList<Job>& jobs);

QString label(JobState state);
QString stateText(const Job& job);
/// "2", or "2 a100". Empty if it has none.
QString gpusText(const Job& job);
/// In words, for what FinishedJob::ending holds or for an exit status.
QString endingText(const QString& ending);

/// "3 running, 97 pending", for a folded array.
QString tasksText(const Job& job);

/// The items of each array, by its id. They point into `jobs`.
QHash<QString, QList<const Job*>> partsOfArrays(const QList<Job>& jobs);
Job wholeArray(const QList<const Job*>& parts);

/// One item for each array, under the array's id.
QList<Job> foldArrays(const QList<Job>& jobs);

/// One item for each task, with ids such as "123_4", "123.4" or "123[4]", as the scheduler writes them.
QList<Job> expandArrays(const QList<Job>& jobs);
/// Whether the item stands for several tasks, and one of them has that id.
bool foldsTask(const Job& job, const QString& id);
/// How many of the item's tasks come before that one. Zero unless it folds that task.
int tasksBefore(const Job& job, const QString& id);
bool foldsAnyTask(const Job& job, const QSet<QString>& ids);
/// The item that has this job or task. Of an array, it gives waiting tasks if there are any.
std::optional<Job> findJob(const QList<Job>& jobs, const JobId& id);

} // namespace deck
