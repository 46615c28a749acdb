#include "transport/ssh/SshTransport.h"

#include "transport/LoginTransport.h"
#include "transport/ssh/SshChannel.h"
#include "transport/ssh/SshLogin.h"

namespace deck {
namespace {

// Opening a channel is one round trip, so silence for this long means that the connection is dead.
constexpr Seconds channelTimeout = 20s;

class LibsshConnection : public Connection {
public:
    explicit LibsshConnection(std::shared_ptr<SshSession> session) : m_session(std::move(session)) {}

    bool isAlive() const override { return m_session->isAlive(); }

    Result<CommandOutput> execute(const Request& request, const Stop& stop) override
    {
        const Milliseconds start = Clock().elapsed();
        SshChannel channel(*m_session, request);
        DECK_TRY(m_session->drive([&]() -> Result<bool> {
            const Milliseconds elapsed = Clock().elapsed() - start;
            if (!channel.isOpen() && elapsed > std::min(channelTimeout, request.timeout)) {
                m_session->markLost();
                return fail(ErrorKind::CannotConnect, Tr::tr("The head node has stopped answering."));
            }
            if (request.watcher)
                request.watcher(channel.output().out);
            DECK_TRY(checkLimits(request, elapsed, channel.output(), stop));
            return channel.advance();
        }));
        return std::move(channel.output());
    }

private:
    std::shared_ptr<SshSession> m_session;
};

} // namespace

std::shared_ptr<Transport> makeSshTransport(const SshTarget& target, const Secrets& secrets, Clock backoffClock)
{
    const auto logIn = [kept = std::make_shared<Secrets>(secrets)](
                           const SshTarget& headNode, const Stop& stop) -> Result<std::shared_ptr<Connection>> {
        DECK_LET(route, resolveRoute(headNode));
        std::shared_ptr<SshSession> session;
        for (const SshHop& hop : route.hops) {
            DECK_LET(next, SshLogin(hop, *kept, stop).run(session));
            session = next;
        }
        return std::make_shared<LibsshConnection>(session);
    };
    return makeLoginTransport(target, logIn, backoffClock);
}

} // namespace deck
