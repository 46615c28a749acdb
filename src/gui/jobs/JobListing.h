#pragma once

#include "gui/lists/ListSection.h"

namespace deck::gui {

/// It points into the snapshot, since copies of 100,000 jobs would take 40 MB.
struct JobRow {
    enum class Fold { None, Closed, Open, Inside };

    const Job* job = nullptr;
    Fold fold = Fold::None;

    bool hasEnded() const { return job->ended.isValid(); }
};

struct JobListOptions {
    bool showsOnlyTasks = false;
    QSet<QString> openArrays;
    QList<FinishedJob> finished;
    Vocabulary words;
};

QList<Column<JobRow>> jobColumns(const Vocabulary& words = {});

/// With a tree by state, queue and user.
Listing jobListing(const std::shared_ptr<const Snapshot>& snapshot, const JobListOptions& options,
                   const Annotations& annotations);

} // namespace deck::gui
