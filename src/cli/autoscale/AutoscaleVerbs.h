#pragma once

#include "cli/Context.h"

namespace deck::cli {

inline constexpr int largestGroup = 100'000;

void addAdviseVerb(Syntax& autoscale);
void addScalingExplainVerb(Syntax& autoscale);

} // namespace deck::cli
