#pragma once

#include "model/Job.h"
#include "site/Command.h"

namespace deck::slurm {

/// Without states, sacct selects by the time when a job became eligible, which it forgets if a running job is held.
inline constexpr auto endStates = "--state=BF,CA,CD,DL,F,NF,OOM,PR,RQ,RS,RV,TO";

Command accountingQuery(const QDateTime& since, const QString& separator);

/// From that query. Jobs that have not ended are passed over.
Result<QList<FinishedJob>> parseFinishedJobs(QStringView text, const QString& separator);

/// From the state of a record that has ended, such as "CANCELLED by 1000".
JobState finalStateOf(QStringView state);

} // namespace deck::slurm
