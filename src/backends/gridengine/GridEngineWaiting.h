#pragma once

#include "backends/gridengine/Xml.h"
#include "model/Job.h"
#include "model/JobNeeds.h"
#include "model/Priorities.h"

namespace deck::gridengine {

enum class Stream { Output, Errors };

/// From `qstat -j` as text, which has the requests, from the verdict of `qalter -w p`, and from `qquota`.
JobNeeds needsFrom(const Job& job, const QString& details, const QString& verdict, const QString& quotas);

/// From `qstat -j` as text: the file or folder of a job's output, and the name that it has in a folder.
std::pair<QString, QString> outputPathOf(const Job& job, const QString& details, Stream stream = Stream::Output);

/// From `qstat -pri -xml`, and the scheduler's configuration for the weights.
Priorities parsePriorities(const Element& qstat, const QString& configuration);

} // namespace deck::gridengine
