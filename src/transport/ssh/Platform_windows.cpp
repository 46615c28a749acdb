#include "transport/ssh/Platform.h"

#include <winsock2.h>

namespace deck {

void waitUntilReadable(socket_t socket, Milliseconds limit)
{
    WSAPOLLFD watched{socket, POLLRDNORM, 0};
    if (WSAPoll(&watched, 1, static_cast<int>(limit.count())) == SOCKET_ERROR)
        Sleep(static_cast<DWORD>(limit.count()));
}

int authenticateWithAgent(ssh_session)
{
    return SSH_AUTH_DENIED; // libssh cannot reach Windows' agent.
}

} // namespace deck
