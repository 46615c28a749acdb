#pragma once

#include "facts/Fact.h"

namespace deck::practice {

/// Of the finished jobs, and of what jobs and accounts use.
void addUsageReaders(Readers& readers);

} // namespace deck::practice
