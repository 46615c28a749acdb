#pragma once

#include "transport/ssh/Platform.h"

#include <QStringList>

#include <thread>

namespace deck {

/// Stands between a session and the SSH agent, for two things that libssh cannot do. It reaches Windows' agent, which
/// listens on a named pipe. And it can show only some keys, as IdentitiesOnly asks: a host ends the login after a few
/// wrong keys.
class AgentRelay {
public:
    /// With `onlyKeyFiles`, which may be private or public keys, the session sees no other keys. If the agent cannot be
    /// reached, it sees none.
    AgentRelay(ssh_session ssh, const QString& agentSocket, const std::optional<QStringList>& onlyKeyFiles);

private:
    std::jthread m_relay;
};

} // namespace deck
