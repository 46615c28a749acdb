#pragma once

#include "cli/Context.h"
#include "cli/Syntax.h"
#include "procedures/maintenance/RollingPlan.h"

namespace deck::cli {

/// `reboot` and `restart`, in the group `node`.
void addRebootVerbs(Syntax& group);

/// Shows the proposal, asks, runs it and reports. `recover --resume` shares it with `node reboot`.
Result<> runRolling(Context& context, const Cluster& cluster, const rolling::Proposal& proposal, Consent consent);

} // namespace deck::cli
