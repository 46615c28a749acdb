#include "backends/slurm/EffectiveSettings.h"
#include "backends/slurm/SlurmFacts.h"
#include "backends/slurm/SlurmRules.h"
#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/hosts/HostState.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

/// Submissions that the controller has lately refused with one message.
struct Refusals {
    QString message;
    int count = 0;
    QStringList context; ///< What it logged just before the last one.
};

struct RefusalCause {
    QString sentence; ///< Empty if the message says all that is known.
    QString advice;
    bool isOfCluster = false; ///< No change to the job would help.
};

Result<QList<Refusals>> readRefusals(FactSet& facts)
{
    static const QRegularExpression refusal(R"(^_slurm_rpc_(?:submit_batch_job|allocate_resources): (?!JobId=)(.+))");
    constexpr qint64 recently = 3600;
    DECK_LET(servers, facts.get(fact::servers));
    const hosts::HostState host = servers.value(0);
    DECK_LET(settings, facts.get(effectiveSettings));
    if (!settings["JobSubmitPlugins"].isEmpty() && (!host.wasEntered() || !host.daemons.first().log.obstacle.isEmpty()))
        facts.addGap(Tr::tr("The site has a submit filter (%1), which refuses jobs with “Unspecified error” unless it "
                            "sets another error. Only the controller's log shows whether the filter has refused a job.")
                         .arg(settings.quoted("JobSubmitPlugins")));
    const QList<LogLine> lines = host.daemons.value(0).log.sinceLastStart().since(host.now.addSecs(-recently)).lines;
    QMap<QString, Refusals> byMessage;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString message = refusal.match(lines[index].message).captured(1);
        if (message.isEmpty())
            continue;
        Refusals& refusals = byMessage[message];
        refusals = {message, refusals.count + 1};
        for (const LogLine& before : lines.mid(index - 2, 2)) {
            if (before.time == lines[index].time && !before.message.startsWith("_slurm_rpc"))
                refusals.context << before.message;
        }
    }
    if (std::ranges::any_of(byMessage, [](const Refusals& one) { return one.message.startsWith("Invalid account"); }))
        std::ignore = facts.get(limitText);
    return byMessage.values();
}

constexpr Fact<QList<Refusals>> refusedSubmissions{{"refused-submissions", Cost::Cheap}, readRefusals};

RefusalCause causeOfInvalidAccount(const Refusals& refusals, const FactSet& facts)
{
    static const QRegularExpression request(R"(for user (\d+), account '([^']*)', and partition '([^']*)')");
    const auto asked = request.match(refusals.context.join('\n'));
    const QString* associations = facts.find(limitText);
    if (!asked.hasMatch() || !associations || !facts[fact::poll].blindSpot.isEmpty())
        return {};
    const QString setting = facts[effectiveSettings].quoted("AccountingStorageEnforce");
    if (associations->contains(QRegularExpression(R"(UserName=\S+\()" + asked.captured(1) + R"(\))")))
        return {Tr::tr("The user with uid %1 has no association with the account %2 and the partition %3, and %4 "
                       "requires one.")
                    .arg(asked.captured(1),
                         asked.captured(2) == "(null)" ? Tr::tr("(the user's default)") : asked.captured(2),
                         asked.captured(3), setting),
                Tr::tr("The user can name another account or partition, or an administrator can add the association "
                       "with sacctmgr.")};
    if (associations->contains("(4294967294)"))
        return {
            Tr::tr("The controller has no association for uid %1. It also has users whose uid it could not look up "
                   "when it first loaded them.")
                .arg(asked.captured(1)),
            Tr::tr(
                "If the user is in sacctmgr already, restart slurmctld. Otherwise add them with “sacctmgr add user”."),
            true};
    return {Tr::tr("The user with uid %1 is in no account, and %2 requires one.").arg(asked.captured(1), setting),
            Tr::tr("Add the user with “sacctmgr add user NAME account=ACCOUNT”."), true};
}

RefusalCause causeOfMisfit(const Snapshot& lists)
{
    Node largest;
    for (const Node& node : lists.nodes)
        largest = {.cores = std::max(largest.cores, node.cores),
                   .memory = std::max(largest.memory, node.memory),
                   .gpus = std::max(largest.gpus, node.gpus)};
    if (largest.memory.count == 1)
        return {Tr::tr("No node has RealMemory in slurm.conf, so no request for memory can be met."),
                Tr::tr("Add RealMemory to the nodes' lines."), true};
    return {Tr::tr("The most that slurm.conf gives a node is %1, %L2 MiB of memory and %3.")
                .arg(coreCount(largest.cores))
                .arg(largest.memory.count)
                .arg(gpuCount(largest.gpus)),
            Tr::tr("The jobs must ask for less, unless the nodes have more than their lines say.")};
}

RefusalCause causeOf(const Refusals& refusals, const FactSet& facts)
{
    const Settings& settings = facts[effectiveSettings];
    const Snapshot& lists = facts[fact::poll];
    const auto is = [&](const char* start) { return refusals.message.startsWith(start, Qt::CaseInsensitive); };
    if (is("Invalid account"))
        return causeOfInvalidAccount(refusals, facts);
    if (is("Requested node configuration") || is("Memory specification") || is("CPU count") || is("More processors"))
        return causeOfMisfit(lists);
    if (is("No partition specified") && std::ranges::none_of(lists.queues, &Queue::isDefault))
        return {Tr::tr("No partition is the default, so every job must name one."),
                Tr::tr("Give one partition Default=YES in slurm.conf.")};
    if (is("Invalid generic resource") && settings["GresTypes"].isEmpty())
        return {Tr::tr("slurm.conf has no GresTypes, so no GPU or other device can be asked for."),
                Tr::tr("Add GresTypes=gpu, and Gres= to the nodes' lines. Then restart the daemons."), true};
    if (is("Invalid generic resource"))
        return {Tr::tr("The jobs named a resource or type that no node's line has. slurm.conf has %1.")
                    .arg(settings.quoted("GresTypes"))};
    if (is("Invalid job array"))
        return {Tr::tr("An array's highest index must be below %1.").arg(settings.quoted("MaxArraySize")),
                Tr::tr("The owner can use lower indexes, or an administrator can raise MaxArraySize.")};
    if (is("Invalid qos"))
        return {
            Tr::tr("The jobs named a QOS that does not exist, or that their association or partition does not allow."),
            Tr::tr("To see which QOS each user may use, run “sacctmgr show assoc format=user,account,qos”.")};
    if (is("User's group not permitted"))
        return {
            Tr::tr(
                "The partition's AllowGroups shuts the user out. The controller learns of new members only every %1.")
                .arg(formatDuration(Seconds(settings.number("GroupUpdateTime")))),
            Tr::tr("Check “id USER” on the controller's host. “scontrol reconfigure” makes it read the groups now.")};
    if (is("Job violates accounting"))
        return {Tr::tr("A limit of the jobs' QOS or association, such as MaxSubmitJobs, makes Slurm refuse them when "
                       "they are submitted.")};
    if (is("Access/permission denied") && !settings["JobSubmitPlugins"].isEmpty())
        return {Tr::tr("The site's submit filter (%1) may have refused these jobs. RootOnly or AllocNodes on a "
                       "partition can also deny access.")
                    .arg(settings.quoted("JobSubmitPlugins")),
                Tr::tr("Look at the filter's message to the user, and at the partition's settings.")};
    if (is("Unspecified error") && !settings["JobSubmitPlugins"].isEmpty())
        return {Tr::tr("This error means that the site's submit filter refused a job (%1).")
                    .arg(settings.quoted("JobSubmitPlugins")),
                Tr::tr("Its message to the user, or job_submit.lua beside slurm.conf, says which rule the job broke.")};
    return {};
}

QList<Finding> findRefusals(const FactSet& facts)
{
    QList<Finding> findings;
    for (const Refusals& refusals : facts[refusedSubmissions]) {
        const RefusalCause cause = causeOf(refusals, facts);
        Finding finding{
            .severity = cause.isOfCluster ? Severity::Warning : Severity::Info,
            .summary = (Tr::tr("In the last hour, %Ln submission(s) were refused with “%1”.", nullptr, refusals.count)
                            .arg(refusals.message) +
                        ' ' + cause.sentence)
                           .trimmed(),
            .subjects = {refusals.message},
            .advice = cause.advice,
            .figures = {{"submissions", refusals.count}}};
        for (const QString& line : refusals.context)
            finding.evidence << Tr::tr("%1 logged: %2").arg("slurmctld", line);
        findings << finding;
    }
    return findings;
}

bool isForLackOfDisk(const Finding& refusals, const Finding& disk)
{
    return disk.severity == Severity::Error && refusals.subjects.value(0).startsWith("I/O error");
}

bool isForFullTable(const Finding& refusals, const Finding&)
{
    return refusals.subjects.value(0).contains("temporarily");
}

} // namespace

Rule refusalRule()
{
    return {.id = {"jobs.refused"},
            .description = Tr::tr("The controller has lately refused submissions"),
            .needs = {fact::poll, effectiveSettings, refusedSubmissions},
            .symptomOf = {{rule::serverDisk, isForLackOfDisk}, {{"controller.job-table"}, isForFullTable}},
            .check = findRefusals,
            .costsCores = false};
}

} // namespace deck::slurm
