#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/WaitingJobs.h"
#include "diagnosis/hosts/Examinations.h"
#include "diagnosis/rules/NodeRules.h"
#include "diagnosis/rules/Rules.h"
#include "facts/Facts.h"

namespace deck {
namespace {

using hosts::Verdict;

constexpr Seconds forgottenAfter = 7 * 24h;

QString adviceOnSilence()
{
    return Tr::tr("Check the node's power and network, and that the scheduler's daemon runs on it.");
}

/// What nodes with one fault have in common of their reasons.
QString commonReason(const Node& node, const Traits& traits)
{
    if (node.down && std::ranges::any_of(node.instances, &QueueInstance::isUnreachable))
        return Tr::tr("unreachable");
    if (const QString check = healthCheckIn(node.reason); !check.isEmpty())
        return check;
    const std::optional<KnownReason> known = hosts::knownReasonOf(node.reason, traits);
    return known && known->namesTheFault ? known->start : node.reason;
}

/// Empty unless the scheduler or a health checker gave the reason.
QString adviceOnReason(const QString& reason, const Traits& traits)
{
    if (!healthCheckIn(reason).isEmpty())
        return Tr::tr(
            "A health check failed there. Fix the problem that it reports. Most health checkers then bring the node "
            "online by themselves. If you bring the node online before the fix, they drain it again.");
    const std::optional<KnownReason> known = hosts::knownReasonOf(reason, traits);
    if (!known)
        return {};
    return known->advice.isEmpty() ? adviceOnSilence() : known->advice;
}

QString outageDetails(const Node& node, Seconds age)
{
    QStringList details{node.reason.isEmpty() ? node.schedulerState : node.reason};
    if (node.reasonTime.isValid())
        details << Tr::tr("for %1").arg(formatDuration(age));
    if (!node.reasonAuthor.isEmpty())
        details << Tr::tr("set by %1").arg(node.reasonAuthor);
    return Tr::tr("%1: %2").arg(node.name, details.join(", "));
}

void addVerdict(Finding& finding, const hosts::NodeGroup& group)
{
    const Verdict& verdict = group.verdict;
    finding.summary = (finding.summary + ' ' + group.causeText()).trimmed();
    finding.evidence = verdict.evidence + finding.evidence;
    if (verdict.outcome == Verdict::Outcome::Unknown)
        finding.advice = (finding.advice + ' ' + verdict.advice).trimmed();
    else
        finding.advice = verdict.advice;
    finding.remedies = verdict.remediesOn(namesOf(group.nodes));
    if (!group.examined.isEmpty())
        finding.figures["nodes_examined"] = static_cast<double>(group.examined.size());
}

Finding outageFinding(const QString& reason, const hosts::NodeGroup& group, const FactSet& facts)
{
    const Node& first = group.nodes.first();
    Finding finding{.subjects = namesOf(group.nodes), .advice = adviceOnReason(first.reason, facts.traits())};
    Seconds longest{};
    for (const Node& node : group.nodes) {
        const Seconds age(node.reasonTime.secsTo(facts.now()));
        longest = std::max(longest, age);
        finding.evidence << outageDetails(node, age);
    }
    finding.figures = {{"nodes", group.nodes.size()}, {"longest_seconds", longest.count()}};
    finding.jobsAffected = jobsWaitingFor(facts, finding.subjects);
    finding.summary = (first.down ? Tr::tr("%1 down (%2): %3.") : Tr::tr("%1 offline (%2): %3."))
                          .arg(nodeCount(group.nodes.size()), reason.isEmpty() ? Tr::tr("no reason given") : reason,
                               briefList(finding.subjects));

    if (!finding.advice.isEmpty() || first.down || first.isInvalid)
        finding.severity = Severity::Error;
    else if (longest > forgottenAfter || finding.jobsAffected > 0)
        finding.severity = Severity::Warning;
    if (finding.advice.isEmpty())
        finding.advice =
            first.down && (!first.responding || first.reason.isEmpty() || !first.isHeldDown())
                ? adviceOnSilence()
                : Tr::tr(
                      "Somebody took these nodes out of service. Bring them online if the reason no longer applies.");
    addVerdict(finding, group);

    const bool wouldFailAgain =
        group.verdict.outcome == Verdict::Outcome::Faulty || first.isInvalid || !healthCheckIn(first.reason).isEmpty();
    if ((!first.down || first.isHeldDown()) && !wouldFailAgain)
        finding.next = {Tool::Online, finding.subjects};
    return finding;
}

QList<Finding> nodesOutOfService(const FactSet& facts)
{
    QMap<std::pair<bool, QString>, QList<Node>> byReason;
    for (const Node& node : facts[fact::poll].nodes) {
        // Alarms have a rule of their own.
        if (node.down || (node.offline && !node.isOfflineByDesign && !hasAlarm(node)))
            byReason[{node.down, commonReason(node, facts.traits())}] << node;
    }
    QList<Finding> findings;
    for (const auto& [key, nodes] : byReason.asKeyValueRange()) {
        for (const hosts::NodeGroup& group : hosts::groupByVerdict(nodes, facts))
            findings << outageFinding(key.second, group, facts);
    }
    return findings;
}

QList<Finding> silentNodes(const FactSet& facts)
{
    QList<Node> silent;
    std::ranges::copy_if(facts[fact::poll].nodes, std::back_inserter(silent), &Node::hasGoneSilent);
    QList<Finding> findings;
    for (const hosts::NodeGroup& group : hosts::groupByVerdict(silent, facts)) {
        Finding finding{.severity =
                            group.verdict.outcome == Verdict::Outcome::Faulty ? Severity::Error : Severity::Warning,
                        .subjects = namesOf(group.nodes),
                        .advice = adviceOnSilence(),
                        .figures = {{"nodes", group.nodes.size()}}};
        for (const Node& node : group.nodes)
            finding.evidence << Tr::tr("%1: %2").arg(node.name, node.schedulerState);
        finding.summary = Tr::tr("%1 not responding, and not yet marked as down: %2. No job starts there.")
                              .arg(nodeCount(group.nodes.size()), briefList(finding.subjects));
        finding.jobsAffected = jobsWaitingFor(facts, finding.subjects);
        addVerdict(finding, group);
        findings << finding;
    }
    return findings;
}

bool coversAllSubjects(const Finding& symptom, const Finding& cause)
{
    return without(symptom.subjects, cause.subjects).isEmpty();
}

bool isDrainFor(const Finding& outage, const Finding& cause)
{
    return outage.severity != Severity::Error && coversAllSubjects(outage, cause);
}

} // namespace

QList<Rule> outageRules()
{
    return {{.id = rule::outOfService,
             .description = Tr::tr("Nodes are offline or down"),
             .needs = {fact::poll},
             .helps = {fact::verdictsOnNodes, fact::waitingJobs},
             .symptomOf = {{rule::powerSavingFailed, coversAllSubjects},
                           {rule::swallowsJobs, isDrainFor},
                           {rule::commonToFailures, isDrainFor},
                           {rule::interrupted, coversAllSubjects},
                           {rule::due, coversAllSubjects},
                           {rule::foreign, coversAllSubjects}},
             .check = nodesOutOfService},
            {.id = rule::notResponding,
             .description = Tr::tr("Nodes do not answer, and are not marked as down yet"),
             .needs = {fact::poll},
             .helps = {fact::verdictsOnNodes, fact::waitingJobs},
             .check = silentNodes}};
}

} // namespace deck
