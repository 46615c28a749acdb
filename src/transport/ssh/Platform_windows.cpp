#include "transport/ssh/Platform.h"

#include <winsock2.h>

namespace deck {

void waitUntilReadable(std::array<socket_t, 2> sockets, Milliseconds limit)
{
    std::array watched{WSAPOLLFD{sockets[0], POLLRDNORM, 0}, WSAPOLLFD{sockets[1], POLLRDNORM, 0}};
    if (WSAPoll(watched.data(), 2, static_cast<int>(limit.count())) == SOCKET_ERROR)
        Sleep(static_cast<DWORD>(limit.count()));
}

std::optional<std::pair<socket_t, socket_t>> makeSocketPair()
{
    static WSADATA winsock;
    [[maybe_unused]] static const int started = WSAStartup(MAKEWORD(2, 2), &winsock);
    // Windows has no socketpair(). Whoever else connects to the listener in this instant is told by the port.
    sockaddr_in listening{};
    sockaddr_in ours{};
    sockaddr_in accepted{};
    listening.sin_family = AF_INET;
    listening.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int size = sizeof listening;
    const auto plain = [](sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); };
    const SOCKET listener = socket(AF_INET, SOCK_STREAM, IPPROTO_TCP);
    const SOCKET second = socket(AF_INET, SOCK_STREAM, IPPROTO_TCP);
    const bool isJoined = bind(listener, plain(listening), size) == 0 && listen(listener, 1) == 0 &&
                          getsockname(listener, plain(listening), &size) == 0 &&
                          connect(second, plain(listening), size) == 0 && getsockname(second, plain(ours), &size) == 0;
    const SOCKET first = isJoined ? accept(listener, plain(accepted), &size) : INVALID_SOCKET;
    closesocket(listener);
    u_long on = 1;
    if (first == INVALID_SOCKET || accepted.sin_port != ours.sin_port || ioctlsocket(first, FIONBIO, &on) != 0) {
        closesocket(first);
        closesocket(second);
        return std::nullopt;
    }
    for (const SOCKET end : {first, second})
        setsockopt(end, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&on), sizeof on);
    return std::pair(first, second);
}

std::optional<qsizetype> sendSome(socket_t socket, const QByteArray& bytes)
{
    const int size = send(socket, bytes.constData(), static_cast<int>(bytes.size()), 0);
    if (size < 0 && WSAGetLastError() != WSAEWOULDBLOCK)
        return std::nullopt;
    return std::max(size, 0);
}

std::optional<QByteArray> receiveSome(socket_t socket, qsizetype most)
{
    QByteArray bytes(most, Qt::Uninitialized);
    const int size = recv(socket, bytes.data(), static_cast<int>(bytes.size()), 0);
    if (size == 0 || (size < 0 && WSAGetLastError() != WSAEWOULDBLOCK))
        return std::nullopt;
    return bytes.first(std::max(size, 0));
}

void closeSocket(socket_t socket)
{
    closesocket(socket);
}

bool canRunProxyCommand()
{
    return false; // libssh would connect directly instead.
}

} // namespace deck
