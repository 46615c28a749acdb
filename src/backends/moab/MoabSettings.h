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

/// The limits on running jobs in the job's `queue` that are used up.
QList<Shortage> runLimitsOn(const Job& job, const Values& queue, const QList<Job>& jobs);

} // namespace deck::moab
