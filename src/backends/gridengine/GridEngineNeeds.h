#pragma once

#include "facts/Facts.h"

namespace deck::gridengine {

/// Of the facts that tell why a job waits.
void addNeedsReaders(Readers& readers);

} // namespace deck::gridengine
