#include "backends/slurm/SlurmJobLimits.h"

#include "backends/slurm/SlurmNeeds.h"
#include "base/HostList.h"
#include "diagnosis/RuleIds.h"
#include "schedulers/limits/Gate.h"

#include <QRegularExpression>
#include <cmath>

namespace deck::slurm {
namespace {

using Amounts = QHash<QString, double>;

/// What the job would add to each thing that can be limited.
Amounts amountsOf(const LimitedJob& limited)
{
    const Job& job = limited.job;
    const Record& details = limited.details;
    Amounts amounts{{"jobs", 1}, {"minutes", static_cast<double>(job.timeLimit.value_or(0s) / 1min)}};
    const QStringList requested = details.list(details[u"ReqTRES"].isEmpty() ? u"TRES" : u"ReqTRES");
    for (const QString& pair : requested)
        amounts[pair.section('=', 0, 0)] = amountFrom(pair.section('=', 1));
    // Slurm leaves these at 1 for a job that names only its tasks.
    amounts["node"] = std::max<double>(amounts["node"], job.nodeCount);
    if (limited.wantsWholeNodes)
        amounts["cpu"] = std::max(amounts["cpu"], amounts["node"] * limited.nodeSizes.least);
    return amounts;
}

Shortage::Scope scopeOf(const QString& name, const LimitBlock& block)
{
    if (name.endsWith("PJ"))
        return Shortage::Scope::Job;
    if (name.endsWith("PN"))
        return Shortage::Scope::Node;
    if (!block.user.isEmpty())
        return Shortage::Scope::User;
    return name.endsWith("PA") ? Shortage::Scope::Account : Shortage::Scope::All;
}

void setUnit(Shortage& figures, const QString& resource, bool isOverTime)
{
    using Unit = Shortage::Unit;
    static const QHash<QString, Unit> units{{"jobs", Unit::Jobs},     {"cpu", Unit::Cpus},   {"node", Unit::Nodes},
                                            {"gres/gpu", Unit::Gpus}, {"mem", Unit::Memory}, {"minutes", Unit::Time}};
    const QString plain = resource.section('/', -1);
    figures.unit = isOverTime ? Unit::Other : units.value(resource, Unit::Other);
    figures.resource =
        isOverTime ? Tr::tr("%1-minutes").arg(plain.size() == 3 && plain != "mem" ? plain.toUpper() : plain) : plain;
    if (figures.unit == Unit::Time) {
        figures.allowed *= 60;
        figures.wanted *= 60;
        figures.inUse *= 60;
    }
}

std::optional<LimitKey> keyNamedInController(const QString& name)
{
    static const QList<LimitKey> keys = limitKeys();
    const auto key = std::ranges::find(keys, name, &LimitKey::inController);
    return key == keys.end() ? std::nullopt : std::optional(*key);
}

/// The match has the resource, the limit and its use.
JobLimit limitFrom(const LimitBlock& block, const QString& name, const QRegularExpressionMatch& match,
                   const Amounts& amounts)
{
    JobLimit limit{.block = block, .name = name, .resource = match.captured(1)};
    if (!name.contains("TRES"))
        limit.resource = name.contains("Jobs") ? "jobs" : "minutes";
    const bool isOverTime = name.contains("Mins");
    const std::optional<LimitKey> key = keyNamedInController(name);
    Shortage& figures = limit.figures;
    figures = {.scope = scopeOf(name, block),
               .source = block.isAssociation() ? Tr::tr("account “%1”").arg(block.account)
                                               : Tr::tr("QOS “%1”").arg(block.qos),
               .setting = Tr::tr("%1 of %2")
                              .arg((key ? key->name : name) + '=' + match.captured().section('(', 0, 0).remove(','),
                                   block.owner().title()),
               .allowed = match.capturedView(2).toDouble(),
               .wanted = amounts.value(limit.resource) * (isOverTime ? amounts["minutes"] : 1) /
                         (name.endsWith("PN") ? std::max(amounts["node"], 1.0) : 1),
               .inUse = match.capturedView(3).toDouble()};
    if (name.startsWith("Min"))
        figures.kind = Shortage::Kind::Minimum;
    if (name == "GrpTRESMins" || name == "GrpWall")
        figures.kind = Shortage::Kind::Budget;
    if (name.contains("RunMins"))
        figures.note =
            Tr::tr("This limit counts the time that running jobs have left, so shorter time limits let more jobs run.");
    setUnit(figures, limit.resource, isOverTime);
    return limit;
}

/// Most words have "N" for each limit, and this tells so faster than a regular expression.
bool hasNumber(const QString& word)
{
    return std::ranges::adjacent_find(word, [](QChar one, QChar next) { return one == '=' && next.isDigit(); }) !=
           word.end();
}

QList<JobLimit> limitsIn(const LimitBlock& block, const Amounts& amounts)
{
    static const QRegularExpression known(R"(^(?:Grp|Max|Min)(?:Jobs|Wall|TRES|TRESMins|TRESRunMins)(?:P[JUAN])?$)");
    static const QRegularExpression value(R"((?:([\w/:.-]+)=)?(?<![\w.(])(\d+)(?:\(([\d.]+)\))?(?:,|$))");
    QList<JobLimit> limits;
    for (const QString& word : block.words) {
        if (!hasNumber(word))
            continue;
        const QString name = word.section('=', 0, 0);
        if (!known.match(name).hasMatch())
            continue;
        for (const auto& match : value.globalMatch(word.section('=', 1)))
            limits << limitFrom(block, name, match, amounts);
    }
    return limits;
}

void addOtherParts(JobLimit& limit, const QList<Job>& parts)
{
    if (!limit.addsUp())
        return;
    for (const Job& part : parts) {
        if (limit.figures.unit == Shortage::Unit::Jobs)
            ++limit.figures.wanted;
        else if (limit.figures.unit == Shortage::Unit::Cpus)
            limit.figures.wanted += part.cores;
        else if (limit.figures.unit == Shortage::Unit::Memory)
            limit.figures.wanted += static_cast<double>(part.spec->memory.value_or(Mebibytes()).count);
    }
}

/// A heterogeneous job is checked by its request, and any other by what it is given.
bool isCounted(const JobLimit& limit, const LimitedJob& limited)
{
    return limit.resource != "mem" || limited.countsMemory || !limited.otherParts.isEmpty() ||
           limited.job.reason.contains("Mem");
}

std::optional<JobLimit::Sharing> sharingOfNodes(const JobLimit& limit, const LimitedJob& limited)
{
    static const QRegularExpression ofNodes("Node(?:Limit|Per)");
    const Job& job = limited.job;
    const Shortage& figures = limit.figures;
    const double size = limited.nodeSizes.most;
    const bool fillsNodes = limited.wantsWholeNodes || job.cores >= job.nodeCount * size;
    if (figures.unit != Shortage::Unit::Nodes || !limit.addsUp() || figures.isForGood() || fillsNodes)
        return std::nullopt;
    const double wanted = job.cores / size;
    if (job.reason.contains(ofNodes))
        return JobLimit::Sharing{figures.inUse, wanted};
    const QList<Node> counted = limited.countedNodes(limit);
    // The nodes of jobs that this account cannot see may have room.
    double free = std::max(figures.inUse - static_cast<double>(counted.size()), 0.0);
    for (const Node& node : counted) {
        if (!intersection(node.queues, job.queues()).isEmpty())
            free += (node.cores - node.coresInUse) / size;
    }
    // A job that fits into the counted nodes adds none, and starts even if they are over the limit.
    return JobLimit::Sharing{(free >= wanted ? std::min(figures.inUse, figures.allowed) : figures.inUse) - free,
                             wanted};
}

/// Of a reason such as "QOSMaxCpuPerUserLimit", as JobLimit::resource starts.
QString resourceInReason(const QString& reason)
{
    static const QList<std::pair<QString, QString>> words{
        {"cpu", "cpu"},          {"mem", "mem"},      {"gres", "gres/"}, {"billing", "billing"},
        {"license", "license/"}, {"wall", "minutes"}, {"node", "node"},  {"job", "jobs"}};
    for (const auto& [word, resource] : words) {
        if (reason.contains(word, Qt::CaseInsensitive))
            return resource;
    }
    return {};
}

} // namespace

bool JobLimit::addsUp() const
{
    return figures.kind == Shortage::Kind::Limit && figures.scope != Shortage::Scope::Job &&
           figures.scope != Shortage::Scope::Node;
}

bool JobLimit::stopsJob(bool isSafe) const
{
    if (figures.kind == Shortage::Kind::Minimum)
        return figures.wanted < figures.allowed;
    if (figures.wanted <= 0)
        return false;
    if (sharing && sharing->inUse < figures.inUse)
        return sharing->inUse + sharing->wanted > figures.allowed + limits::rounding;
    if (figures.kind != Shortage::Kind::Budget)
        return figures.inUse + figures.wanted > figures.allowed;
    const double promised = block.useOf("GrpTRESRunMins", resource).value_or(0);
    return figures.inUse >= figures.allowed || (isSafe && figures.inUse + promised + figures.wanted > figures.allowed);
}

QList<Remedy> JobLimit::remedies() const
{
    const std::optional<LimitKey> key = keyNamedInController(name);
    if (!key || figures.kind != Shortage::Kind::Limit)
        return {};
    const double needed = std::ceil((figures.inUse + figures.wanted) / (figures.unit == Shortage::Unit::Time ? 60 : 1));
    const Raise raise{key->name, key->type == LimitKey::Type::Resources ? resource + "=%1" : "%1", qRound64(needed)};
    Remedy remedy = Remedy::raising(Remedy::Action::EditLimits, block.owner().target(), raise);
    if (!addsUp())
        remedy.raise.reset();
    return {remedy};
}

std::optional<int> JobLimit::runningJobs() const
{
    const std::optional<double> count = block.useOf("(?:GrpJobs|MaxJobsP[UA])");
    return count ? std::optional(static_cast<int>(*count)) : std::nullopt;
}

QList<JobLimit> limitsOfJob(const LimitedJob& limited, const Associations& associations)
{
    const Job& job = limited.job;
    const Record& details = limited.details;
    const QStringList& qosNames = limited.qosNames;
    static const QRegularExpression perJobOrUser("P[JU]$");
    const QStringList accounts = associations.lineageOf(job.account);
    const QString uid = details.text(u"UserId").section('(', 1).remove(')');
    const auto isAbove = [&](const LimitBlock& block) { return block.isAssociation() && block.user.isEmpty(); };
    const auto applies = [&](const LimitBlock& block) {
        if (isAbove(block))
            return accounts.contains(block.account);
        return (block.user.isEmpty() || block.user == job.user || block.user == uid) &&
               (block.account.isEmpty() || block.account == job.account) &&
               (block.partition.isEmpty() || block.partition == job.queue) &&
               (block.isAssociation() || qosNames.contains(block.qos));
    };
    QList<LimitBlock> blocks;
    std::ranges::copy_if(associations.blocks, std::back_inserter(blocks), applies);

    // Of each limit only the first that is set applies: the partition's QOS, then the job's, then the associations.
    const auto rankOf = [&](const LimitBlock& block) {
        return block.isAssociation() ? -1 : qosNames.indexOf(block.qos);
    };
    std::ranges::stable_sort(blocks, std::greater(), rankOf);
    const Amounts amounts = amountsOf(limited);
    QHash<QString, qsizetype> ranks;
    QList<JobLimit> limits;
    for (const LimitBlock& block : std::as_const(blocks)) {
        for (JobLimit limit : limitsIn(block, amounts)) {
            // An account's limits on one job have been handed down to its users.
            if (isAbove(block) && !limit.name.startsWith("Grp"))
                continue;
            const QString key = QString(limit.name).remove(perJobOrUser) + limit.resource;
            ranks.insert(key, ranks.value(key, rankOf(block)));
            addOtherParts(limit, limited.otherParts);
            if (limited.wantsWholeNodes && limit.figures.unit == Shortage::Unit::Cpus)
                limit.figures.note = Tr::tr("The job takes whole nodes, so all their CPUs count.");
            limit.sharing = sharingOfNodes(limit, limited);
            if (ranks[key] == rankOf(block) && isCounted(limit, limited))
                limits << limit;
        }
    }
    return limits;
}

CoresOfNodes nodeSizesFor(const Job& job, const QList<Node>& nodes)
{
    const QStringList partitions = job.queues();
    CoresOfNodes sizes;
    for (const Node& node : nodes) {
        if (std::ranges::any_of(partitions, [&](const QString& name) { return node.queues.contains(name); }))
            sizes = {.least = sizes.most == 0 ? node.cores : std::min(sizes.least, node.cores),
                     .most = std::max(sizes.most, node.cores)};
    }
    return sizes;
}

QList<Node> nodesOfJobs(const QList<const Job*>& jobs, const QList<Node>& nodes)
{
    QSet<QString> names;
    for (const Job* job : jobs) {
        for (const QString& name : hostsNamedBy(job->nodes))
            names << name;
    }
    QList<Node> used;
    if (!names.isEmpty())
        std::ranges::copy_if(nodes, std::back_inserter(used),
                             [&](const Node& node) { return names.contains(node.name); });
    return used;
}

QList<Job> otherPartsOf(const Job& job, const QList<Job>& jobs)
{
    QList<Job> parts;
    if (job.id.text.contains('+'))
        std::ranges::copy_if(jobs, std::back_inserter(parts), [&, start = job.whole().text + '+'](const Job& other) {
            return other.id != job.id && other.id.text.startsWith(start);
        });
    return parts;
}

std::optional<Finding> limitNamedByReason(const Job& job, QList<JobLimit> limits)
{
    static const QRegularExpression ofLimit(R"(^(?:(?:QOS|Assoc)(?:Max|Grp|Min|\w+Limit$)|Max\w+PerAccount))");
    if (!ofLimit.match(job.reason).hasMatch())
        return std::nullopt;
    limits.removeIf([&](const JobLimit& limit) {
        return limit.block.isAssociation() != job.reason.startsWith("Assoc") ||
               !limit.resource.startsWith(resourceInReason(job.reason)) ||
               limit.name.startsWith("Grp") != job.reason.contains("Grp") ||
               limit.name.contains("Mins") != job.reason.contains("Minutes");
    });
    Finding cause{
        .rule = rule::whyLimit,
        .summary = Tr::tr("Slurm holds job %1 back for a limit: %2.").arg(job.id.text, job.reason),
        .advice = Tr::tr("No such limit is shown to this account, or it has just been lifted. “sacctmgr show qos” and "
                         "“sacctmgr show assoc” list the limits."),
        .forOwner = Tr::tr("Job %1 has reached a limit that the cluster sets on your jobs. If it still waits when "
                           "your running jobs have ended, please ask an administrator.")
                        .arg(job.id.text)};
    for (const JobLimit& limit : std::as_const(limits)) {
        cause.evidence << Tr::tr("The setting is %1.").arg(limit.figures.setting);
        cause.advice =
            Tr::tr("The request itself is within that limit. But Slurm counts what the job would be given, such as "
                   "whole cores, whole nodes or all of a node's memory, and that amount may be over the limit.");
    }
    return cause;
}

bool limitsAnyUser(const Associations& associations)
{
    static const QRegularExpression set(R"(^(?:Grp|Max)(?:Jobs|TRES|TRESRunMins)(?:P[UA])?=(?:.*=)?\d)");
    return std::ranges::any_of(associations.blocks, [](const LimitBlock& block) {
        return !block.user.isEmpty() && !block.words.filter(set).isEmpty();
    });
}

} // namespace deck::slurm
