#include "transport/SshConfig.h"

#include "base/Paths.h"
#include "transport/ProcessGroup.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace deck {
namespace {

constexpr int deepestNesting = 16;
const QStringList algorithmKeywords{"ciphers", "macs", "kexalgorithms", "hostkeyalgorithms",
                                    "pubkeyacceptedalgorithms"};
const QStringList honouredKeywords = algorithmKeywords + QStringList{"hostname",
                                                                     "port",
                                                                     "user",
                                                                     "identityfile",
                                                                     "identitiesonly",
                                                                     "identityagent",
                                                                     "certificatefile",
                                                                     "userknownhostsfile",
                                                                     "globalknownhostsfile",
                                                                     "revokedhostkeys",
                                                                     "proxyjump",
                                                                     "proxycommand"};

bool matchesPatterns(const QString& name, const QStringList& patterns, Qt::CaseSensitivity casing)
{
    bool isListed = false;
    for (const QString& pattern : patterns) {
        const bool isNegated = pattern.startsWith('!');
        const QString expression =
            QRegularExpression::escape(pattern.mid(isNegated ? 1 : 0)).replace("\\*", ".*").replace("\\?", ".");
        if (!QRegularExpression(QRegularExpression::anchoredPattern(expression),
                                casing == Qt::CaseInsensitive ? QRegularExpression::CaseInsensitiveOption
                                                              : QRegularExpression::NoPatternOption)
                 .match(name)
                 .hasMatch())
            continue;
        if (isNegated)
            return false;
        isListed = true;
    }
    return isListed;
}

QStringList argumentsOf(const QString& text)
{
    static const QRegularExpression word("\"([^\"]*)\"|(\\S+)");
    QStringList words;
    for (const auto& match : word.globalMatch(text)) {
        if (match.captured(2).startsWith('#'))
            break;
        words << match.captured(1) + match.captured(2);
    }
    return words;
}

/// Collects what applies to one host. Of each keyword the first value counts.
class ConfigReader {
public:
    ConfigReader(const SshTarget& wanted, QStringList& ignored) : m_alias(wanted.host), m_ignored(ignored)
    {
        const QMap<QString, QString> given{{"user", wanted.user},
                                           {"port", wanted.port ? QString::number(*wanted.port) : QString()},
                                           {"proxyjump", wanted.jumpHosts},
                                           {"certificatefile", wanted.certificateFile},
                                           {"userknownhostsfile", QString(wanted.knownHostsFile).replace('%', "%%")}};
        for (const auto& [keyword, text] : given.asKeyValueRange()) {
            if (!text.isEmpty())
                m_values[keyword] = text;
        }
    }

    /// As OpenSSH does, it reads the files again if one has a "Match final". Then "Host" is about the real host name.
    bool beginFinalPass()
    {
        if (!m_wantsFinalPass || m_isFinalPass)
            return false;
        m_values["hostname"] = host();
        m_isFinalPass = true;
        return true;
    }

    // NOLINTNEXTLINE(misc-no-recursion): files include files
    void read(const QString& path, const QDir& includeFolder, bool isUsers, int depth = 0)
    {
        static const QRegularExpression form(R"(^\s*(\w+)\s*=?\s*(.*?)\s*$)");
        QFile file(path);
        if (depth > deepestNesting || !file.open(QFile::ReadOnly))
            return;
        bool applies = true;
        for (QTextStream stream(&file); !stream.atEnd();) {
            const auto match = form.match(stream.readLine());
            const QString keyword = match.captured(1).toLower();
            const QStringList arguments = argumentsOf(match.captured(2));
            bool isUnderstood = true;
            if (keyword == "host") {
                applies = matchesPatterns(m_isFinalPass ? host() : m_alias, arguments, Qt::CaseSensitive);
            } else if (keyword == "match") {
                m_wantsFinalPass |= arguments.contains("final", Qt::CaseInsensitive) ||
                                    arguments.contains("!final", Qt::CaseInsensitive);
                const std::optional<bool> met = meets(arguments);
                applies = met.value_or(false);
                isUnderstood = met.has_value();
            } else if (applies && keyword == "include") {
                for (const QString& included : filesMatching(arguments, includeFolder))
                    read(included, includeFolder, isUsers, depth + 1);
            } else if (applies && !arguments.isEmpty()) {
                isUnderstood = take(keyword, keyword == "proxycommand" ? QStringList{match.captured(2)} : arguments);
            }
            if (!isUnderstood && isUsers)
                m_ignored << match.captured().simplified();
        }
    }

    QString value(const char* keyword) const
    {
        return m_values.value(keyword) == "none" ? QString() : m_values.value(keyword);
    }

    SshHop hop() const
    {
        SshHop hop{.alias = m_alias, .host = host(), .port = port().toUShort(), .user = user()};
        for (const QString& file : m_identityFiles)
            hop.identityFiles << expanded(file);
        hop.usesOnlyThoseKeys = value("identitiesonly").compare("yes", Qt::CaseInsensitive) == 0;
        hop.certificateFile = expanded(value("certificatefile"));
        const QString agent = m_values.value("identityagent", "SSH_AUTH_SOCK");
        if (agent.startsWith('$') && !agent.startsWith("${"))
            hop.agentSocket = qEnvironmentVariable(qPrintable(agent.mid(1)));
        else if (agent != "SSH_AUTH_SOCK")
            hop.agentSocket = expanded(value("identityagent"));
        hop.usesAgent = agent == "SSH_AUTH_SOCK" || !hop.agentSocket.isEmpty();
        hop.knownHostsFile = expanded(value("userknownhostsfile"));
        hop.globalKnownHostsFile = value("globalknownhostsfile");
        if (hop.knownHostsFile.isEmpty())
            hop.revocationFiles << expanded("~/.ssh/known_hosts") << expanded("~/.ssh/known_hosts2");
        if (hop.globalKnownHostsFile.isEmpty())
            hop.revocationFiles << systemSshFolder() + "/ssh_known_hosts" << systemSshFolder() + "/ssh_known_hosts2";
        for (const QString& file : m_knownHostsFiles)
            hop.revocationFiles << expanded(file);
        hop.revocationFiles << hop.knownHostsFile;
        hop.revokedKeysFile = expanded(value("revokedhostkeys"));
        hop.proxyCommand = withTokens(value("proxycommand"));
        for (const QString& keyword : algorithmKeywords) {
            if (m_values.contains(keyword))
                hop.algorithms[keyword] = m_values[keyword];
        }
        return hop;
    }

private:
    QString host() const { return m_values.value("hostname", m_alias).replace("%h", m_alias).toLower(); }
    QString port() const { return m_values.value("port", "22"); }
    QString user() const { return m_values.value("user", localUser()); }

    /// False unless all of it takes effect.
    bool take(const QString& keyword, const QStringList& arguments)
    {
        const QString& text = arguments.first();
        const bool forgetsKeys = keyword == "userknownhostsfile" && forgetsHostKeys(text);
        const bool amendsAList = algorithmKeywords.contains(keyword) && text.indexOf(QRegularExpression("[-+^]")) == 0;
        if (!honouredKeywords.contains(keyword) || forgetsKeys || amendsAList)
            return false;
        const bool hasProxy = m_values.contains("proxyjump") || m_values.contains("proxycommand");
        if (keyword.endsWith("knownhostsfile") && !m_values.contains(keyword))
            m_knownHostsFiles += arguments;
        if (keyword == "identityfile" && !m_identityFiles.contains(text))
            m_identityFiles << text;
        else if (!m_values.contains(keyword) && !(hasProxy && keyword.startsWith("proxy")))
            m_values[keyword] = text;
        return arguments.size() == 1;
    }

    /// For a path.
    QString expanded(QString text) const
    {
        static const QRegularExpression variable(R"(\$\{(\w+)\})");
        for (const auto& match : variable.globalMatch(QString(text)))
            text.replace(match.captured(), qEnvironmentVariable(qPrintable(match.captured(1))).replace('%', "%%"));
        const bool isAtHome = text.startsWith("~/") || text.startsWith(QDir::toNativeSeparators("~/"));
        return isAtHome ? QDir::homePath() + withTokens(text.mid(1)) : withTokens(text);
    }

    QString withTokens(const QString& text) const
    {
        const QMap<QChar, QString> tokens{{'%', "%"},    {'d', QDir::homePath()}, {'h', host()},      {'n', m_alias},
                                          {'p', port()}, {'r', user()},           {'u', localUser()}, {'k', m_alias}};
        QString result;
        for (qsizetype index = 0; index < text.size(); ++index) {
            const bool isToken = text[index] == '%' && index + 1 < text.size() && tokens.contains(text[index + 1]);
            result += isToken ? tokens[text[++index]] : QString(text[index]);
        }
        return result;
    }

    QStringList filesMatching(const QStringList& patterns, const QDir& folder) const
    {
        QStringList files;
        for (const QString& pattern : patterns) {
            const QFileInfo wanted(folder, expanded(pattern));
            for (const QFileInfo& found :
                 wanted.dir().entryInfoList({wanted.fileName()}, QDir::Files | QDir::Hidden, QDir::Name))
                files << found.filePath();
        }
        return files;
    }

    /// Nothing for a criterion that is not known here.
    std::optional<bool> meets(QStringList words) const
    {
        const QMap<QString, QString> facts{
            {"host", host()}, {"originalhost", m_alias}, {"user", user()}, {"localuser", localUser()}};
        while (!words.isEmpty()) {
            const bool isNegated = words.first().startsWith('!');
            const QString criterion = words.takeFirst().mid(isNegated ? 1 : 0).toLower();
            bool holds = true;
            if (criterion == "exec" && !words.isEmpty())
                holds = succeeds(withTokens(words.takeFirst()));
            else if (facts.contains(criterion) && !words.isEmpty())
                holds = matchesPatterns(facts[criterion], words.takeFirst().split(','),
                                        criterion.endsWith("host") ? Qt::CaseInsensitive : Qt::CaseSensitive);
            else if (criterion == "final" || criterion == "canonical")
                holds = m_isFinalPass;
            else if (criterion != "all")
                return std::nullopt;
            if (holds == isNegated)
                return false;
        }
        return true;
    }

    static bool succeeds(const QString& line)
    {
        QProcess process;
        startInOwnGroup(process, line);
        return process.waitForFinished(10'000) && process.exitCode() == 0;
    }

    QString m_alias;
    QStringList& m_ignored;
    QMap<QString, QString> m_values;
    QStringList m_identityFiles;
    QStringList m_knownHostsFiles;
    bool m_wantsFinalPass = false;
    bool m_isFinalPass = false;
};

// NOLINTNEXTLINE(misc-no-recursion): a jump host may have one of its own
Result<> addHops(const SshTarget& target, int depth, SshRoute& route)
{
    ConfigReader reader(target, route.ignored);
    const QDir usersFolder(QDir::home().filePath(".ssh"));
    do {
        reader.read(target.configFile.isEmpty() ? usersFolder.filePath("config") : target.configFile, usersFolder,
                    true);
        if (target.configFile.isEmpty())
            reader.read(systemSshFolder() + "/ssh_config", QDir(systemSshFolder()), false);
    } while (reader.beginFinalPass());
    SshHop hop = reader.hop();
    if (!target.identityFile.isEmpty())
        hop.identityFiles.prepend(target.identityFile);
    if (hop.port == 0 || depth > deepestNesting)
        return fail(
            ErrorKind::LoginRefused,
            Tr::tr("The SSH configuration of %1 has an invalid port, or jump hosts that form a loop.").arg(hop.alias));

    QStringList jumps = reader.value("proxyjump").split(',', Qt::SkipEmptyParts);
    if (!jumps.isEmpty()) {
        DECK_LET(jump, parseSshAddress(jumps.takeLast()));
        jump.identityFile = target.identityFile;
        jump.knownHostsFile = target.knownHostsFile;
        jump.configFile = target.configFile;
        jump.jumpHosts = jumps.join(',');
        // "Host *" names the jump host for itself too.
        if (jump.host != target.host || depth == 0)
            DECK_TRY(addHops(jump, depth + 1, route));
    }
    route.hops << hop;
    return {};
}

} // namespace

QString SshHop::address() const
{
    return QString("%1@%2:%3").arg(user, host, QString::number(port));
}

bool forgetsHostKeys(const QString& knownHostsFile)
{
    return QStringList{"/dev/null", "nul", "none"}.contains(knownHostsFile.toLower());
}

Result<SshRoute> resolveRoute(const SshTarget& target)
{
    SshRoute route;
    DECK_TRY(addHops(target, 0, route));
    route.ignored.removeDuplicates();
    return route;
}

} // namespace deck
