#include "backends/slurm/hosts/Munge.h"

namespace deck::slurm {
namespace {

using hosts::MaybeVerdict;
using hosts::Verdict;

// munged says why it refuses to start only on its standard error, which is usually lost.
constexpr auto inspectKeyFile = R"sh(key=/etc/munge/munge.key
[ -x /etc/munge ] || exit 127
[ -s $key ] || { echo fault=missing; exit; }
case $(stat -Lc %a $key) in ?00) ;; *) echo fault=mode ;; esac
[ "$(stat -Lc %u $key)" = "$(id -u munge)" ] || echo fault=owner
stat -Lc 'mode=%a' $key
for folder in /etc /etc/munge /var /var/log /var/log/munge /var/lib /var/lib/munge; do
    find -H $folder -maxdepth 0 -perm -002 ! -perm -1000 2>/dev/null | sed 's/^/open=/'
done)sh";

QString socketIn(const Settings& settings)
{
    for (const QString& word : settings["AuthInfo"].split(',')) {
        if (word.startsWith("socket=") || word.startsWith('/'))
            return word.mid(word.indexOf('/'));
    }
    return {};
}

/// Empty if the key and its folders are in order, or cannot be seen.
QString keyFaultIn(const hosts::Reading& keyFile)
{
    const QString fault = keyFile.value("fault");
    if (fault == "missing")
        return Tr::tr("Its key, /etc/munge/munge.key, is missing or empty.");
    if (fault == "mode")
        return Tr::tr("Its key has mode %1, and munged refuses a key that others may use.").arg(keyFile.value("mode"));
    if (fault == "owner")
        return Tr::tr("Its key does not belong to the munge account.");
    if (const QString folder = keyFile.value("open"); !folder.isEmpty())
        return Tr::tr("Anybody may write to %1, and munged refuses to start then.").arg(folder);
    return {};
}

Verdict brokenMunged(const hosts::HostState& host)
{
    const QStringList evidence{Tr::tr("munge says: %1").arg(host.readings["munge"].lines().value(0))};
    const hosts::DaemonState* munged = host.daemon(hosts::Daemon::Role::Authentication);
    const QString keyFault = keyFaultIn(host.readings["munge-key"]);
    if (munged && munged->runs == false && !keyFault.isEmpty())
        return {.cause = Tr::tr("%1 is not running there.").arg("munged") + ' ' + keyFault,
                .evidence = evidence,
                .advice =
                    Tr::tr("The key must be the cluster's, and belong to the munge account, with mode 400 or 600, in "
                           "folders that only that account and root can write. Then start munged.")};
    return hosts::judgeDaemon(host, hosts::Daemon::Role::Authentication)
        .value_or(
            Verdict{.cause = Tr::tr("munged cannot be reached there, so Slurm can neither sign nor check a message."),
                    .evidence = evidence,
                    .advice = Tr::tr("Check that munged runs, and that its socket's folder is open to all users.")});
}

Seconds leadIn(const QString& decoded)
{
    const auto timeOf = [&](const QString& key) {
        return QRegularExpression(key + R"(:.*\((\d+)\))").match(decoded).captured(1).toLongLong();
    };
    return Seconds(timeOf("DECODE_TIME") - timeOf("ENCODE_TIME"));
}

} // namespace

void addMunge(hosts::HostLayout& layout, const Settings& settings)
{
    if (!settings["AuthType"].isEmpty() && !settings["AuthType"].endsWith("munge"))
        return;
    const QString path = socketIn(settings);
    const QString socket = path.isEmpty() ? QString() : " --socket=" + quoteForPosix(path);
    layout.mungeSocket = path;
    layout.daemons.append({.role = hosts::Daemon::Role::Authentication,
                           .name = "munged",
                           .unit = "munge",
                           .logPath = "/var/log/munge/munged.log"});
    layout.carried["credential"] = "\"$(timeout 3 munge -n" + socket + " 2>/dev/null)\"";
    layout.probes << hosts::Probe{"munge", "munge -n" + socket + " >/dev/null"};
    layout.probes << hosts::Probe{"munge-key", inspectKeyFile};
    layout.probes.append({"munge-from-head", R"([ -n "$credential" ] || exit 127; echo "$credential" | unmunge)" +
                                                 socket + " | grep _TIME:"});
}

MaybeVerdict judgeMunge(const hosts::HostState& host)
{
    const hosts::Reading own = host.readings["munge"];
    if (own.isKnown() && own.failed())
        return brokenMunged(host);
    const QString decoded = host.readings["munge-from-head"].text;
    if (decoded.contains("Invalid credential"))
        return Verdict{
            .cause = Tr::tr("The munge key there differs from the head node's."),
            .evidence = {Tr::tr("munged runs there, and rejects a credential from the head node as invalid.")},
            .advice = Tr::tr("Copy the cluster's munge key there, and restart munged and slurmd. If the two key files "
                             "are already the same, munged on one of the hosts was started before its key changed.")};
    // munge's default lifetime of a credential.
    constexpr Seconds lifetime = 5min;
    if (const Seconds lead = leadIn(decoded); std::chrono::abs(lead) > lifetime)
        return hosts::verdictOnClock(lead, Tr::tr("munge rejects messages from a clock that is over 5 min off."));
    return std::nullopt;
}

} // namespace deck::slurm
