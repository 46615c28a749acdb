#pragma once

#include "backends/gridengine/Xml.h"
#include "model/Job.h"

namespace deck::gridengine {

/// From `qstat -f -r -ext -pri -xml`. A parallel job, which is listed under each of its queue instances, becomes one.
QList<Job> parseJobs(const Element& qstat, const QDateTime& now);

/// The usual complexes by which a job asks for memory. Grid Engine has no fixed names for them.
inline const QStringList memoryComplexes{"h_vmem", "m_mem_free", "mem_free", "virtual_free", "h_rss"};

} // namespace deck::gridengine
