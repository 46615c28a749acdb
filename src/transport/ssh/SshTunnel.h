#pragma once

#include "transport/ssh/SshSession.h"

#include <thread>

namespace deck {

/// Joins a local socket to a port that a jump host can reach. libssh's own way needs the ssh program, hides the jump
/// host's questions, and is missing on Windows.
class SshTunnel {
public:
    /// The socket is for the next session, which closes it.
    static Result<std::pair<std::unique_ptr<SshTunnel>, socket_t>>
    open(const std::shared_ptr<SshSession>& jumpHost, const QString& host, quint16 port, const Stop& stop);

    explicit SshTunnel(std::shared_ptr<SshSession> jumpHost);
    ~SshTunnel();
    Q_DISABLE_COPY_MOVE(SshTunnel)

private:
    void relay(const Stop& stop);
    /// False once either side has closed.
    bool passOn();

    std::shared_ptr<SshSession> m_jumpHost;
    ssh_channel m_channel;
    socket_t m_socket = SSH_INVALID_SOCKET;
    QByteArray m_inward;
    bool m_hasMoved = false;
    std::jthread m_relay;
};

} // namespace deck
