#include "gui/jobs/JobListing.h"

#include "model/EndedRun.h"
#include "model/JobFields.h"

namespace deck::gui {
namespace {

/// Owns what the rows point to.
class JobRows {
public:
    JobRows(std::shared_ptr<const Snapshot> snapshot, const JobListOptions& options) : m_snapshot(std::move(snapshot))
    {
        QHash<QString, QList<const Job*>> parts =
            options.showsOnlyTasks ? QHash<QString, QList<const Job*>>() : partsOfArrays(m_snapshot->jobs);
        for (const Job& job : m_snapshot->jobs) {
            if (!job.array || options.showsOnlyTasks)
                addTasks(job, JobRow::Fold::None);
            else if (const QList<const Job*> own = parts.take(job.array->text); !own.isEmpty())
                addArray(own, options.openArrays.contains(job.array->text));
        }
        addFinished(options.finished);
    }

    RowParts arrayParts(const Vocabulary& words) const
    {
        const auto partAt = [parts = m_parts](int part) -> const Job& { return *parts[part]; };
        return {.rows = m_rowsOfParts, .fields = fieldsThrough<int>(jobFields(words), partAt)};
    }

    QList<JobRow> rows;

private:
    void addMade(Job job, JobRow::Fold fold) { rows.append({&m_made.emplace_back(std::move(job)), fold}); }

    void addTasks(const Job& job, JobRow::Fold fold)
    {
        if (job.isSingle())
            return rows.append({&job, fold});
        for (const Job& task : expandArrays({job}))
            addMade(task, fold);
    }

    void addArray(const QList<const Job*>& parts, bool isOpen)
    {
        m_parts += parts;
        m_rowsOfParts.resize(m_parts.size(), static_cast<int>(rows.size()));
        addMade(wholeArray(parts), isOpen ? JobRow::Fold::Open : JobRow::Fold::Closed);
        if (!isOpen)
            return;
        for (const Job* part : parts)
            addTasks(*part, JobRow::Fold::Inside);
    }

    /// The latest first, and of a job that has run more than once only that.
    void addFinished(const QList<FinishedJob>& finished)
    {
        if (finished.isEmpty())
            return;
        QSet<QString> listed;
        for (const JobRow& row : std::as_const(rows))
            listed << row.job->id.text;
        // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot compile std::views
        for (auto job = finished.rbegin(); job != finished.rend(); ++job) {
            if (listed.contains(job->id.text))
                continue;
            listed << job->id.text;
            addMade(listedJobOf(*job), JobRow::Fold::None);
        }
    }

    std::shared_ptr<const Snapshot> m_snapshot;
    std::deque<Job> m_made;
    QList<const Job*> m_parts;
    std::vector<int> m_rowsOfParts;
};

QIcon foldMark(const JobRow& row)
{
    constexpr std::array names{"blank", "folded", "unfolded", "branch"};
    return icon(names[static_cast<size_t>(row.fold)]);
}

QIcon stateMark(const JobRow& row)
{
    return row.job->held ? icon("offline") : icon(row.job->state);
}

void addJobStates(ListingOf<JobRow>& listing)
{
    for (const JobState state : jobStateKeys.values())
        listing.add(
            Tr::tr("By state"), label(state), state,
            [state](const JobRow& row) { return row.job->state == state || row.job->tasksByState.contains(state); },
            state == JobState::Running || state == JobState::Pending);
}

} // namespace

QList<Column<JobRow>> jobColumns(const Vocabulary& words)
{
    const auto jobOf = [](const JobRow& row) -> const Job& { return *row.job; };
    return columnsOf(fieldsThrough<JobRow>(jobFields(words), jobOf), {{"job", foldMark}, {"state", stateMark}});
}

Listing jobListing(const std::shared_ptr<const Snapshot>& snapshot, const JobListOptions& options,
                   const Annotations& annotations)
{
    const auto owner = std::make_shared<const JobRows>(snapshot, options);
    ListingOf<JobRow> listing(owner->rows, jobColumns(options.words),
                              snapshot->time.isValid() ? Tr::tr("No job is waiting or running.")
                                                       : Tr::tr("The jobs have not been read yet."),
                              owner, owner->arrayParts(options.words));
    listing.add({}, Tr::tr("All jobs"), "jobs");
    listing.addSaved(Annotation::JobFilter, annotations);
    if (options.words.showsOwnStates)
        listing.addByValue(Tr::tr("By state"), [](const JobRow& row) {
            return row.job->schedulerState.isEmpty() ? stateText(*row.job) : row.job->schedulerState;
        });
    else
        addJobStates(listing);
    listing.add(Tr::tr("By state"), Tr::tr("Held"), "offline", [](const JobRow& row) { return row.job->held; });
    listing.add(
        Tr::tr("By state"), Tr::tr("With GPUs"), "gpu", [](const JobRow& row) { return row.job->spec->gpus > 0; },
        false);
    listing.addByValue(options.words.byQueue, [](const JobRow& row) { return row.job->queue; });
    listing.addByValue(Tr::tr("By user"), [](const JobRow& row) { return row.job->user; });
    return listing;
}

} // namespace deck::gui
