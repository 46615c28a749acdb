#pragma once

#include "backends/gridengine/Xml.h"
#include "model/Fault.h"
#include "model/Job.h"

namespace deck::gridengine {

/// From `qstat -j -xml`: the latest error message under "job.task". A plain job is its task 1.
QHash<QString, QString> parseErrorMessages(const Element& details);

/// For one job or task in error.
Fault faultOf(const Job& job, const QHash<QString, QString>& messages);

} // namespace deck::gridengine
