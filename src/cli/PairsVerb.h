#pragma once

#include "cli/Context.h"
#include "procedures/pairs/PairTesting.h"

namespace deck::cli {

/// What `bisect --pairs` does: it shows the proposal, asks, runs it and reports.
Result<> testInPairs(Context& context, const Cluster& cluster, const pairs::Settings& settings, Consent consent);

} // namespace deck::cli
