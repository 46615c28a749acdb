#pragma once

#include "model/Snapshot.h"
#include "model/Usage.h"

namespace deck::practice {

/// Polls of the two weeks before that time: office hours, a few outages, and a night when nobody looked.
QList<Snapshot> pastPolls(const QList<Node>& nodes, const QDateTime& until);

/// The jobs that those polls saw outside the scaling group, and what an accounting would know of the nodes.
QList<FinishedJob> pastBatchJobs(const QList<Node>& nodes, const QDateTime& since);
QList<AccountedEvent> pastEvents(const QList<Node>& nodes, const QDateTime& since);

} // namespace deck::practice
