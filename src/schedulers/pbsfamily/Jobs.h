#pragma once

#include "facts/FactSet.h"
#include "model/Job.h"
#include "model/ProbeJob.h"
#include "model/Setting.h"
#include "schedulers/pbsfamily/Text.h"

namespace deck::pbsfamily {

/// "7[]" for that array or any of its tasks. Nothing for a plain job.
std::optional<JobId> arrayOf(const JobId& id);
/// From a job's attribute depend, which also names the jobs that wait for it.
bool waitsForOtherJobs(const QString& depend);

/// Whether a server with these settings shows this account only its own jobs.
Result<bool> hidesOtherJobs(FactSet& facts, const Values& server);

/// The attributes of kinds::jobHeld. Each starts with its letter in Hold_Types.
inline const QStringList holdKinds{"operator", "user", "system"};
/// Nothing unless a person has put that hold on the job. The server's own system hold is nobody's to release.
SettingValue holdAmong(const QString& holdTypes, const QString& kind, bool isHeldByServer);
/// For changes of kinds::jobHeld.
Command holdCommand(const QList<Change>& alike);

/// `options` for qsub choose the nodes and tasks, and discard the output. `pbsdsh` is that command with the options
/// that run a program once on each node, and report its exit status.
Command submitCommand(const ProbeJob& job, const QStringList& options, const QString& pbsdsh);

/// The end of a running job's output file, `name`, which pbs_mom keeps under `home`. That is a word for sh.
Result<JobOutput> spooledOutput(FactSet& facts, const QString& host, const QString& home, const QString& name);

} // namespace deck::pbsfamily
