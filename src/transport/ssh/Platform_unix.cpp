#include "transport/ssh/Platform.h"

#include <poll.h>

namespace deck {

void waitUntilReadable(socket_t socket, Milliseconds limit)
{
    pollfd watched{socket, POLLIN, 0};
    poll(&watched, 1, static_cast<int>(limit.count()));
}

int authenticateWithAgent(ssh_session ssh)
{
    return ssh_userauth_agent(ssh, nullptr);
}

} // namespace deck
