#include "model/ClusterProfile.h"
#include "base/Login.h"

#include <QDir>
#include <QRegularExpression>

namespace deck {
namespace {

bool matchesWhole(const char* pattern, const QString& text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

/// A ProxyCommand in the SSH configuration would hand both names to a shell.
Result<> validateNames(const SshTarget& ssh)
{
    if (!matchesWhole(R"(\w[\w.-]*|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*(%\w+)?)", ssh.host))
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a host name or address.").arg(ssh.host),
                    Tr::tr("Give the user and the port separately."));
    if (!matchesWhole(R"(([\p{L}\p{N}_][\p{L}\p{N}_.@\\-]*)?)", ssh.user))
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a user name.").arg(ssh.user));
    return {};
}

} // namespace

Result<SshTarget> parseSshAddress(const QString& text)
{
    static const QRegularExpression form(R"(\A(?:ssh://)?(?:(.+)@)?(?:\[(.+)\]|([^:]+))(?::(\d+))?\z)");
    const auto match = form.match(text.trimmed());
    SshTarget target{.host = match.captured(2) + match.captured(3), .user = match.captured(1)};
    if (match.hasCaptured(4))
        target.port = match.captured(4).toUShort();
    if (target.port == 0 || !validateNames(target))
        return fail(ErrorKind::BadInput,
                    Tr::tr("“%1” is not of the form USER@HOST:PORT, where only the host is needed.").arg(text));
    return target;
}

QString localUser()
{
    return qEnvironmentVariable("USER", systemAccountName());
}

QList<SshTarget> SshTarget::headNodes() const
{
    QList<SshTarget> all{*this};
    for (const QString& address : otherHosts) {
        const SshTarget other = parseSshAddress(address).value_or(*this);
        all << *this;
        all.last().host = other.host;
        all.last().port = other.port ? other.port : port;
        all.last().user = other.user.isEmpty() ? user : other.user;
    }
    return all;
}

void SshTarget::makePathsAbsolute()
{
    for (QString* path : {&identityFile, &knownHostsFile, &configFile, &certificateFile}) {
        if (path->startsWith("~/"))
            path->replace(0, 1, QDir::homePath());
        if (!path->isEmpty())
            *path = QFileInfo(*path).absoluteFilePath();
    }
}

QString ClusterProfile::title() const
{
    return access == Access::Simulated ? Tr::tr("%1 (simulated)").arg(name) : name;
}

QString ClusterProfile::address() const
{
    switch (access) {
    case Access::Local: return Tr::tr("this computer");
    case Access::Simulated: return Tr::tr("simulated");
    case Access::Recorded: return Tr::tr("a snapshot file");
    case Access::Ssh:
    case Access::SystemSsh: break;
    }
    return (ssh.user.isEmpty() ? QString() : ssh.user + '@') + ssh.host +
           (ssh.port ? ':' + QString::number(*ssh.port) : QString());
}

Result<> validate(const ClusterProfile& profile)
{
    if (!matchesWhole(R"([\p{L}\p{N}][\p{L}\p{N} ._-]{0,63}(?<! ))", profile.name))
        return fail(ErrorKind::BadInput, Tr::tr("“%1” cannot be a cluster's name.").arg(profile.name),
                    Tr::tr("Use up to 64 letters, digits, spaces, dots, hyphens and underscores."));
    if (!profile.usesSsh())
        return {};

    const SshTarget& ssh = profile.ssh;
    DECK_TRY(validateNames(ssh));
    for (const QString& address : ssh.jumpHosts.split(',', Qt::SkipEmptyParts) + ssh.otherHosts)
        DECK_TRY(parseSshAddress(address));
    for (const QString& file : {ssh.identityFile, ssh.configFile, ssh.certificateFile}) {
        if (!file.isEmpty() && (!QFileInfo(file).isReadable() || QFileInfo(file).isDir()))
            return fail(ErrorKind::BadInput, Tr::tr("%1 is not a file that can be read.").arg(file));
    }
    return {};
}

Result<> validate(const ScalingSettings& settings)
{
    static const QRegularExpression region(R"(\A([a-z][a-z0-9-]*)?\z)");
    static const QRegularExpression endpoint(R"(\A(https?://[^\s/@]+(/\S*)?)?\z)");
    static const QRegularExpression currency(R"(\A[\p{L}\p{Sc}.]{0,5}\z)");
    if (!currency.match(settings.currency).hasMatch())
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a currency.").arg(settings.currency),
                    Tr::tr("Write it like EUR or $."));
    if (!region.match(settings.awsRegion).hasMatch())
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not the code of an AWS region.").arg(settings.awsRegion),
                    Tr::tr("Write it like eu-west-1."));
    if (!endpoint.match(settings.awsEndpoint).hasMatch())
        return fail(ErrorKind::BadInput,
                    Tr::tr("The endpoint must start with https:// or http://, and hold no password."));
    const bool usesAws =
        !settings.awsProfile.isEmpty() || !settings.awsEndpoint.isEmpty() || !settings.awsGroups.isEmpty();
    if (usesAws && settings.awsRegion.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("An AWS profile, endpoint or group needs a region too."));
    return {};
}

} // namespace deck
