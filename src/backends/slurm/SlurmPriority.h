#pragma once

#include "backends/slurm/SlurmRequests.h"
#include "model/Priorities.h"
#include "model/SizeRule.h"
#include "model/Snapshot.h"

namespace deck::slurm {

inline constexpr auto sprioFormat = "--format=%i|%r|%Y|%N|%A|%a|%F|%f|%J|%P|%p|%Q|%q|%B|%b|%S|%T";

/// From sprio with that format.
Priorities parsePriorities(const QString& sprio, const Requests& requests, const QList<Job>& jobs,
                           const QMap<QString, QString>& configuration, const QList<Node>& nodes,
                           const QList<Queue>& queues);

} // namespace deck::slurm
