#pragma once

#include "procedures/maintenance/RollingPlan.h"

namespace deck::rolling {

/// Works until every node is over, or too many have failed. Each node's phase is saved before its command is sent.
///
/// When it is stopped, nodes that only wait for their jobs go back into service. Those that have got a command or a
/// reboot stay out until the operation is resumed. `show` gets the progress whenever it changes.
Result<Progress> run(const Cluster& cluster, const Proposal& proposal, const std::function<void(const Progress&)>& show,
                     const Stop& stop);

} // namespace deck::rolling
