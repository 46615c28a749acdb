#pragma once

#include "changes/Plan.h"
#include "model/JobEdit.h"

namespace deck {

/// As the user typed it. What is empty stays as it is.
struct TypedJobEdit {
    QString time; ///< With "+" in front, it is added.
    QString memory;
    QString queue;
    QString qos;
    QString account;
};

/// Like 2h, 1d12h, 2:30:00 or 1-12:00:00. A bare number and M:S are taken only where the scheduler reads them so.
Result<Seconds> parseTimeLimit(const QString& text, const Traits& traits);

Result<JobEdit> parseJobEdit(const TypedJobEdit& typed, const Traits& traits);

/// A job that has started keeps all but its time limit.
Result<Plan> planJobEdit(const Cluster& cluster, const QStringList& ids, const JobEdit& edit, const Stop& stop);

} // namespace deck
