#pragma once

#include "model/Job.h"
#include "model/JobNeeds.h"

namespace deck::gridengine {

enum class Stream { Output, Errors };

/// Whether the verdict of `qalter -w p` refuses the job. It also lists unsuitable queues when another would take it.
bool isRefusal(const QString& verdict);

/// From `qstat -j` as text: the top of a range such as "-pe mpi 6-16", or else the job's slots.
int mostSlotsOf(const Job& job, const QString& details);

/// From requests such as "h_rt=60,hostname=n1". Empty if they name no host, or a pattern.
QString hostNamedIn(const QString& requests);

/// From `qstat -j` as text, which has the requests, and from the verdict of `qalter -w p`.
JobNeeds needsFrom(const QString& details, const QString& verdict);

/// From `qstat -j` as text: the file or folder of a job's output, and the name that it has in a folder.
std::pair<QString, QString> outputPathOf(const Job& job, const QString& details, Stream stream = Stream::Output);

} // namespace deck::gridengine
