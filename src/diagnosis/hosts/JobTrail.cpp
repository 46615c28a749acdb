#include "diagnosis/hosts/JobTrail.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/ended/Endings.h"
#include "diagnosis/hosts/Examinations.h"
#include "diagnosis/hosts/LogReading.h"
#include "facts/Facts.h"
#include "facts/JobFacts.h"

namespace deck::hosts {
namespace {

constexpr qsizetype mostNodesOfAJob = 2;

/// What is wrong with a node today explains a job's end only if the node went out of service then.
bool wentOutWith(const Node& node, const Finding& cause, const QDateTime& end)
{
    const qint64 apart = std::abs(end.secsTo(node.reasonTime));
    if (!end.isValid() || !node.reasonTime.isValid())
        return false;
    return cause.rule == ruleOf(Ending::NodeFailure) ? apart <= Seconds(10min).count()
                                                     : node.responding && apart <= Seconds(1min).count();
}

/// The nodes that a cause rests on, if their state calls for a look.
QList<Node> suspectsOf(const Finding& cause, const WhyAnswer& answer, FactSet& facts)
{
    const bool holdsTheJob =
        cause.rule == rule::whyRunning || cause.rule == rule::jobsStuck || cause.rule == rule::jobsOrphaned;
    const bool hasFailed = cause.rule == ruleOf(Ending::NodeFailure) || cause.rule == ruleOf(Ending::LaunchFailed);
    if (cause.severity == Severity::Info && !holdsTheJob)
        return {};
    const QStringList names = holdsTheJob || hasFailed ? hostsNamedBy(answer.job.nodes) : cause.subjects;
    const QSet<QString> named(names.begin(), names.end());
    const QList<Node>& nodes = facts[fact::poll].nodes;
    const auto isCompleting = [&](const Node& node) { return node.completing && named.contains(node.name); };
    const QSet<QString> slow =
        !hasFailed && std::ranges::any_of(nodes, isCompleting) ? nodesOfSlowTransitions(facts) : QSet<QString>();
    const auto callsForALook = [&](const Node& node) {
        if (hasFailed)
            return isSuspect(node, facts.traits()) && wentOutWith(node, cause, answer.ended);
        return isSuspect(node, facts.traits()) || (node.starting && holdsTheJob) ||
               (node.completing && slow.contains(node.name));
    };
    QList<Node> suspects;
    for (const Node& node : nodes) {
        if (suspects.size() < mostNodesOfAJob && named.contains(node.name) && callsForALook(node))
            suspects << node;
    }
    return suspects;
}

void addVerdicts(FactSet& facts, Finding& cause, const QList<Node>& suspects, QMap<QString, Verdict>& verdicts)
{
    for (const Node& node : suspects) {
        if (!verdicts.contains(node.name))
            verdicts[node.name] = facts.get(fact::verdictOnNode, node).value_or(Verdict{Verdict::Outcome::Unknown});
    }
    for (const NodeGroup& group : groupByVerdict(suspects, verdicts))
        addVerdictOnNodes(cause, group);
}

bool isEndedByDaemons(const Finding& cause)
{
    static const QList<RuleId> rules{ruleOf(Ending::LaunchFailed), ruleOf(Ending::NodeFailure),
                                     ruleOf(Ending::OtherLimit),   ruleOf(Ending::Cancelled),
                                     ruleOf(Ending::Failed),       ruleOf(Ending::Requeued),
                                     ruleOf(Ending::Unknown),      rule::whyOf(Cause::LaunchFailed),
                                     rule::whyOf(Cause::Other),    rule::whyOf(Cause::Requeued)};
    return rules.contains(cause.rule);
}

/// Where the job ran last, or was meant to.
QString firstNodeOf(FactSet& facts, const Job& job)
{
    if (!job.isWaiting())
        return hostsNamedBy(job.nodes).value(0);
    const QList<EndedRun> runs = facts.get(fact::runsOfJob, job.id).value_or(QList<EndedRun>());
    return runs.isEmpty() ? QString() : hostsNamedBy(runs.last().job.nodes).value(0);
}

void addLogs(FactSet& facts, Finding& cause, const Job& job)
{
    static const QRegularExpression notable(R"(error|fatal|fail|kill|exceed|requeu|delet|\|[EWC]\|)",
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype mostGroups = 3;
    const Result<QList<LogExcerpt>> excerpts =
        facts.get(fact::logsAbout, {.job = job.id, .node = firstNodeOf(facts, job), .isRecorded = true});
    std::optional<KnownLine> explanation;
    for (LogExcerpt& excerpt : excerpts.value_or(QList<LogExcerpt>())) {
        DaemonLog& log = excerpt.log;
        if (!log.obstacle.isEmpty())
            facts.addGap(log.obstacle);
        // Ids wrap around. The margin is for a node's clock, and for a job that was requeued and so submitted anew.
        log.lines.removeIf([&](const LogLine& line) {
            const std::optional<KnownLine> known = log.recognise(line);
            const bool isNotable = known ? known->weight != KnownLine::Weight::Noise : line.message.contains(notable);
            return line.time < job.submitted.addSecs(-3600) || !isNotable;
        });
        const QList<LogGroup> groups = log.groups();
        for (const LogGroup& group : lastOf(groups, mostGroups))
            cause.evidence << Tr::tr("%1 on %2 logged: %3").arg(log.daemon, excerpt.host, group.text());
        // The node's log comes last, and knows more.
        if (const std::optional<LogGroup> fault = log.latestFault())
            explanation = fault->known;
    }
    if (explanation) {
        cause.summary += ' ' + explanation->meaning;
        if (!explanation->advice.isEmpty())
            cause.advice = explanation->advice;
    }
}

} // namespace

void addWhatHostsShow(FactSet& facts, WhyAnswer& answer)
{
    QMap<QString, Verdict> verdicts;
    for (Finding& cause : answer.causes) {
        // What the hosts show is for an administrator.
        cause.forOwner = cause.reply();
        addVerdicts(facts, cause, suspectsOf(cause, answer, facts), verdicts);
    }
    if (const auto ended = std::ranges::find_if(answer.causes, isEndedByDaemons); ended != answer.causes.end())
        addLogs(facts, *ended, answer.job);
    answer.gaps += without(facts.gaps(), answer.gaps);
}

} // namespace deck::hosts
