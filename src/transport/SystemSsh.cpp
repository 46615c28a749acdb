#include "transport/SystemSsh.h"

#include "base/Paths.h"
#include "transport/Askpass.h"
#include "transport/LoginTransport.h"
#include "transport/ProcessGroup.h"
#include "transport/ProcessTransport.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include "transport/SshConfig.h"
#include <atomic>

namespace deck {
namespace {

/// By its own fault, or by the command's choice of status. Windows does not cut -1 down to 255.
bool mayHaveFailed(const CommandOutput& output)
{
    return output.exitStatus == 255 || output.exitStatus == -1;
}

QStringList optionsFor(const SshTarget& target)
{
    const auto path = [](const char* keyword, QString file) {
        return file.isEmpty() ? file : QString("%1=\"%2\"").arg(keyword, file.replace('%', "%%"));
    };
    // What comes first wins over the configuration.
    QStringList options{"-T",
                        "-a",
                        "-x",
                        "-oStrictHostKeyChecking=ask",
                        "-oNumberOfPasswordPrompts=1",
                        "-oConnectTimeout=20",
                        "-oServerAliveInterval=15",
                        "-oClearAllForwardings=yes",
                        "-oRemoteCommand=none",
                        "-oLogLevel=ERROR"};
    const QList<std::pair<const char*, QString>> given{{"-F", target.configFile},
                                                       {"-l", target.user},
                                                       {"-p", target.port ? QString::number(*target.port) : QString()},
                                                       {"-i", target.identityFile},
                                                       {"-J", target.jumpHosts},
                                                       {"-o", path("UserKnownHostsFile", target.knownHostsFile)},
                                                       {"-o", path("CertificateFile", target.certificateFile)}};
    for (const auto& [option, value] : given) {
        if (!value.isEmpty())
            options << option << value;
    }
    return options;
}

Result<QString> answerSsh(const QString& prompt, const QString& host, Secrets& secrets, const Stop& stop)
{
    static const QRegularExpression unknownHost(R"(host '([^' ]+).*\n(\S+) key fingerprint is:? (SHA256:[\w+/]+))",
                                                QRegularExpression::DotMatchesEverythingOption);
    if (prompt.contains("(yes/no")) {
        const auto match = unknownHost.match(prompt);
        const HostKey key{match.captured(1), match.captured(2), match.captured(3)};
        if (match.hasMatch() && secrets.prompter().trust(key, stop))
            return "yes";
        return match.hasMatch() ? untrustedHost(key) : fail(ErrorKind::LoginRefused, prompt);
    }
    const bool lasts = asksForPassword(prompt) || prompt.startsWith("Enter passphrase for key");
    if (const std::optional<QString> secret =
            secrets.obtain(lasts ? host + ' ' + prompt.trimmed() : QString(), prompt.trimmed(), stop))
        return *secret;
    return fail(ErrorKind::LoginRefused,
                Tr::tr("Cannot log in, because nobody answered this prompt: %1").arg(prompt.trimmed()));
}

class SystemSshConnection : public Connection {
public:
    explicit SystemSshConnection(const SshTarget& target) : m_host(target.host), m_options(optionsFor(target)) {}
    Q_DISABLE_COPY_MOVE(SystemSshConnection)

    ~SystemSshConnection() override
    {
        if (QFile::exists(ownMaster()))
            std::ignore = control({"-O", "exit"});
    }

    Result<> logIn(Secrets& secrets, const Stop& stop)
    {
        DECK_LET(settings, control({"-G"}));
        static const QRegularExpression knownHosts(R"(\nuserknownhostsfile (\S+))");
        if (forgetsHostKeys(knownHosts.match(settings.out).captured(1)))
            m_options.prepend("-oUserKnownHostsFile=~/.ssh/known_hosts");
        m_sharesLogin = sshCanShareALogin();
        if (m_sharesLogin && !settings.out.contains("\ncontrolpath "))
            m_options << "-oControlMaster=auto"
                      << "-oControlPersist=1200"
                      << "-S" << ownMaster().replace('%', "%%");
        else if (m_sharesLogin && settings.out.contains("\ncontrolpersist no"))
            m_options << "-oControlPersist=1200";

        AskpassServer askpass;
        bool hasAnswered = false;
        const auto answer = [&](const QString& prompt) {
            hasAnswered |= !prompt.contains("(yes/no");
            return answerSsh(prompt, m_host, secrets, stop);
        };
        QProcess process;
        process.setProcessEnvironment(askpass.environment());
        startInOwnGroup(process, sshProgram(), m_options + QStringList{"--", m_host, "exit"});
        secrets.dropOffered();
        DECK_LET(output, seeThrough(process, {.timeout = 10min}, stop, [&] { return askpass.serve(answer); }));
        if (!mayHaveFailed(output) && hasAnswered && !m_sharesLogin)
            return fail(ErrorKind::LoginRefused,
                        Tr::tr("The system's ssh would ask for the password or passphrase again for every command."),
                        Tr::tr("Add your key to the agent with ssh-add, or connect without the system's ssh."));
        if (!mayHaveFailed(output))
            return secrets.accept();
        const QString message = Tr::tr("ssh cannot log in to %1: %2").arg(m_host, output.complaint());
        if (output.mentions({"IDENTIFICATION HAS CHANGED", "REVOKED"}))
            return fail(ErrorKind::LoginRefused,
                        Tr::tr("The host key of %1 has changed, so somebody may be impersonating it.").arg(m_host),
                        Tr::tr("If the change is genuine, remove the old key with ssh-keygen -R."), output.excerpt());
        if (!hasAnswered &&
            !output.mentions({"Permission denied", "verification failed", "Too many", "configuration option"}))
            return fail(ErrorKind::CannotConnect, message, Tr::tr("Check the host name, the port and the network."));
        secrets.refuse();
        return fail(ErrorKind::LoginRefused, message,
                    Tr::tr("ClusterDeck does not retry the login, to avoid locking the account."), output.excerpt());
    }

    bool isAlive() const override { return !m_lost; }

    Result<CommandOutput> execute(const Request& request, const Stop& stop) override
    {
        // Its own messages go apart, since 255 may be the command's status too.
        // Windows' ssh cannot write to a file that we have open.
        QFile log(m_folder.filePath(QString("log%1").arg(++m_logs)));
        const auto tidy = qScopeGuard([&] { log.remove(); });
        if (!m_folder.isValid())
            return fail(ErrorKind::Failed, Tr::tr("No file can be created in %1.").arg(QDir::tempPath()));
        QProcess process;
        startInOwnGroup(process, sshProgram(),
                        m_options +
                            QStringList{"-oBatchMode=yes", "-E", log.fileName(), "--", m_host, request.launcher});
        DECK_LET(output, seeThrough(process, request, stop));
        const CommandOutput said{.err = log.open(QFile::ReadOnly) ? log.readAll() : QByteArray()};
        if (!mayHaveFailed(output) ||
            (said.err.isEmpty() && (!m_sharesLogin || control({"-O", "check"}).value_or(output).exitStatus == 0)))
            return output;
        m_lost = true;
        if (said.mentions({"Permission denied (", "connect to host", "verification failed", "Could not resolve"}))
            return fail(ErrorKind::CannotConnect, Tr::tr("ssh cannot log in to %1: %2").arg(m_host, said.complaint()));
        return connectionLost();
    }

private:
    QString ownMaster() const { return m_folder.filePath("master"); }

    Result<CommandOutput> control(const QStringList& request) const
    {
        QProcess process;
        startInOwnGroup(process, sshProgram(), m_options + request + QStringList{"--", m_host});
        return seeThrough(process, {.timeout = 20s}, {});
    }

    QString m_host;
    QStringList m_options;
    QTemporaryDir m_folder{QDir::temp().filePath("clusterdeck-XXXXXX")};
    bool m_sharesLogin = false;
    std::atomic<int> m_logs = 0;
    std::atomic<bool> m_lost = false;
};

} // namespace

std::shared_ptr<Transport> makeSystemSshTransport(const SshTarget& target, const Secrets& secrets)
{
    const auto logIn = [kept = std::make_shared<Secrets>(secrets)](
                           const SshTarget& headNode, const Stop& stop) -> Result<std::shared_ptr<Connection>> {
        const auto connection = std::make_shared<SystemSshConnection>(headNode);
        DECK_TRY(connection->logIn(*kept, stop));
        return connection;
    };
    return makeLoginTransport(target, logIn, Clock());
}

} // namespace deck
