#include "diagnosis/Runner.h"

#include "base/HostList.h"
#include "diagnosis/rules/Rules.h"
#include <future>

namespace deck {
namespace {

const Rule& ruleOf(const QList<Rule>& rules, const Finding& finding)
{
    return *std::ranges::find(rules, finding.rule, &Rule::id);
}

/// The first need that fails.
Result<> readFactsOf(const Rule& rule, FactSet& facts)
{
    for (const Need& need : rule.needs)
        DECK_TRY(need.read(facts));
    for (const Need& help : rule.helps)
        std::ignore = help.read(facts);
    return {};
}

void addResultOf(const Rule& rule, const FactSet& facts, Diagnosis& diagnosis)
{
    QStringList gaps;
    for (const Need& need : rule.needs)
        gaps += without(facts.gapsOf(need.fact()), gaps);
    for (const QString& gap : std::as_const(gaps))
        diagnosis.partlyChecked.append({rule.id, gap});
    for (Finding& finding : rule.findingsIn(facts)) {
        finding.gaps = gaps;
        diagnosis.findings << finding;
    }
}

/// For each finding, the position of the one that explains it, or else its own.
QList<qsizetype> causesOf(const QList<Finding>& findings, const QList<Rule>& rules)
{
    QList<qsizetype> causes(findings.size());
    std::iota(causes.begin(), causes.end(), 0);
    const auto rootOf = [&](qsizetype index) {
        while (causes[index] != index)
            index = causes[index];
        return index;
    };
    for (qsizetype index = 0; index < findings.size(); ++index) {
        for (const PossibleCause& possible : ruleOf(rules, findings[index]).symptomOf) {
            for (qsizetype other = 0; other < findings.size() && causes[index] == index; ++other) {
                if (findings[other].rule == possible.rule && rootOf(other) != index &&
                    possible.explains(findings[index], findings[other]))
                    causes[index] = other;
            }
        }
    }
    for (qsizetype index = 0; index < findings.size(); ++index)
        causes[index] = rootOf(index);
    return causes;
}

QList<Finding> withSymptomsJoined(QList<Finding> findings, const QList<Rule>& rules)
{
    const QList<qsizetype> causes = causesOf(findings, rules);
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (causes[index] == index)
            continue;
        Finding& cause = findings[causes[index]];
        const Finding& symptom = findings[index];
        cause.evidence << symptom.summary;
        cause.subjects += without(symptom.subjects, cause.subjects);
        cause.jobsAffected = std::max(cause.jobsAffected, symptom.jobsAffected);
        cause.severity = std::min(cause.severity, symptom.severity);
    }
    QList<Finding> roots;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (causes[index] == index)
            roots << findings[index];
    }
    return roots;
}

void rank(QList<Finding>& findings, const QList<Rule>& rules, const Snapshot& lists)
{
    QHash<QString, int> cores;
    double allCores = 1;
    for (const Node& node : lists.nodes) {
        cores[node.name] = node.cores;
        allCores += node.cores;
    }
    for (Finding& finding : findings) {
        if (finding.coresAffected > 0 || !ruleOf(rules, finding).costsCores)
            continue;
        for (const QString& subject : std::as_const(finding.subjects))
            finding.coresAffected += cores.value(subject);
    }
    const double allJobs = taskCountOf(lists.jobs) + 1;
    std::ranges::stable_sort(findings, {}, [&](const Finding& finding) {
        return std::tuple(finding.rule != rule::schedulerDown, finding.severity,
                          -std::max(finding.coresAffected / allCores, finding.jobsAffected / allJobs));
    });
}

/// Each program has its own words for an outage, and the finding quotes them already.
QString reasonFor(const Error& failure, const FactSet& facts)
{
    const std::optional<Error> outage = facts.outage();
    return outage && outage->kind == failure.kind ? Tr::tr("This check needs an answer from the scheduler.")
                                                  : failure.message.simplified();
}

/// A sentence for each reason.
QStringList notesOn(const QList<UncheckedRule>& unchecked)
{
    constexpr qsizetype mostNamed = 4;
    QMap<QString, QStringList> byReason;
    for (const auto& [rule, reason] : unchecked)
        byReason[reason] << rule.text;
    QStringList notes;
    for (const auto& [reason, ids] : byReason.asKeyValueRange()) {
        const QString which =
            ids.size() > mostNamed ? Tr::tr("%n rule(s)", nullptr, static_cast<int>(ids.size())) : ids.join(", ");

        notes << Tr::tr("Not checked: %1. %2").arg(which, reason);
    }
    return notes;
}

} // namespace

Result<Diagnosis> runRules(const QList<Rule>& rules, FactSet& facts)
{
    const Result<Snapshot>& lists = facts.get(fact::poll);
    if (!lists && !facts.outage())
        return fail(lists.error());
    Diagnosis diagnosis{.time = facts.now()};
    // All is read first, so that each rule knows whether the scheduler has stopped answering. A second thread starts at
    // the other end of the table, so that two requests are under way.
    auto readingFromTheEnd = std::async(std::launch::async, [&] {
        std::for_each(rules.rbegin(), rules.rend(), [&](const Rule& rule) {
            if (rule.check)
                std::ignore = readFactsOf(rule, facts);
        });
    });
    QList<const Rule*> checkable;
    for (const Rule& rule : rules) {
        if (!rule.check)
            continue;
        if (const Result<> read = readFactsOf(rule, facts))
            checkable << &rule;
        else
            diagnosis.unchecked.append({rule.id, reasonFor(read.error(), facts)});
    }
    readingFromTheEnd.get();
    if (facts.stop().stop_requested())
        return cancelled();
    for (const Rule* rule : std::as_const(checkable))
        addResultOf(*rule, facts, diagnosis);
    diagnosis.findings = withSymptomsJoined(diagnosis.findings, rules);
    rank(diagnosis.findings, rules, lists.value_or(Snapshot()));
    if (lists && !lists->blindSpot.isEmpty())
        diagnosis.notes << lists->blindSpot;
    diagnosis.notes += notesOn(diagnosis.unchecked) + facts.gaps();
    diagnosis.isComplete = diagnosis.notes.isEmpty();
    diagnosis.outage = facts.outage();
    return diagnosis;
}

} // namespace deck
