#include "transport/LoginTransport.h"

#include <mutex>

namespace deck {
namespace {

class LoginTransport : public Transport {
public:
    LoginTransport(const SshTarget& target, LogIn logIn, Clock backoffClock)
        : m_logIn(std::move(logIn)), m_backoffClock(backoffClock), m_headNodes(target.headNodes())
    {
    }

    Result<CommandOutput> execute(const Request& request, const Stop& stop) override
    {
        DECK_LET(connection, connected(stop));
        Result<CommandOutput> output = connection->execute(request, stop);
        // A connection that died while idle shows it only now. Nothing was sent, so sending again is safe.
        if (output.failedWith(ErrorKind::CannotConnect) && !connection->isAlive()) {
            DECK_LET(fresh, connected(stop));
            return fresh->execute(request, stop);
        }
        return output;
    }

private:
    static Backoff firstBackoff() { return {1s, 1min}; }

    Result<std::shared_ptr<Connection>> connected(const Stop& stop)
    {
        // Another thread may be waiting for the person to type a password.
        std::unique_lock lock(m_mutex, std::defer_lock);
        while (!lock.try_lock_for(50ms)) {
            if (stop.stop_requested())
                return cancelled();
        }
        if (m_connection && m_connection->isAlive())
            return m_connection;
        if (m_failure && (m_failure->kind == ErrorKind::LoginRefused || m_backoffClock.elapsed() < m_nextAttempt))
            return fail(*m_failure);

        Result<std::shared_ptr<Connection>> connection = logInToAny(stop);
        if (connection) {
            m_connection = *connection;
            m_failure.reset();
            m_backoff = firstBackoff();
        } else if (stop.stop_requested()) {
            return cancelled();
        } else {
            m_failure = connection.error();
            m_nextAttempt = m_backoffClock.elapsed() + m_backoff.next();
        }
        return connection;
    }

    /// The head node that answered stays the first.
    Result<std::shared_ptr<Connection>> logInToAny(const Stop& stop)
    {
        QStringList messages;
        while (true) {
            Result<std::shared_ptr<Connection>> connection = m_logIn(m_headNodes.first(), stop);
            if (!connection.failedWith(ErrorKind::CannotConnect))
                return connection;
            messages << connection.error().message;
            m_headNodes << m_headNodes.takeFirst();
            if (messages.size() == m_headNodes.size())
                return fail(ErrorKind::CannotConnect, messages.join('\n'), connection.error().advice);
        }
    }

    const LogIn m_logIn;
    const Clock m_backoffClock;

    std::timed_mutex m_mutex; // Guards all that follows.
    QList<SshTarget> m_headNodes;
    std::shared_ptr<Connection> m_connection;
    std::optional<Error> m_failure;
    Milliseconds m_nextAttempt{};
    Backoff m_backoff = firstBackoff();
};

} // namespace

std::shared_ptr<Transport> makeLoginTransport(const SshTarget& target, LogIn logIn, Clock backoffClock)
{
    return std::make_shared<LoginTransport>(target, std::move(logIn), backoffClock);
}

} // namespace deck
