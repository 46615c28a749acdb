#pragma once

#include "facts/Fact.h"

namespace deck::pbs {

/// For what a waiting job asks for, and what stands in its way.
void addNeedsReaders(Readers& readers);

} // namespace deck::pbs
