#include "transport/ssh/Platform.h"

#include <cerrno>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace deck {

void waitUntilReadable(std::array<socket_t, 2> sockets, Milliseconds limit)
{
    std::array watched{pollfd{sockets[0], POLLIN, 0}, pollfd{sockets[1], POLLIN, 0}};
    poll(watched.data(), watched.size(), static_cast<int>(limit.count()));
}

std::optional<std::pair<socket_t, socket_t>> makeSocketPair()
{
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return std::nullopt;
    return std::pair(ends[0], ends[1]);
}

std::optional<qsizetype> sendSome(socket_t socket, const QByteArray& bytes)
{
    const ssize_t size = send(socket, bytes.constData(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (size < 0 && errno != EAGAIN && errno != EINTR)
        return std::nullopt;
    return std::max<qsizetype>(size, 0);
}

std::optional<QByteArray> receiveSome(socket_t socket, qsizetype most)
{
    QByteArray bytes(most, Qt::Uninitialized);
    const ssize_t size = recv(socket, bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR))
        return std::nullopt;
    return bytes.first(std::max<qsizetype>(size, 0));
}

void closeSocket(socket_t socket)
{
    close(socket);
}

bool canRunProxyCommand()
{
    return true;
}

} // namespace deck
