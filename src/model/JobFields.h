#pragma once

#include "base/Field.h"
#include "model/Job.h"
#include "model/Vocabulary.h"

namespace deck {

/// What a filter can ask of a job. Filter an array's parts, not the folded array, whose tasks may differ.
QList<Field<Job>> jobFields(const Vocabulary& words = {});

} // namespace deck
