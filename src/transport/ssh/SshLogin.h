#pragma once

#include "transport/Secrets.h"
#include "transport/SshConfig.h"
#include "transport/ssh/SshSession.h"

namespace deck {

/// One attempt to connect to one host, verify its key and authenticate.
class SshLogin {
public:
    SshLogin(const SshHop& hop, Secrets& secrets, Stop stop);

    /// Directly, if there is no jump host.
    Result<std::shared_ptr<SshSession>> run(const std::shared_ptr<SshSession>& jumpHost);

private:
    /// What came of one method.
    enum class Verdict { Denied, NeedsMore, LoggedIn };

    Result<> configure();
    Result<> verifyHost();
    Result<> authenticate();

    QStringList keyFiles() const;
    Result<Verdict> tryKeyFiles(bool encrypted);
    Result<Verdict> tryKeyFile(const QString& file, bool encrypted);
    Result<Verdict> offerKey(ssh_key key, const QString& file);
    Result<Verdict> tryAgent();
    Result<Verdict> tryPassword();
    Result<Verdict> tryChallenges();
    bool answerChallenge();

    /// Repeats a non-blocking libssh call for as long as it returns `again`.
    Result<int> await(int again, const std::function<int()>& call);
    Result<int> awaitAuthentication(const std::function<int()>& call);
    static Verdict verdictOf(int status);
    bool serverOffers(unsigned method) const;
    tl::unexpected<Error> refused(const QString& message);
    tl::unexpected<Error> unreachable(const QString& why) const;

    const SshHop& m_hop;
    Secrets& m_secrets;
    Stop m_stop;
    QString m_keyProblem;
    bool m_sentSecret = false;
    std::shared_ptr<SshSession> m_session = std::make_shared<SshSession>();
    ssh_session m_ssh = m_session->handle();
};

} // namespace deck
