#include "transport/ssh/SshLogin.h"

#include "transport/ssh/Platform.h"

#include <QDir>
#include <QFile>
#include <QScopeGuard>

namespace deck {
namespace {

constexpr Seconds replyTimeout = 20s;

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

/// Answers libssh's request for a passphrase from the function that `userData` points to.
using PassphraseSource = std::function<std::optional<QString>()>;
int supplyPassphrase(const char*, char* buffer, size_t size, int, int, void* userData)
{
    const std::optional<QString> passphrase = (*static_cast<PassphraseSource*>(userData))();
    if (!passphrase)
        return SSH_ERROR;
    qstrncpy(buffer, passphrase->toUtf8().constData(), size);
    return SSH_OK;
}

} // namespace

SshLogin::SshLogin(const SshTarget& target, Prompter& prompter, AcceptedSecrets& secrets, Stop stop)
    : m_target(target), m_prompter(prompter), m_secrets(secrets), m_stop(std::move(stop))
{
}

Result<std::shared_ptr<SshSession>> SshLogin::run()
{
    DECK_TRY(configure());
    DECK_LET(status, await(SSH_AGAIN, [this] { return ssh_connect(m_ssh); }));
    if (status != SSH_OK)
        return unreachable(m_session->lastError());
    DECK_TRY(verifyHost());
    DECK_TRY(authenticate());
    m_secrets.passphrase = m_offeredPassphrase;
    return m_session;
}

Result<> SshLogin::configure()
{
    const auto setText = [this](ssh_options_e which, const QString& value) {
        return value.isEmpty() || ssh_options_set(m_ssh, which, QFile::encodeName(value).constData()) == SSH_OK;
    };
    const QByteArray configFile = QFile::encodeName(m_target.configFile);
    const int on = 1;
    // What the profile says wins over the file, and "StrictHostKeyChecking no" there would let a changed key pass.
    const bool accepted =
        setText(SSH_OPTIONS_HOST, m_target.host) &&
        ssh_options_parse_config(m_ssh, configFile.isEmpty() ? nullptr : configFile.constData()) == SSH_OK &&
        setText(SSH_OPTIONS_USER, m_target.user) &&
        setText(SSH_OPTIONS_PORT_STR, m_target.port ? QString::number(*m_target.port) : QString()) &&
        setText(SSH_OPTIONS_KNOWNHOSTS, QString(m_target.knownHostsFile).replace('%', "%%")) &&
        ssh_options_set(m_ssh, SSH_OPTIONS_STRICTHOSTKEYCHECK, &on) == SSH_OK &&
        ssh_options_set(m_ssh, SSH_OPTIONS_NODELAY, &on) == SSH_OK;
    if (!accepted)
        return fail(ErrorKind::LoginRefused, Tr::tr("The SSH settings cannot be used: %1").arg(m_session->lastError()),
                    Tr::tr("Check the SSH configuration file, or name another one for this cluster."));
    return {};
}

Result<> SshLogin::verifyHost()
{
    const HostKey key = describeHostKey(m_ssh, option(SSH_OPTIONS_HOST));
    const QString file = QDir::toNativeSeparators(option(SSH_OPTIONS_KNOWNHOSTS));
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
    if (!m_prompter.trust(key, m_stop))
        return fail(ErrorKind::LoginRefused,
                    Tr::tr("The host key of %1 is unknown and was not accepted: %2 %3")
                        .arg(key.host, key.type, key.fingerprint),
                    Tr::tr("Compare it with the site's fingerprint. Then accept it in the console, or with "
                           "“cluster test NAME --accept-host-key FINGERPRINT”."));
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

    // Methods that need nobody's attention come first.
    const bool hasKeyFile = !m_target.identityFile.isEmpty();
    const std::initializer_list<std::pair<unsigned, std::function<Result<bool>()>>> methods{
        {SSH_AUTH_METHOD_PUBLICKEY, [&] { return hasKeyFile ? tryKeyFile(false) : tryDefaultKeys(); }},
        {SSH_AUTH_METHOD_PUBLICKEY, [&] { return hasKeyFile ? tryAgent() : false; }},
        {SSH_AUTH_METHOD_PUBLICKEY, [&] { return hasKeyFile ? tryKeyFile(true) : false; }},
        {SSH_AUTH_METHOD_PASSWORD, [&] { return tryPassword(); }},
        {SSH_AUTH_METHOD_INTERACTIVE, [&] { return tryChallenges(); }},
    };
    for (const auto& [method, attempt] : methods) {
        DECK_LET(loggedIn, serverOffers(method) ? attempt() : false);
        if (loggedIn)
            return {};
    }
    return fail(ErrorKind::LoginRefused,
                (Tr::tr("Cannot log in as %1: no key was accepted, and no password was given.").arg(account()) + ' ' +
                 m_keyProblem)
                    .trimmed(),
                Tr::tr("Check the user name and the key file, or add the key to your SSH agent."));
}

Result<bool> SshLogin::tryKeyFile(bool mayAsk)
{
    bool encrypted = false;
    PassphraseSource source = [&] {
        encrypted = true;
        return mayAsk ? askPassphrase(Tr::tr("Passphrase for %1:").arg(m_target.identityFile)) : std::nullopt;
    };
    ssh_key key = nullptr;
    const auto freeKey = qScopeGuard([&] { ssh_key_free(key); });
    if (ssh_pki_import_privkey_file(QFile::encodeName(m_target.identityFile).constData(), nullptr, supplyPassphrase,
                                    &source, &key) != SSH_OK) {
        m_keyProblem = (encrypted ? Tr::tr("The passphrase of %1 is missing or wrong.")
                                  : Tr::tr("%1 is not a private key in OpenSSH or PEM format."))
                           .arg(m_target.identityFile);
        return false;
    }
    m_keyProblem.clear();
    if (mayAsk && !encrypted)
        return false; // It has been offered already.
    DECK_LET(status, awaitAuthentication([&] { return ssh_userauth_publickey(m_ssh, nullptr, key); }));
    return status == SSH_AUTH_SUCCESS;
}

Result<bool> SshLogin::tryAgent()
{
    DECK_LET(status, awaitAuthentication([this] { return authenticateWithAgent(m_ssh); }));
    return status == SSH_AUTH_SUCCESS;
}

Result<bool> SshLogin::tryDefaultKeys()
{
    PassphraseSource source = [this] {
        return askPassphrase(Tr::tr("Passphrase of your SSH key for %1:").arg(account()));
    };
    ssh_callbacks_struct& callbacks = m_session->callbacks();
    callbacks.userdata = &source;
    callbacks.auth_function = supplyPassphrase;
    const auto forget = qScopeGuard([&] { callbacks.auth_function = nullptr; });
    DECK_LET(status, awaitAuthentication([this] { return ssh_userauth_publickey_auto(m_ssh, nullptr, nullptr); }));
    return status == SSH_AUTH_SUCCESS;
}

Result<bool> SshLogin::tryPassword()
{
    const std::optional<QString> password =
        m_secrets.password ? m_secrets.password
                           : m_prompter.askSecret(Tr::tr("Password for %1:").arg(account()), m_stop);
    if (!password)
        return false;
    m_sentSecret = true;
    const QByteArray bytes = password->toUtf8();
    DECK_LET(status, awaitAuthentication([&] { return ssh_userauth_password(m_ssh, nullptr, bytes.constData()); }));
    if (status == SSH_AUTH_DENIED)
        return fail(ErrorKind::LoginRefused, Tr::tr("The password for %1 was refused.").arg(account()),
                    Tr::tr("It is not sent again, so that the account is not locked. Connect again to retype it."));
    m_secrets.password = password;
    return status == SSH_AUTH_SUCCESS;
}

Result<bool> SshLogin::tryChallenges()
{
    bool answered = false;
    while (true) {
        DECK_LET(status, awaitAuthentication([this] { return ssh_userauth_kbdint(m_ssh, nullptr, nullptr); }));
        if (status == SSH_AUTH_DENIED && answered)
            return fail(ErrorKind::LoginRefused, Tr::tr("The password or code for %1 was refused.").arg(account()),
                        Tr::tr("It is not sent again, so that the account is not locked. Connect again to retype it."));
        if (status != SSH_AUTH_INFO)
            return status == SSH_AUTH_SUCCESS;
        for (int index = 0; index < ssh_userauth_kbdint_getnprompts(m_ssh); ++index) {
            const QString prompt = QString::fromUtf8(ssh_userauth_kbdint_getprompt(m_ssh, index, nullptr)).trimmed();
            const auto answer = m_prompter.askSecret(QString("(%1) %2").arg(account(), prompt), m_stop);
            if (!answer)
                return false;
            ssh_userauth_kbdint_setanswer(m_ssh, index, answer->toUtf8().constData());
            answered = m_sentSecret = true;
        }
    }
}

Result<int> SshLogin::await(int again, const std::function<int()>& call)
{
    int status = again;
    m_deadline = Clock().elapsed() + replyTimeout;
    DECK_TRY(m_session->drive([&]() -> Result<bool> {
        if (m_stop.stop_requested())
            return cancelled();
        if (Clock().elapsed() > m_deadline)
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
    return fail(ErrorKind::LoginRefused,
                Tr::tr("The head node ended the login of %1: %2").arg(account(), m_session->lastError()),
                Tr::tr("If your SSH agent holds many keys, name the right key file."));
}

std::optional<QString> SshLogin::askPassphrase(const QString& prompt)
{
    m_offeredPassphrase = m_secrets.passphrase ? m_secrets.passphrase : m_prompter.askSecret(prompt, m_stop);
    m_deadline = Clock().elapsed() + replyTimeout;
    return m_offeredPassphrase;
}

bool SshLogin::serverOffers(unsigned method) const
{
    return (static_cast<unsigned>(ssh_userauth_list(m_ssh, nullptr)) & method) != 0;
}

QString SshLogin::option(ssh_options_e which) const
{
    char* value = nullptr;
    ssh_options_get(m_ssh, which, &value);
    const auto freeValue = qScopeGuard([&] { ssh_string_free_char(value); });
    return QFile::decodeName(value);
}

QString SshLogin::account() const
{
    return option(SSH_OPTIONS_USER) + '@' + m_target.host;
}

tl::unexpected<Error> SshLogin::unreachable(const QString& why) const
{
    unsigned port = 0;
    ssh_options_get_port(m_ssh, &port);
    return fail(ErrorKind::CannotConnect,
                Tr::tr("Cannot connect to %1, port %2: %3").arg(option(SSH_OPTIONS_HOST), QString::number(port), why),
                Tr::tr("Check the host name, the port and the network."));
}

} // namespace deck
