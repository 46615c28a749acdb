#include "base/HostList.h"
#include "diagnosis/WaitingJobs.h"
#include "diagnosis/rules/Rules.h"

namespace deck {
namespace {

/// One finding for each cause of this rule, worded for the first job that has it. `kindOf` tells causes apart.
QList<Finding> gatherCauses(const FactSet& facts, const RuleId& why, QString (*kindOf)(const Finding&))
{
    QMap<QString, Finding> byKind;
    for (const WaitingJobs& waiting : facts[fact::waitingJobs]) {
        const auto cause = std::ranges::find(waiting.causes, why, &Finding::rule);
        if (cause == waiting.causes.end() || waiting.causes.first().severity == Severity::Error)
            continue;
        const QString kind = kindOf(*cause);
        if (!byKind.contains(kind))
            byKind[kind] = {.severity = cause->severity,
                            .summary = cause->summary,
                            .evidence = cause->evidence,
                            .advice = cause->advice,
                            .next = {Tool::Why, {waiting.ids.first()}},
                            .coresAffected = static_cast<int>(cause->figures.value("idle_cores")),
                            .figures = cause->figures,
                            .remedies = cause->remedies};
        Finding& finding = byKind[kind];
        finding.subjects += without(waiting.ids, finding.subjects);
        finding.jobsAffected += waiting.taskCount;
    }
    for (Finding& finding : byKind) {
        finding.figures["waiting_tasks"] = finding.jobsAffected;
        if (finding.jobsAffected > 1)
            finding.evidence << Tr::tr("In all, %L1 jobs or tasks wait for this reason.").arg(finding.jobsAffected);
    }
    return byKind.values();
}

Rule ruleOfCause(const RuleId& id, const QString& description, const RuleId& why, QString (*kindOf)(const Finding&))
{
    return {.id = id,
            .description = description,
            .needs = {fact::waitingJobs},
            .check = [why, kindOf](const FactSet& facts) { return gatherCauses(facts, why, kindOf); },
            .costsCores = false};
}

} // namespace

QList<Rule> sharedCauseRules()
{
    const auto byAdvice = [](const Finding& cause) { return cause.advice; };
    // It quotes the licence's setting, or else names its holders.
    const auto byEvidence = [](const Finding& cause) { return cause.evidence.value(0, cause.summary); };
    return {ruleOfCause({"cluster.default-memory"},
                        Tr::tr("Cores are idle because jobs without a memory request get all of a node's memory"),
                        rule::whyDefaultMemory, byAdvice),
            ruleOfCause({"cluster.held-by-few"},
                        Tr::tr("A few users occupy the nodes with long jobs, and there is no limit per user"),
                        rule::whyHeldByFew, byAdvice),
            ruleOfCause({"jobs.wait-for-licence"}, Tr::tr("Jobs wait because all licences of one kind are in use"),
                        rule::whyLicence, byEvidence)};
}

} // namespace deck
