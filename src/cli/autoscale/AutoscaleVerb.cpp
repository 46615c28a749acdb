#include "base/HostList.h"
#include "base/Text.h"
#include "cli/Choice.h"
#include "cli/HostArguments.h"
#include "cli/Json.h"
#include "cli/Verbs.h"
#include "cli/autoscale/AutoscaleVerbs.h"
#include "procedures/Thresholds.h"
#include "procedures/autoscale/GroupChanges.h"

namespace deck::cli {
namespace {

struct GroupOptions {
    QString cluster;
    autoscale::SizeRequest request;
    bool isPermanent = false;
    QStringList hostLists;
    Consent consent;
};

struct SetupOptions {
    QString cluster;
    std::optional<QString> region;
    std::optional<QString> profile;
    std::optional<QString> endpoint;
    std::optional<QString> groups;
    std::optional<QString> logPath;
    std::optional<QString> price;
    std::optional<QString> currency;
    std::optional<QString> billing;
};

void printGroup(const Console& console, const ScalingGroup& group)
{
    console.say(oneLine(group.name + ". " + summaryOf(group)));
    QList<QStringList> rows{
        {Tr::tr("NODE"), Tr::tr("INSTANCE"), Tr::tr("STATE"), Tr::tr("LAUNCHED"), Tr::tr("PROTECTED"), Tr::tr("JOBS")}};
    for (const Member& member : group.members) {
        const bool isCloud = group.kind == GroupKind::Cloud;
        rows.append({isCloud ? member.nodeName() : member.id, isCloud ? member.id : QString(), stateText(member),
                     formatTime(member.launched), member.isProtected ? Tr::tr("yes") : QString(),
                     briefList(member.jobs)});
    }
    console.table(rows + QList<QStringList>{QStringList(6)});
}

Result<> showGroups(Context& context, const GroupOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(groups, cluster.scalingGroups(context.console.stop));
    if (!options.request.group.isEmpty()) {
        DECK_LET(group, pickGroup(groups, options.request.group));
        groups = {group};
    }
    context.reply["groups"] = toJson(groups);
    if (groups.isEmpty())
        context.console.say(pickGroup(groups, {}).error().text());
    if (context.console.json)
        return {};
    for (const ScalingGroup& group : std::as_const(groups))
        printGroup(context.console, group);
    return {};
}

Result<> setSize(Context& context, const GroupOptions& options)
{
    const autoscale::SizeRequest& request = options.request;
    if (!request.minimum && !request.desired && !request.maximum && !request.idleTime)
        return fail(ErrorKind::BadInput, Tr::tr("Give --min, --desired, --max or --idle-time."));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(plan, autoscale::planSize(cluster, request, context.console.stop));
    if (options.isPermanent && plan.isOnlyForAFile()) {
        DECK_LET(edit, planFileLines(cluster, plan.fileLines, context.console.stop));
        edit.warnings += plan.warnings;
        return context.carryOut(cluster, edit, options.consent);
    }
    return context.carryOut(cluster, plan, options.consent);
}

Result<> retire(Context& context, const GroupOptions& options)
{
    DECK_LET(names, hostsFrom(options.hostLists, context.console.stop));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(plan, autoscale::planRetirement(cluster, names, context.console.stop));
    return context.carryOut(cluster, plan, options.consent);
}

Result<ScalingSettings> edited(ScalingSettings settings, const SetupOptions& options)
{
    if (options.region == "")
        settings = {.logPath = settings.logPath,
                    .price = settings.price,
                    .billing = settings.billing,
                    .currency = settings.currency};
    settings.awsRegion = options.region.value_or(settings.awsRegion);
    settings.awsProfile = options.profile.value_or(settings.awsProfile);
    settings.awsEndpoint = options.endpoint.value_or(settings.awsEndpoint);
    settings.logPath = options.logPath.value_or(settings.logPath);
    if (options.groups)
        settings.awsGroups = options.groups->split(',', Qt::SkipEmptyParts);
    DECK_LET(price, options.price ? parseOptionalAmount(*options.price, QLocale::c()) : settings.price);
    settings.price = price;
    settings.currency = options.currency.value_or(settings.currency);
    DECK_LET(billing, options.billing ? choice(billingKeys, *options.billing) : settings.billing);
    settings.billing = billing;
    return settings;
}

Result<> setUp(Context& context, const SetupOptions& options)
{
    DECK_LET(profile, context.history->clusters.find(options.cluster));
    DECK_LET(settings, edited(profile.scaling, options));
    DECK_TRY(autoscale::saveScalingSettings(*context.history, profile, settings));
    context.reply["settings"] = toJson(settings);
    context.console.table({{Tr::tr("SETTING"), Tr::tr("VALUE")},
                           {"--aws-region", settings.awsRegion},
                           {"--aws-profile", settings.awsProfile},
                           {"--aws-endpoint", settings.awsEndpoint},
                           {"--aws-groups", settings.awsGroups.join(',')},
                           {"--log-path", settings.logPath},
                           {"--price", settings.price ? QString::number(*settings.price) : QString()},
                           {"--currency", settings.currency},
                           {"--billing", billingKeys[settings.billing]}});
    return {};
}

void addSetupVerb(Syntax& group)
{
    auto [verb, options] = group.clusterVerb(
        "setup", Tr::tr("Show or change the settings for reaching the groups; an empty value clears a setting"), setUp);
    verb.option("--aws-region", "CODE", options.region,
                Tr::tr("The AWS region; without a region, the aws command is never run"));
    verb.option("--aws-profile", "NAME", options.profile, Tr::tr("A profile of aws on the head node"));
    verb.option("--aws-endpoint", "URL", options.endpoint,
                Tr::tr("An endpoint to use instead of the region's default"));
    verb.option("--aws-groups", "NAMES", options.groups,
                Tr::tr("The groups that belong to this cluster (default: all groups in the region)"));
    verb.option("--log-path", "PATH", options.logPath, Tr::tr("The path of the autoscaler's log on the head node"));
    verb.option("--price", "AMOUNT", options.price, Tr::tr("The price of one node for an hour"));
    verb.option("--currency", "NAME", options.currency, Tr::tr("Shown beside costs, such as EUR"));
    verb.option("--billing", "KIND", options.billing, billingKeys.all().join(", "));
}

} // namespace

void addAutoscaleVerb(Syntax& root)
{
    Syntax group = root.group("autoscale", Tr::tr("Explain, size and shrink scaling groups"));
    const QString groupHelp = Tr::tr("The group; needed only if there are several");
    auto [show, showOptions] =
        group.clusterVerb("show", Tr::tr("List the groups, with their instances and nodes"), showGroups);
    show.option("GROUP", "", showOptions.request.group, Tr::tr("Only this group"));
    addScalingExplainVerb(group);
    addAdviseVerb(group);

    auto [set, options] = group.clusterVerb("set", Tr::tr("Resize a group, or print the lines that would"), setSize);
    set.option("GROUP", "", options.request.group, groupHelp);
    set.option("--min", options.request.minimum, 0, largestGroup, Tr::tr("The fewest nodes"));
    set.option("--desired", options.request.desired, 0, largestGroup,
               Tr::tr("The number of nodes wanted now; a lower number retires idle nodes"));
    set.option("--max", options.request.maximum, 0, largestGroup, Tr::tr("The most nodes"));
    set.option("--idle-time", options.request.idleTime, Tr::tr("How long a node may be idle before it is retired"));
    set.flag("--permanent", options.isPermanent, Tr::tr("Write the lines to slurm.conf, instead of printing them"));
    options.consent.addTo(set);

    auto [verb, retireOptions] =
        group.clusterVerb("retire", Tr::tr("Drain idle nodes, check again, and end them"), retire);
    verb.required("HOSTLIST", retireOptions.hostLists, Tr::tr("Nodes, or instance ids"));
    retireOptions.consent.addTo(verb);
    addSetupVerb(group);
}

} // namespace deck::cli
