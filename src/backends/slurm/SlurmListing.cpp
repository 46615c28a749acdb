#include "backends/slurm/SlurmListing.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmPrivacy.h"
#include "backends/slurm/SlurmQueries.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// squeue's options for the jobs of these ids. None if it is cheaper to list all, and nothing if no id is Slurm's.
std::optional<QStringList> selectionOf(const QStringList& ids)
{
    // squeue compares each job with each id.
    constexpr qsizetype mostIds = 100;
    static const QRegularExpression form(R"(\A([1-9]\d{0,8})(_\d{1,7}\z)?)");
    QStringList exact;
    QStringList wholes;
    for (const QString& id : ids) {
        if (const auto match = form.match(id); match.hasMatch()) {
            exact << match.captured();
            wholes << match.captured(1);
        }
    }
    wholes.removeDuplicates();
    if (wholes.isEmpty())
        return std::nullopt;
    if (wholes.size() > mostIds)
        return QStringList();
    return QStringList{"--jobs=" + (exact.size() == 1 ? exact : wholes).join(',')};
}

/// Asked for one job that it does not know, squeue fails.
Result<QByteArray> runSqueue(FactSet& facts, const Query& question)
{
    DECK_LET(wide, widened(facts, question));
    Result<QByteArray> output = facts.bytes(wide);
    if (output.failedWith(ErrorKind::Failed) && output.error().message.contains("Invalid job id"))
        return QByteArray();
    return output;
}

Result<QList<Job>> listSelection(FactSet& facts, const QString& key, const QStringList& options)
{
    Result<QByteArray> listing = runSqueue(facts, queries::jobs(key, options, queries::JobDetail::WithResources));
    // Slurm 19.05 and older drop the marks.
    if (listing && !listing->isEmpty() && !listing->contains('\x1F'))
        listing = runSqueue(facts, queries::jobs(key + "/plain", options, queries::JobDetail::Plain));
    DECK_LET(output, listing);
    return parseJobs(output, separatorIn(output));
}

bool isFolded(const Job& job)
{
    return job.state == JobState::Pending && job.array && !job.isSingle();
}

/// squeue folds an array's tasks even if only some of them are held, and then joins their reasons with commas.
bool foldsUnlikeTasks(const Job& job)
{
    static const QRegularExpression joint(",(?! )");
    if (!isFolded(job) || !job.reason.contains(joint))
        return false;
    // The names of nodes have commas too.
    return !job.reason.contains("UnavailableNodes") || job.reason.contains("held", Qt::CaseInsensitive);
}

/// With --array, squeue loses the last task of a range that has a step. That task is like the one before it.
QList<Job> lostTasksOf(const Job& folded, const QHash<QString, const Job*>& listed)
{
    QList<Job> lost;
    const Job* before = nullptr;
    for (const Job& task : expandArrays({folded})) {
        const Job* found = listed.value(task.id.text);
        if (!found && before && before->state == JobState::Pending) {
            lost << *before;
            lost.last().id = task.id;
            lost.last().tasks = task.tasks;
        }
        before = found;
    }
    return lost;
}

/// The `jobs`, with one item for each task of the arrays that have a `wanted` item.
Result<QList<Job>> unfold(FactSet& facts, QList<Job> jobs, const QString& key, bool (*wanted)(const Job&))
{
    QSet<QString> arrays;
    for (const Job& job : std::as_const(jobs)) {
        if (wanted(job))
            arrays << job.array->text;
    }
    if (arrays.isEmpty())
        return jobs;
    const auto isOfThose = [&](const Job& job) { return job.array && arrays.contains(job.array->text); };
    const QStringList selection = selectionOf(arrays.values()).value_or(QStringList());
    DECK_LET(tasks, listSelection(facts, key, selection + QStringList{"--array"}));
    tasks.removeIf([&](const Job& task) { return !isOfThose(task) || isOver(task.state); });
    QHash<QString, const Job*> listed;
    for (const Job& task : std::as_const(tasks))
        listed[task.id.text] = &task;
    QList<Job> lost;
    for (const Job& job : std::as_const(jobs)) {
        if (isFolded(job) && isOfThose(job))
            lost += lostTasksOf(job, listed);
    }
    jobs.removeIf(isOfThose);
    return jobs + tasks + lost;
}

Result<QList<Job>> listWholeIds(FactSet& facts, const QString& key, const QStringList& options)
{
    DECK_LET(listed, listSelection(facts, key, options));
    // sudo drops the variable that keeps a long list of tasks from being cut short.
    const auto isCut = [](const Job& job) { return job.id.text.contains("..."); };
    if (facts.usesSudo() && std::ranges::any_of(listed, isCut))
        return listSelection(facts, key + "/unfolded", options + QStringList{"--array"});
    return unfold(facts, std::move(listed), key + "/unlike-tasks", foldsUnlikeTasks);
}

Result<SqueueDialect> readDialect(FactSet& facts)
{
    DECK_LET(help, facts.text({"slurm/squeue-words", query({"sh", "-c", listSqueueWords}), Disclosure()}));
    return parseSqueueDialect(help);
}

} // namespace

constexpr Fact<SqueueDialect> squeueDialect{{"squeue-dialect", Cost::Cheap}, readDialect};

Result<QList<Job>> listAllJobs(FactSet& facts)
{
    return listWholeIds(facts, "slurm/jobs", {});
}

Result<QList<Job>> listJobsNamed(FactSet& facts, const QStringList& ids)
{
    const std::optional<QStringList> selection = selectionOf(ids);
    if (!selection)
        return QList<Job>();
    if (selection->isEmpty())
        return facts.get(fact::jobs);
    DECK_LET(jobs, listWholeIds(facts, "slurm/named-jobs", *selection));
    // Some versions list a job that is asked for by its id for some minutes after its end.
    jobs.removeIf([](const Job& job) { return isOver(job.state); });
    return std::move(jobs);
}

Result<JobId> listedIdOf(FactSet& facts, const JobId& id)
{
    if (!isSluid(id))
        return id;
    DECK_LET(found, listSelection(facts, "slurm/job-of/" + id.text, {"--jobs=" + id.text}));
    return found.isEmpty() ? id : found.first().id;
}

Result<QList<Job>> withTasksUnfolded(FactSet& facts, const QList<Job>& jobs, const QString& key)
{
    return unfold(facts, jobs, key, isFolded);
}

Result<QString> askAboutJobs(FactSet& facts, const QString& key, const QStringList& options, const QStringList& ids)
{
    const std::optional<QStringList> selection = selectionOf(ids);
    if (!selection)
        return QString();
    DECK_LET(output,
             runSqueue(facts, {key, query(QStringList{"squeue", "--all", "--noheader"} + options + *selection)}));
    return QString::fromUtf8(output);
}

} // namespace deck::slurm
