#pragma once

#include "backends/gridengine/Xml.h"
#include "model/Job.h"
#include "model/PriorityUnit.h"

namespace deck::gridengine {

/// A priority lies between 0 and a few.
inline constexpr PriorityUnit priorityUnit{.decimals = 5};

/// From `qstat -f -r -ext -pri -xml`. A parallel job, which is listed under each of its queue instances, becomes one.
QList<Job> parseJobs(const Element& qstat, const QDateTime& now);

/// Starts the entry of JobSpec::requests for a range such as "2-6", "2-" or "2|4".
inline const QString slotRangeRequest = "slot_range=";

/// The usual complexes by which a job asks for memory. Grid Engine has no fixed names for them.
inline const QStringList memoryComplexes{"h_vmem", "m_mem_free", "mem_free", "virtual_free", "h_rss"};

} // namespace deck::gridengine
