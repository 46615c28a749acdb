#include "cli/Json.h"
#include "cli/Verbs.h"
#include "procedures/Clusters.h"
#include "schedulers/Registry.h"
#include "wiring/Connect.h"

namespace deck::cli {
namespace {

struct AddOptions {
    ClusterProfile profile;
    std::optional<int> port;
    bool local = false;
    bool systemSsh = false;
};

struct NamedCluster {
    QString name;
    QStringList acceptedHostKeys;
    bool force = false;
};

Result<> addCluster(Context& context, const AddOptions& options)
{
    ClusterProfile profile = options.profile;
    if (options.local != profile.ssh.host.isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("Give either --host, or --local on the head node itself."));
    if (!profile.scheduler.isEmpty())
        DECK_TRY(findBackEnd(profile.scheduler));
    if (options.local || options.systemSsh)
        profile.access = options.local ? Access::Local : Access::SystemSsh;
    if (options.port)
        profile.ssh.port = static_cast<quint16>(*options.port);
    profile.ssh.makePathsAbsolute();

    DECK_LET(added, context.history->clusters.add(profile));
    context.reply["cluster"] = toJson(added);
    context.console.say(Tr::tr("Added %1. To check the connection: clusterdeck-cli cluster test %2")
                            .arg(added.name, quoteForPosix(added.name)));
    return {};
}

Result<> listClusters(Context& context)
{
    DECK_LET(profiles, context.history->clusters.all());
    context.reply["clusters"] = toJson(profiles);
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("HEAD NODE"), Tr::tr("SCHEDULER"), Tr::tr("CHANGES")}};
    for (const ClusterProfile& profile : profiles) {
        const QString howChanged = profile.sudo ? Tr::tr("through sudo") : Tr::tr("allowed");
        rows.append(
            {profile.name, profile.address(), profile.scheduler, profile.readOnly ? Tr::tr("refused") : howChanged});
    }
    context.console.table(rows);
    return {};
}

Result<> testCluster(Context& context, const NamedCluster& options)
{
    context.acceptedHostKeys = options.acceptedHostKeys;
    DECK_LET(cluster, context.open(options.name));
    DECK_LET(found, overview(cluster, context.console.stop));
    QStringList hops;
    for (const SshHop& hop : found.route.hops)
        hops << hop.address();
    context.reply = {{"cluster", toJson(cluster.profile)},
                     {"scheduler", cluster.profile.scheduler},
                     {"version", found.scheduler.version},
                     {"node_count", found.nodes.size()},
                     {"warnings", toJson(found.versionMismatches())},
                     {"user", found.account.user},
                     {"shell", found.account.shell},
                     {"may_change", orNull(found.account.mayChange)},
                     {"missing_right", found.account.missingRight},
                     {"sees_all_jobs", orNull(found.account.seesAllJobs)},
                     {"accounting", orNull(found.hasAccounting)},
                     {"clock_difference", toJson(found.clockLead)},
                     {"route", toJson(hops)},
                     {"ignored_ssh_settings", toJson(found.route.ignored)}};
    context.console.say(Tr::tr("Connected to %1: %2.").arg(cluster.profile.title(), found.headline()));
    for (const auto& [name, value] : found.facts())
        context.console.say(QString("  %1: %2").arg(name, value));
    for (const QString& mismatch : found.versionMismatches())
        context.console.say(mismatch);
    return {};
}

Result<> dropCluster(Context& context, const NamedCluster& options)
{
    DECK_LET(profile, context.history->clusters.find(options.name));
    DECK_TRY(removeCluster(*context.history, profile, options.force));
    context.reply["cluster"] = toJson(profile);
    context.console.say(Tr::tr("Removed %1. Its operations stay in the history.").arg(profile.name));
    return {};
}

Result<> resetCluster(Context& context, const NamedCluster& options)
{
    DECK_LET(profile, context.history->clusters.find(options.name));
    DECK_TRY(resetPracticeCluster(*context.history, profile));
    context.reply["cluster"] = toJson(profile);
    context.console.say(Tr::tr("The practice cluster is as new, with its fault on another node."));
    return {};
}

void addAddVerb(Syntax& group)
{
    auto [verb, options] = group.verb("add", Tr::tr("Remember a cluster, without connecting to it"), addCluster);
    ClusterProfile& profile = options.profile;
    verb.required("NAME", "", profile.name, Tr::tr("Your name for the cluster"));
    verb.option("--host", "HOST", profile.ssh.host, Tr::tr("The head node"));
    verb.flag("--local", options.local, Tr::tr("This computer is the head node"));
    verb.option("--port", options.port, 1, 65535, Tr::tr("The SSH port"));
    verb.option("--user", "USER", profile.ssh.user, Tr::tr("The login name"));
    verb.option("--identity", "FILE", profile.ssh.identityFile, Tr::tr("A private key"));
    verb.option("--known-hosts", "FILE", profile.ssh.knownHostsFile, Tr::tr("Instead of ~/.ssh/known_hosts"));
    verb.option("--ssh-config", "FILE", profile.ssh.configFile, Tr::tr("Instead of ~/.ssh/config"));
    verb.option("--certificate", "FILE", profile.ssh.certificateFile,
                Tr::tr("Unless it lies beside the key as KEY-cert.pub"));
    verb.option("--jump", "HOSTS", profile.ssh.jumpHosts, Tr::tr("Jump hosts, as for ssh -J"));
    verb.option("--other-host", "HOST[:PORT]", profile.ssh.otherHosts, Tr::tr("Head nodes to fail over to"));
    verb.flag("--system-ssh", options.systemSsh, Tr::tr("Connect with the ssh program"));
    verb.flag("--keychain", profile.ssh.usesKeychain,
              Tr::tr("Keep passwords and passphrases in the system's keychain"));
    QStringList schedulers;
    for (const BackEnd& backEnd : backEnds())
        schedulers << backEnd.key;
    verb.option("--scheduler", "KIND", profile.scheduler,
                Tr::tr("%1; detected at the first connection unless given").arg(schedulers.join(", ")));
    verb.option("--setup", "LINE", profile.setupLine, Tr::tr("A shell line to run before each command"));
    verb.flag("--sudo", profile.sudo, Tr::tr("Make changes through sudo -n"));
    verb.flag("--read-only", profile.readOnly, Tr::tr("Refuse every change"));
}

} // namespace

void addClusterVerb(Syntax& root)
{
    Syntax group = root.group("cluster", Tr::tr("Add, list, test and remove clusters"));
    const auto addNamed = [&](const char* name, const QString& help, auto* run) {
        auto added = group.verb(name, help, run);
        added.first.required("NAME", "", added.second.name, Tr::tr("The cluster"));
        return added;
    };
    addAddVerb(group);
    group.verb("list", Tr::tr("List the clusters"), listClusters);
    auto [test, testOptions] = addNamed("test", Tr::tr("Log in and ask the scheduler"), testCluster);
    test.option("--accept-host-key", "FINGERPRINT", testOptions.acceptedHostKeys,
                Tr::tr("Trust an unknown host if its key is SHA256:…"));
    auto [remove, removeOptions] = addNamed("remove", Tr::tr("Forget a cluster"), dropCluster);
    remove.flag("--force", removeOptions.force, Tr::tr("Even if an operation is unfinished"));
    addNamed("reset", Tr::tr("Start the practice cluster afresh"), resetCluster);
}

} // namespace deck::cli
