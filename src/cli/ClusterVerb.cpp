#include "cli/ConnectionOptions.h"
#include "cli/Json.h"
#include "cli/Verbs.h"
#include "procedures/Clusters.h"
#include "wiring/Connect.h"

namespace deck::cli {
namespace {

struct ProfileOptions {
    QString name;
    std::optional<QString> newName;
    ConnectionOptions connection;
};

struct ClusterListOptions {
    bool showSetup = false;
};

struct NamedCluster {
    QString name;
    QStringList acceptedHostKeys;
    bool force = false;
    bool yes = false;
};

Result<> addCluster(Context& context, const ProfileOptions& options)
{
    DECK_LET(profile, options.connection.appliedTo({.name = options.name}));
    DECK_LET(added, context.history->clusters.add(profile));
    context.reply["cluster"] = toJson(added);
    context.console.say(Tr::tr("Added %1. To check the connection: clusterdeck-cli cluster test %2")
                            .arg(added.name, quoteForPosix(added.name)));
    return {};
}

Result<> changeCluster(Context& context, const ProfileOptions& options)
{
    DECK_LET(before, context.history->clusters.find(options.name));
    if (!options.newName && options.connection == ConnectionOptions())
        return fail(ErrorKind::BadInput, Tr::tr("Give the settings to change."),
                    Tr::tr("Add --help to see the usage."));
    DECK_LET(profile, before.access == Access::Simulated ? before : options.connection.appliedTo(before));
    profile.name = options.newName.value_or(profile.name);
    DECK_TRY(editCluster(*context.history, profile));
    context.reply["cluster"] = toJson(profile);
    context.console.say(Tr::tr("Saved %1, with its history. To check the connection: clusterdeck-cli cluster test %2")
                            .arg(profile.name, quoteForPosix(profile.name)));
    return {};
}

Result<> listClusters(Context& context, const ClusterListOptions& options)
{
    DECK_LET(profiles, context.history->clusters.all());
    QJsonArray listed;
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("HEAD NODE"), Tr::tr("SCHEDULER"), Tr::tr("CHANGES")}};
    for (const ClusterProfile& profile : profiles) {
        const QString howChanged = profile.sudo ? Tr::tr("through sudo") : Tr::tr("allowed");
        rows.append(
            {profile.name, profile.address(), profile.scheduler, profile.readOnly ? Tr::tr("refused") : howChanged});
        QJsonObject json = toJson(profile);
        if (options.showSetup) {
            json["setup"] = profile.setupLine;
            rows.last() << profile.setupLine;
        }
        listed << json;
    }
    if (options.showSetup)
        rows.first() << Tr::tr("SET-UP LINE");
    context.reply["clusters"] = listed;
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
                     {"warnings", toJson(found.scheduler.versionMismatches(found.nodes))},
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
    if (!found.untested.isEmpty())
        Console::warn(found.untested);
    for (const QString& mismatch : found.scheduler.versionMismatches(found.nodes))
        context.console.say(mismatch);
    return {};
}

Result<> dropCluster(Context& context, const NamedCluster& options)
{
    DECK_LET(profile, context.history->clusters.find(options.name));
    DECK_TRY(checkRemovable(*context.history, profile, options.force));
    DECK_LET(loss, lossOfRemoving(*context.history, profile));
    if (!loss.isEmpty())
        DECK_TRY(context.confirmDeletion(loss, options.yes));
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
    context.console.say(Tr::tr("The practice cluster has been reset. Its fault is now on a different node."));
    return {};
}

} // namespace

void addClusterVerb(Syntax& root)
{
    Syntax group = root.group("cluster", Tr::tr("Add, edit, list, test and remove clusters"));
    const auto addNamed = [&](const char* name, const QString& help, auto* run) {
        auto added = group.verb(name, help, run);
        added.first.required("NAME", "", added.second.name, Tr::tr("The cluster"));
        return added;
    };
    auto [add, addOptions] = group.verb("add", Tr::tr("Remember a cluster, without connecting to it"), addCluster);
    add.required("NAME", "", addOptions.name, Tr::tr("Your name for the cluster"));
    addOptions.connection.addTo(add);
    auto [edit, editOptions] =
        addNamed("edit", Tr::tr("Change a cluster's settings, and keep its history"), changeCluster);
    edit.option("--name", "NAME", editOptions.newName, Tr::tr("Rename it"));
    editOptions.connection.addTo(edit);
    auto [list, listOptions] = group.verb("list", Tr::tr("List the clusters"), listClusters);
    list.flag("--show-setup", listOptions.showSetup, Tr::tr("Show the set-up lines, which may hold secrets"));
    auto [test, testOptions] = addNamed("test", Tr::tr("Log in and ask the scheduler"), testCluster);
    test.option("--accept-host-key", "FINGERPRINT", testOptions.acceptedHostKeys,
                Tr::tr("Trust an unknown host if its key is SHA256:…"));
    auto [remove, removeOptions] = addNamed("remove", Tr::tr("Forget a cluster"), dropCluster);
    remove.flag("--force", removeOptions.force, Tr::tr("Even if an operation is unfinished"));
    remove.flag("-y,--yes", removeOptions.yes, Tr::tr("Do not ask before deleting the cluster's history"));
    addNamed("reset", Tr::tr("Start the practice cluster afresh"), resetCluster);
}

} // namespace deck::cli
