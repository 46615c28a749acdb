#pragma once

#include "model/JobNeeds.h"
#include "model/Snapshot.h"
#include "schedulers/limits/LimitTuning.h"
#include "schedulers/pbsfamily/Text.h"
#include "site/Command.h"

namespace deck::moab {

/// The target that is no queue.
inline constexpr auto schedulerTarget = "@scheduler";

using pbsfamily::Values;

/// From `showconfig -v`. The version is under "version".
Values parseConfiguration(const QString& text);

/// What one job counts for under a limit of its queue. A time is in seconds.
double amountAgainst(const QString& limit, const Job& job);
/// Torque checks resources_max only when a job is submitted. Moab checks it for waiting jobs too.
QList<limits::Target> queueTargets(const QMap<QString, Values>& queues, const QList<Job>& jobs, bool withMoab);
/// Of schedulerTarget.
limits::Target parameterTarget(const Values& configuration, const QList<Node>& nodes);
/// What becomes of a change to schedulerTarget.
QString lostAtRestart();
Command settingCommand(const Change& change);

/// The limits on the jobs that run at once, of a queue or of the server.
inline const QStringList runLimits{"max_running", "max_user_run"};
QString serverLimitText(const QString& name, const Values& server);
/// Those of them that are used up for the job. The `settings` are those of the `queue`, or without one of the server.
QList<Shortage> runLimitsOn(const Job& job, const std::optional<QString>& queue, const Values& settings,
                            const QList<Job>& jobs);

} // namespace deck::moab
