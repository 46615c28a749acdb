#pragma once

#include "diagnosis/health/Sample.h"

namespace deck::practice {

/// Its InfiniBand link runs at a quarter of the others' rate.
inline constexpr auto nodeWithSlowLink = "node23";

Result<health::Carrier> sampleSimulatedNodes(FactSet& facts, const health::Sampling& sampling);

} // namespace deck::practice
