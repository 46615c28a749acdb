#pragma once

#include "core/ClusterProfile.h"
#include "transport/Prompter.h"
#include "transport/Transport.h"

#include <memory>

namespace deck {

/// One login carries all commands, side by side. It is made at the first command, and again after it is lost, with
/// growing pauses between failures. Once a login has been refused, this transport never tries again.
std::shared_ptr<Transport> makeSshTransport(const SshTarget& target, std::shared_ptr<Prompter> prompter,
                                            Clock backoffClock = Clock());

} // namespace deck
