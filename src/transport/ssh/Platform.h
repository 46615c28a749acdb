#pragma once

#include "base/Units.h"

#include <libssh/libssh.h>

namespace deck {

/// Returns when either socket has data, or after `limit`.
void waitUntilReadable(std::array<socket_t, 2> sockets, Milliseconds limit);

/// Joined to each other. The first never blocks.
std::optional<std::pair<socket_t, socket_t>> makeSocketPair();
/// Both give nothing once the other end has closed.
std::optional<qsizetype> sendSome(socket_t socket, const QByteArray& bytes);
std::optional<QByteArray> receiveSome(socket_t socket, qsizetype most);
void closeSocket(socket_t socket);

bool canRunProxyCommand();

} // namespace deck
