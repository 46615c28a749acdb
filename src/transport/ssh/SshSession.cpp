#include "transport/ssh/SshSession.h"

#include "transport/ssh/Platform.h"
#include "transport/ssh/SshTunnel.h"

namespace deck {

SshSession::SshSession() : m_handle(ssh_new())
{
    ssh_set_blocking(m_handle, 0);
}

SshSession::~SshSession()
{
    if (m_events) {
        ssh_event_remove_session(m_events, m_handle);
        ssh_event_free(m_events);
    }
    // Disconnecting would forget a socket that libssh did not open, without closing it.
    if (!m_tunnel)
        ssh_disconnect(m_handle);
    ssh_free(m_handle);
}

void SshSession::runThrough(std::unique_ptr<SshTunnel> tunnel, socket_t socket)
{
    m_tunnel = std::move(tunnel);
    ssh_options_set(m_handle, SSH_OPTIONS_FD, &socket);
}

Result<> SshSession::drive(const std::function<Result<bool>()>& turn)
{
    while (true) {
        auto held = lock();
        DECK_LET(finished, turn());
        if (finished)
            return {};
        const socket_t socket = ssh_get_fd(m_handle);
        const bool hasMoreToSend = (ssh_get_poll_flags(m_handle) & SSH_WRITE_PENDING) != 0;
        held.unlock();
        // Short, because another thread's turn may take our data off the socket.
        waitUntilReadable({socket, socket}, hasMoreToSend ? 1ms : 10ms);
    }
}

void SshSession::receive()
{
    if (m_lost)
        return;
    if (!m_events) {
        m_events = ssh_event_new();
        ssh_event_add_session(m_events, m_handle);
    }
    ssh_event_dopoll(m_events, 0);
    if (!ssh_is_connected(m_handle) || (ssh_get_status(m_handle) & (SSH_CLOSED | SSH_CLOSED_ERROR)) != 0)
        markLost();
}

} // namespace deck
