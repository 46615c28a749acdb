#include "transport/ssh/SshTransport.h"

#include "transport/ssh/SshChannel.h"
#include "transport/ssh/SshLogin.h"

namespace deck {
namespace {

// Opening a channel is one round trip, so silence for this long means that the connection is dead.
constexpr Seconds channelTimeout = 20s;

class SshTransport : public Transport {
public:
    SshTransport(SshTarget target, std::shared_ptr<Prompter> prompter, Clock backoffClock)
        : m_target(std::move(target)), m_prompter(std::move(prompter)), m_backoffClock(backoffClock)
    {
    }

    Result<CommandOutput> execute(const Request& request, const Stop& stop) override
    {
        DECK_LET(session, connected(stop));
        Result<CommandOutput> output = executeOn(*session, request, stop);
        // A connection that died while idle shows it only now. Nothing was sent, so sending again is safe.
        if (output.failedWith(ErrorKind::CannotConnect) && !session->isAlive()) {
            DECK_LET(fresh, connected(stop));
            return executeOn(*fresh, request, stop);
        }
        return output;
    }

private:
    static Backoff firstBackoff() { return {1s, 1min}; }

    static Result<CommandOutput> executeOn(SshSession& session, const Request& request, const Stop& stop)
    {
        const Milliseconds start = Clock().elapsed();
        SshChannel channel(session, request);
        DECK_TRY(session.drive([&]() -> Result<bool> {
            const Milliseconds elapsed = Clock().elapsed() - start;
            if (!channel.isOpen() && elapsed > std::min(channelTimeout, request.timeout)) {
                session.markLost();
                return fail(ErrorKind::CannotConnect, Tr::tr("The head node has stopped answering."));
            }
            DECK_TRY(checkLimits(request, elapsed, channel.output(), stop));
            return channel.advance();
        }));
        return std::move(channel.output());
    }

    Result<std::shared_ptr<SshSession>> connected(const Stop& stop)
    {
        // Another thread may be waiting for the person to type a password.
        std::unique_lock lock(m_mutex, std::defer_lock);
        while (!lock.try_lock_for(50ms)) {
            if (stop.stop_requested())
                return cancelled();
        }
        if (m_session && m_session->isAlive())
            return m_session;
        if (m_failure && (m_failure->kind == ErrorKind::LoginRefused || m_backoffClock.elapsed() < m_nextAttempt))
            return fail(*m_failure);

        Result<std::shared_ptr<SshSession>> session = SshLogin(m_target, *m_prompter, m_secrets, stop).run();
        if (session) {
            m_session = *session;
            m_failure.reset();
            m_backoff = firstBackoff();
        } else if (stop.stop_requested()) {
            return cancelled();
        } else {
            m_failure = session.error();
            m_nextAttempt = m_backoffClock.elapsed() + m_backoff.next();
        }
        return session;
    }

    const SshTarget m_target;
    const std::shared_ptr<Prompter> m_prompter;
    const Clock m_backoffClock;

    std::timed_mutex m_mutex; // Guards all that follows.
    std::shared_ptr<SshSession> m_session;
    AcceptedSecrets m_secrets;
    std::optional<Error> m_failure;
    Milliseconds m_nextAttempt{};
    Backoff m_backoff = firstBackoff();
};

} // namespace

std::shared_ptr<Transport> makeSshTransport(const SshTarget& target, std::shared_ptr<Prompter> prompter,
                                            Clock backoffClock)
{
    return std::make_shared<SshTransport>(target, std::move(prompter), backoffClock);
}

} // namespace deck
