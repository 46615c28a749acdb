#pragma once

#include "cli/Context.h"
#include "procedures/Thresholds.h"

namespace deck::cli {

/// Its effects, as a table and in the reply.
void reportForecast(Context& context, const Forecast& forecast, bool edited);

/// Its summary, warnings and notes.
QStringList linesOf(const Forecast& forecast);

/// Prints the forecast and the plan, and applies it if the user agrees.
Result<> carryOutEdits(Context& context, const Cluster& cluster, const TuningRequest& request, Consent consent);

} // namespace deck::cli
