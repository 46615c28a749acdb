#include "transport/ssh/SshLogin.h"

#include "base/Paths.h"
#include "transport/ssh/AgentRelay.h"
#include "transport/ssh/Platform.h"
#include "transport/ssh/Revocation.h"
#include "transport/ssh/SshTunnel.h"

#include <QDir>
#include <QFile>
#include <QScopeGuard>

namespace deck {
namespace {

constexpr Seconds replyTimeout = 20s;
// The host may be waiting for the person to approve the login on a phone.
constexpr Seconds verdictTimeout = 2min;

HostKey describeHostKey(ssh_session ssh, const QString& host)
{
    ssh_key key = nullptr;
    unsigned char* hash = nullptr;
    size_t size = 0;
    HostKey described{host};
    if (ssh_get_server_publickey(ssh, &key) == SSH_OK &&
        ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &size) == SSH_OK) {
        char* fingerprint = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, size);
        described = {host, ssh_key_type_to_char(ssh_key_type(key)), fingerprint};
        ssh_string_free_char(fingerprint);
    }
    ssh_clean_pubkey_hash(&hash);
    ssh_key_free(key);
    return described;
}

QByteArray hostKeyInBase64(ssh_session ssh)
{
    ssh_key key = nullptr;
    char* text = nullptr;
    if (ssh_get_server_publickey(ssh, &key) == SSH_OK)
        ssh_pki_export_pubkey_base64(key, &text);
    const QByteArray copy(text);
    ssh_string_free_char(text);
    ssh_key_free(key);
    return copy;
}

/// Answers libssh's request for a passphrase from the function that `userData` points to. With Mbed TLS, libssh also
/// asks about a PEM key that has no passphrase, and then needs an empty answer.
using PassphraseSource = std::function<std::optional<QString>()>;
int supplyPassphrase(const char*, char* buffer, size_t size, int, int, void* userData)
{
    const std::optional<QString> passphrase = (*static_cast<PassphraseSource*>(userData))();
    qstrncpy(buffer, passphrase.value_or("").toUtf8().constData(), size);
    return SSH_OK;
}

QByteArray startOfFile(const QString& path)
{
    QFile file(path);
    return !path.isEmpty() && file.open(QFile::ReadOnly) ? file.read(4096) : QByteArray();
}

} // namespace

SshLogin::SshLogin(const SshHop& hop, Secrets& secrets, Stop stop)
    : m_hop(hop), m_secrets(secrets), m_stop(std::move(stop))
{
}

Result<std::shared_ptr<SshSession>> SshLogin::run(const std::shared_ptr<SshSession>& jumpHost)
{
    DECK_TRY(configure());
    if (jumpHost) {
        DECK_LET(opened, SshTunnel::open(jumpHost, m_hop.host, m_hop.port, m_stop));
        m_session->runThrough(std::move(opened.first), opened.second);
    }
    DECK_LET(status, await(SSH_AGAIN, [this] { return ssh_connect(m_ssh); }));
    if (status != SSH_OK)
        return unreachable(m_session->lastError());
    DECK_TRY(verifyHost());
    m_secrets.dropOffered();
    DECK_TRY(authenticate());
    DECK_TRY(m_secrets.accept());
    return m_session;
}

Result<> SshLogin::configure()
{
    if (!m_hop.proxyCommand.isEmpty() && !canRunProxyCommand())
        return fail(ErrorKind::LoginRefused,
                    Tr::tr("The ProxyCommand of %1 cannot be run on this system.").arg(m_hop.alias),
                    Tr::tr("Use ProxyJump, or let this cluster use the system's ssh."));
    const auto literal = [](QString path) { return path.replace('%', "%%"); };
    const QList<std::pair<ssh_options_e, QString>> texts{
        {SSH_OPTIONS_HOST, m_hop.host},
        {SSH_OPTIONS_USER, m_hop.user},
        {SSH_OPTIONS_PORT_STR, QString::number(m_hop.port)},
        {SSH_OPTIONS_KNOWNHOSTS, literal(m_hop.knownHostsFile)},
        {SSH_OPTIONS_GLOBAL_KNOWNHOSTS, m_hop.globalKnownHostsFile},
        {SSH_OPTIONS_PROXYCOMMAND, literal(m_hop.proxyCommand)},

        {SSH_OPTIONS_CIPHERS_C_S, m_hop.algorithms["ciphers"]},
        {SSH_OPTIONS_CIPHERS_S_C, m_hop.algorithms["ciphers"]},
        {SSH_OPTIONS_HMAC_C_S, m_hop.algorithms["macs"]},
        {SSH_OPTIONS_HMAC_S_C, m_hop.algorithms["macs"]},
        {SSH_OPTIONS_KEY_EXCHANGE, m_hop.algorithms["kexalgorithms"]},
        {SSH_OPTIONS_HOSTKEYS, m_hop.algorithms["hostkeyalgorithms"]},
        {SSH_OPTIONS_PUBLICKEY_ACCEPTED_TYPES, m_hop.algorithms["pubkeyacceptedalgorithms"]}};
    for (const auto& [option, text] : texts) {
        if (!text.isEmpty() && ssh_options_set(m_ssh, option, text.toUtf8().constData()) != SSH_OK)
            return fail(ErrorKind::LoginRefused,
                        Tr::tr("The SSH settings cannot be used: %1").arg(m_session->lastError()),
                        Tr::tr("Check the SSH configuration file, or name another one for this cluster."));
    }
    // It would read the configuration again, and "StrictHostKeyChecking no" there would let a changed key pass.
    const bool readsConfiguration = false;
    const int on = 1;
    ssh_options_set(m_ssh, SSH_OPTIONS_PROCESS_CONFIG, &readsConfiguration);
    ssh_options_set(m_ssh, SSH_OPTIONS_NODELAY, &on);
    return {};
}

Result<> SshLogin::verifyHost()
{
    DECK_TRY(checkNotRevoked(m_hop, hostKeyInBase64(m_ssh)));
    const HostKey key = describeHostKey(m_ssh, m_hop.host);
    const QString file =
        QDir::toNativeSeparators(m_hop.knownHostsFile.isEmpty() ? "~/.ssh/known_hosts" : m_hop.knownHostsFile);
    switch (ssh_session_is_known_server(m_ssh)) {
    case SSH_KNOWN_HOSTS_OK: return {};
    case SSH_KNOWN_HOSTS_CHANGED:
    case SSH_KNOWN_HOSTS_OTHER:
        return fail(ErrorKind::LoginRefused,
                    Tr::tr("The host key of %1 has changed, so somebody may be impersonating it. It is now %2 %3.")
                        .arg(key.host, key.type, key.fingerprint),
                    Tr::tr("If the change is genuine, remove the old key from %1 with ssh-keygen -R.").arg(file));
    case SSH_KNOWN_HOSTS_ERROR:
        return fail(ErrorKind::LoginRefused, Tr::tr("%1 cannot be read: %2").arg(file, m_session->lastError()));
    case SSH_KNOWN_HOSTS_UNKNOWN:
    case SSH_KNOWN_HOSTS_NOT_FOUND: break;
    }
    // libssh passes over what such a file says of the host, so a changed key would look like a new one.
    for (const QString& path : m_hop.revocationFiles) {
        if (QStringConverter::encodingForData(startOfFile(path)))
            return fail(ErrorKind::LoginRefused,
                        Tr::tr("SSH cannot read all host keys in %1, because the file is in UTF-16 or starts with a "
                               "byte-order mark.")
                            .arg(QDir::toNativeSeparators(path)),
                        Tr::tr("Save it as ASCII, or as UTF-8 without a byte-order mark."));
    }
    if (!m_secrets.prompter().trust(key, m_stop))
        return untrustedHost(key);
    if (ssh_session_update_known_hosts(m_ssh) != SSH_OK)
        return fail(ErrorKind::LoginRefused,
                    Tr::tr("The host key cannot be saved in %1: %2").arg(file, m_session->lastError()));
    return {};
}

Result<> SshLogin::authenticate()
{
    DECK_LET(status, awaitAuthentication([this] { return ssh_userauth_none(m_ssh, nullptr); }));
    if (status == SSH_AUTH_SUCCESS)
        return {};

    // Methods that need nobody's attention come first. Each gets one turn, and the server may ask for several.
    QList<std::pair<unsigned, std::function<Result<Verdict>()>>> methods{
        {SSH_AUTH_METHOD_PUBLICKEY, [this] { return m_hop.identityFiles.isEmpty() ? tryAgent() : tryKeyFiles(false); }},
        {SSH_AUTH_METHOD_PUBLICKEY, [this] { return m_hop.identityFiles.isEmpty() ? tryKeyFiles(false) : tryAgent(); }},
        {SSH_AUTH_METHOD_PUBLICKEY, [this] { return tryKeyFiles(true); }},
        {SSH_AUTH_METHOD_PASSWORD, [this] { return tryPassword(); }},
        {SSH_AUTH_METHOD_INTERACTIVE, [this] { return tryChallenges(); }},
    };
    bool isHalfway = false;
    for (qsizetype index = 0; index < methods.size();) {
        if (!serverOffers(methods[index++].first))
            continue;
        DECK_LET(verdict, methods.takeAt(std::exchange(index, 0) - 1).second());
        if (verdict == Verdict::LoggedIn)
            return {};
        isHalfway |= verdict == Verdict::NeedsMore;
    }
    const QString message = isHalfway ? Tr::tr("Cannot log in as %1: the host wants a further key, password or code.")
                                      : Tr::tr("Cannot log in as %1: no key was accepted, and no password was given.");
    return fail(ErrorKind::LoginRefused, (message.arg(m_hop.account()) + ' ' + m_keyProblem).trimmed(),
                Tr::tr("Check the user name and the key file, or add the key to your SSH agent."));
}

QStringList SshLogin::keyFiles() const
{
    QStringList files = m_hop.identityFiles;
    for (const char* name : {".ssh/id_ed25519", ".ssh/id_ecdsa", ".ssh/id_rsa"}) {
        if (m_hop.identityFiles.isEmpty())
            files << QDir::home().filePath(name);
    }
    files.removeDuplicates();
    return files;
}

Result<SshLogin::Verdict> SshLogin::tryKeyFiles(bool encrypted)
{
    for (const QString& file : keyFiles()) {
        // A public key only says which of the agent's to use.
        if (!QFile::exists(file) || file.endsWith(".pub"))
            continue;
        DECK_LET(verdict, tryKeyFile(file, encrypted));
        if (verdict != Verdict::Denied)
            return verdict;
    }
    return Verdict::Denied;
}

Result<SshLogin::Verdict> SshLogin::tryKeyFile(const QString& file, bool encrypted)
{
    bool needsPassphrase = false;
    std::optional<QString> passphrase;
    PassphraseSource source = [&] {
        needsPassphrase = true;
        return passphrase;
    };
    ssh_key key = nullptr;
    const auto freeKey = qScopeGuard([&] { ssh_key_free(key); });
    const auto load = [&] {
        return ssh_pki_import_privkey_file(QFile::encodeName(file).constData(), nullptr, supplyPassphrase, &source,
                                           &key) == SSH_OK;
    };
    if (load())
        return encrypted ? Verdict::Denied : offerKey(key, file);
    // With Mbed TLS, libssh asks for a passphrase for any file that it cannot read.
    needsPassphrase &= startOfFile(file).contains("PRIVATE KEY-----");
    if (!needsPassphrase)
        m_keyProblem = Tr::tr("%1 is not a private key in OpenSSH or PEM format.").arg(file);
    if (!needsPassphrase || !encrypted)
        return Verdict::Denied;

    // Nobody is asked to unlock a key that the host does not want.
    if (m_hop.certificateFile.isEmpty() && !QFile::exists(file + "-cert.pub") &&
        ssh_pki_import_pubkey_file(QFile::encodeName(file + ".pub").constData(), &key) == SSH_OK) {
        DECK_LET(status, awaitAuthentication([&] { return ssh_userauth_try_publickey(m_ssh, nullptr, key); }));
        ssh_key_free(std::exchange(key, nullptr));
        if (status != SSH_AUTH_SUCCESS)
            return Verdict::Denied;
    }
    passphrase = m_secrets.obtain("passphrase " + file, Tr::tr("Passphrase for %1:").arg(file), m_stop);
    if (load())
        return offerKey(key, file);
    m_secrets.refuse();
    m_keyProblem = Tr::tr("The passphrase of %1 is missing or wrong.").arg(file);
    return Verdict::Denied;
}

Result<SshLogin::Verdict> SshLogin::offerKey(ssh_key key, const QString& file)
{
    const auto offer = [&] { return awaitAuthentication([&] { return ssh_userauth_publickey(m_ssh, nullptr, key); }); };
    DECK_LET(status, offer());
    const QString certificateFile = m_hop.certificateFile.isEmpty() ? file + "-cert.pub" : m_hop.certificateFile;
    ssh_key certificate = nullptr;
    const auto freeCertificate = qScopeGuard([&] { ssh_key_free(certificate); });
    if (verdictOf(status) != Verdict::Denied ||
        ssh_pki_import_cert_file(QFile::encodeName(certificateFile).constData(), &certificate) != SSH_OK ||
        ssh_pki_copy_cert_to_privkey(certificate, key) != SSH_OK)
        return verdictOf(status);
    DECK_LET(certified, offer());
    if (verdictOf(certified) == Verdict::Denied)
        m_keyProblem = Tr::tr("The certificate %1 was refused; it may have expired.").arg(certificateFile);
    return verdictOf(certified);
}

Result<SshLogin::Verdict> SshLogin::tryAgent()
{
    const QString agent = m_hop.agentSocket.isEmpty() ? sshAgentOfSession() : m_hop.agentSocket;
    if (!m_hop.usesAgent || agent.isEmpty())
        return Verdict::Denied;
    const AgentRelay relay(m_ssh, agent, m_hop.usesOnlyThoseKeys ? std::optional(keyFiles()) : std::nullopt);
    DECK_LET(status, awaitAuthentication([this] { return ssh_userauth_agent(m_ssh, nullptr); }));
    return verdictOf(status);
}

Result<SshLogin::Verdict> SshLogin::tryPassword()
{
    const std::optional<QString> password =
        m_secrets.obtain(m_hop.address(), Tr::tr("Password for %1:").arg(m_hop.account()), m_stop);
    if (!password)
        return Verdict::Denied;
    m_sentSecret = true;
    const QByteArray bytes = password->toUtf8();
    DECK_LET(status, awaitAuthentication([&] { return ssh_userauth_password(m_ssh, nullptr, bytes.constData()); }));
    if (status == SSH_AUTH_DENIED)
        return refused(Tr::tr("The password for %1 was refused."));
    return verdictOf(status);
}

Result<SshLogin::Verdict> SshLogin::tryChallenges()
{
    for (bool hasAnswered = false;; hasAnswered = m_sentSecret) {
        DECK_LET(status, awaitAuthentication([this] { return ssh_userauth_kbdint(m_ssh, nullptr, nullptr); }));
        if (status == SSH_AUTH_DENIED && hasAnswered)
            return refused(Tr::tr("The password or code for %1 was refused."));
        if (status != SSH_AUTH_INFO)
            return verdictOf(status);
        if (!answerChallenge())
            return Verdict::Denied;
    }
}

bool SshLogin::answerChallenge()
{
    const QString instruction = QString::fromUtf8(ssh_userauth_kbdint_getinstruction(m_ssh));
    for (int index = 0; index < ssh_userauth_kbdint_getnprompts(m_ssh); ++index) {
        const QString prompt = QString::fromUtf8(ssh_userauth_kbdint_getprompt(m_ssh, index, nullptr));
        const auto answer =
            m_secrets.obtain(asksForPassword(prompt) ? m_hop.address() : QString(),
                             QString("(%1) %2").arg(m_hop.account(), (instruction + '\n' + prompt).trimmed()), m_stop);
        if (!answer)
            return false;
        ssh_userauth_kbdint_setanswer(m_ssh, index, answer->toUtf8().constData());
        m_sentSecret = true;
    }
    return true;
}

Result<int> SshLogin::await(int again, const std::function<int()>& call)
{
    int status = again;
    const Milliseconds deadline = Clock().elapsed() + (m_sentSecret ? verdictTimeout : replyTimeout);
    DECK_TRY(m_session->drive([&]() -> Result<bool> {
        if (m_stop.stop_requested())
            return cancelled();
        if (Clock().elapsed() > deadline && m_sentSecret)
            return refused(Tr::tr("The password or code for %1 got no answer."));
        if (Clock().elapsed() > deadline)
            return unreachable(Tr::tr("no answer within %1").arg(formatDuration(replyTimeout)));
        status = call();
        return status != again;
    }));
    return status;
}

Result<int> SshLogin::awaitAuthentication(const std::function<int()>& call)
{
    DECK_LET(status, await(SSH_AUTH_AGAIN, call));
    if (status != SSH_AUTH_ERROR || ssh_is_connected(m_ssh))
        return status;
    // Reconnecting does not cure too many tries, and would send a secret again that may have been wrong.
    if (!m_sentSecret && !m_session->lastError().contains("Too many"))
        return unreachable(m_session->lastError());
    m_secrets.refuse();
    return fail(ErrorKind::LoginRefused,
                Tr::tr("The host ended the login of %1: %2").arg(m_hop.account(), m_session->lastError()),
                Tr::tr("If your SSH agent holds many keys, name the right key file."));
}

SshLogin::Verdict SshLogin::verdictOf(int status)
{
    if (status == SSH_AUTH_SUCCESS)
        return Verdict::LoggedIn;
    return status == SSH_AUTH_PARTIAL ? Verdict::NeedsMore : Verdict::Denied;
}

bool SshLogin::serverOffers(unsigned method) const
{
    return (static_cast<unsigned>(ssh_userauth_list(m_ssh, nullptr)) & method) != 0;
}

tl::unexpected<Error> SshLogin::refused(const QString& message)
{
    m_secrets.refuse();
    return fail(ErrorKind::LoginRefused, message.arg(m_hop.account()),
                Tr::tr("ClusterDeck does not send the password or code again, to avoid locking the account. Connect "
                       "again to retype it."));
}

tl::unexpected<Error> SshLogin::unreachable(const QString& why) const
{
    return fail(ErrorKind::CannotConnect,
                Tr::tr("Cannot connect to %1, port %2: %3").arg(m_hop.host, QString::number(m_hop.port), why),
                Tr::tr("Check the host name, the port and the network."));
}

} // namespace deck
