#pragma once

#include "model/Job.h"
#include "model/ProbeJob.h"

namespace deck::slurm {

/// squeue escapes nothing and a job's name may hold any byte, so each call parts fields with a mark nobody can guess.
QString randomSeparator();
/// That mark again, from the output. It follows the first id, before any text that a user chose.
QString separatorIn(const QByteArray& output);

/// For `squeue --format`, whose fields mean the same in every version and are never cut.
QString jobFormat(const QString& separator);
/// For `squeue --Format`: the same fields, and after them what only that option tells of QOS, memory and GPUs.
/// Slurm 19.05 and older drop the marks between its fields.
QString jobFormatWithResources(const QString& separator);
/// Of either format.
Result<QList<Job>> parseJobs(const QByteArray& output, const QString& separator);

/// The arguments that differ between versions of squeue, which refuses a state that it does not know.
struct SqueueDialect {
    QString waitingStates = "--states=pending"; ///< "pending" leaves out a job that is EXPEDITING.
    QString sharingFields = "oversubscribe:0";  ///< For --Format: whether a job wants whole nodes.
    QString exclusionField; ///< For --Format: the nodes that a job excludes. Old versions have none.
};

/// It asks no daemon. Versions without these options have none of the newer words.
inline constexpr auto listSqueueWords = "squeue --helpstate 2>/dev/null; squeue --helpFormat 2>/dev/null; true";
SqueueDialect parseSqueueDialect(const QString& help);

/// The second id that a job has in Slurm 26.05, such as "sBBXMB03K55B00".
bool isSluid(const JobId& id);

/// For `squeue -O`, the only form that has the exit code. Widths part the fields, because 19.05 drops suffixes.
QString probeJobFormat();
std::optional<ProbeJobStatus> parseProbeJob(QStringView text);

JobState parseJobState(QStringView state);

/// Older versions print the raw wait status, and newer ones "status:signal".
int parseExitStatus(QStringView text);

} // namespace deck::slurm
