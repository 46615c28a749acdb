#include "transport/ssh/SshTunnel.h"

#include "transport/ssh/Platform.h"

namespace deck {

Result<std::pair<std::unique_ptr<SshTunnel>, socket_t>>
SshTunnel::open(const std::shared_ptr<SshSession>& jumpHost, const QString& host, quint16 port, const Stop& stop)
{
    auto tunnel = std::make_unique<SshTunnel>(jumpHost);
    const auto unreachable = [&](const QString& why) {
        return fail(ErrorKind::CannotConnect,
                    Tr::tr("The jump host cannot reach %1, port %2: %3").arg(host, QString::number(port), why),
                    Tr::tr("Check the host name and the port, and that the jump host allows forwarding."));
    };
    const Milliseconds deadline = Clock().elapsed() + 20s;
    DECK_TRY(jumpHost->drive([&]() -> Result<bool> {
        const int status = ssh_channel_open_forward(tunnel->m_channel, host.toUtf8().constData(), port, "127.0.0.1", 0);
        if (stop.stop_requested())
            return cancelled();
        if (status == SSH_ERROR || Clock().elapsed() > deadline)
            return unreachable(status == SSH_ERROR ? jumpHost->lastError() : Tr::tr("no answer"));
        return status == SSH_OK;
    }));
    const std::optional<std::pair<socket_t, socket_t>> ends = makeSocketPair();
    if (!ends)
        return unreachable(Tr::tr("this computer has no socket to spare"));
    tunnel->m_socket = ends->first;
    tunnel->m_relay = std::jthread([self = tunnel.get()](const Stop& stopRelaying) { self->relay(stopRelaying); });
    return std::pair(std::move(tunnel), ends->second);
}

SshTunnel::SshTunnel(std::shared_ptr<SshSession> jumpHost)
    : m_jumpHost(std::move(jumpHost)), m_channel(ssh_channel_new(m_jumpHost->handle()))
{
}

SshTunnel::~SshTunnel()
{
    m_relay = {};
    ssh_channel_free(m_channel);
}

void SshTunnel::relay(const Stop& stop)
{
    // Nothing else uses the jump host's session.
    while (!stop.stop_requested() && passOn()) {
        const bool isHeldUp = !m_inward.isEmpty() || ssh_channel_window_size(m_channel) == 0 ||
                              (ssh_get_poll_flags(m_jumpHost->handle()) & SSH_WRITE_PENDING) != 0;
        if (!std::exchange(m_hasMoved, false))
            waitUntilReadable(
                {ssh_get_fd(m_jumpHost->handle()), isHeldUp ? ssh_get_fd(m_jumpHost->handle()) : m_socket},
                isHeldUp ? 1ms : 100ms);
    }
    closeSocket(m_socket);
}

bool SshTunnel::passOn()
{
    constexpr uint32_t chunk = 64 * 1024;
    m_jumpHost->receive();
    if (m_inward.isEmpty()) {
        m_inward.resize(chunk);
        const int size = ssh_channel_read_nonblocking(m_channel, m_inward.data(), chunk, 0);
        m_inward.resize(std::max(size, 0));
        if (size <= 0 && (!m_jumpHost->isAlive() || ssh_channel_is_eof(m_channel) || ssh_channel_is_closed(m_channel)))
            return false;
    }
    const std::optional<qsizetype> sent = m_inward.isEmpty() ? 0 : sendSome(m_socket, m_inward);
    const uint32_t room = std::min(ssh_channel_window_size(m_channel), chunk);
    const std::optional<QByteArray> outward = room > 0 ? receiveSome(m_socket, room) : QByteArray();
    if (!sent || !outward)
        return false;
    m_inward.remove(0, *sent);
    m_hasMoved = *sent > 0 || !outward->isEmpty();
    return outward->isEmpty() || ssh_channel_write(m_channel, outward->constData(),
                                                   static_cast<uint32_t>(outward->size())) == outward->size();
}

} // namespace deck
