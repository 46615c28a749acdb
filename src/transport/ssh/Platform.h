#pragma once

#include "core/Units.h"

#include <libssh/libssh.h>

namespace deck {

/// Returns when the socket has data, or after `limit`.
void waitUntilReadable(socket_t socket, Milliseconds limit);

/// Offers the keys of the SSH agent, and returns an SSH_AUTH_ status.
int authenticateWithAgent(ssh_session ssh);

} // namespace deck
