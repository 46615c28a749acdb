#pragma once

#include "core/ClusterProfile.h"
#include "transport/Prompter.h"
#include "transport/ssh/SshSession.h"

#include <memory>

namespace deck {

/// Secrets that were accepted, kept in memory only, so that reconnecting does not ask again.
struct AcceptedSecrets {
    std::optional<QString> passphrase;
    std::optional<QString> password;
};

/// One attempt to connect, verify the host key and authenticate.
class SshLogin {
public:
    SshLogin(const SshTarget& target, Prompter& prompter, AcceptedSecrets& secrets, Stop stop);

    Result<std::shared_ptr<SshSession>> run();

private:
    Result<> configure();
    Result<> verifyHost();
    Result<> authenticate();

    /// Each is true when the login is complete, and false when another method may be tried.
    Result<bool> tryKeyFile(bool mayAsk);
    Result<bool> tryAgent();
    Result<bool> tryDefaultKeys();
    Result<bool> tryPassword();
    Result<bool> tryChallenges();

    /// Repeats a non-blocking libssh call for as long as it returns `again`.
    Result<int> await(int again, const std::function<int()>& call);
    Result<int> awaitAuthentication(const std::function<int()>& call);
    std::optional<QString> askPassphrase(const QString& prompt);
    bool serverOffers(unsigned method) const;
    QString option(ssh_options_e which) const;
    QString account() const;
    tl::unexpected<Error> unreachable(const QString& why) const;

    const SshTarget& m_target;
    Prompter& m_prompter;
    AcceptedSecrets& m_secrets;
    Stop m_stop;
    Milliseconds m_deadline{};
    std::optional<QString> m_offeredPassphrase;
    QString m_keyProblem;
    bool m_sentSecret = false;
    std::shared_ptr<SshSession> m_session = std::make_shared<SshSession>();
    ssh_session m_ssh = m_session->handle();
};

} // namespace deck
