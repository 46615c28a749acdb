#include "cli/Findings.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "cli/Json.h"
#include "reports/alerts/Monitors.h"

namespace deck::cli {
namespace {

QString commandFor(const NextStep& step, const QString& cluster)
{
    const QStringList nodes{foldHostList(step.targets)};
    const QMap<Tool, QStringList> words{{Tool::Bisect, {"bisect", "--probe-cores", "16"}},
                                        {Tool::Thresholds, QStringList{"thresholds", "show"} + step.targets},
                                        {Tool::Errors, {"errors", "list"}},
                                        {Tool::Scaling, {"autoscale", "explain"}},
                                        {Tool::Deferral, {"deferral", "explain"}},
                                        {Tool::Strays, QStringList{"deferral", "strays"} + nodes},
                                        {Tool::Priority, QStringList{"priority", "--by-cpus"} + step.targets},
                                        {Tool::Why, QStringList{"why"} + step.targets},
                                        {Tool::Online, QStringList{"node", "online"} + nodes},
                                        {Tool::Offline, QStringList{"node", "offline"} + nodes},
                                        {Tool::Recover, {"recover"}}};
    const QStringList line =
        step.tool == Tool::Undo ? QStringList{"undo"} + step.targets : words[step.tool] + QStringList{"-c", cluster};
    return "clusterdeck-cli " + Command{line}.text();
}

/// `fix` numbers the remedies of all findings with one id together. So many of them come `earlier`.
QStringList linesOnRemedies(const Finding& finding, qsizetype earlier, const QString& cluster,
                            const std::optional<JobId>& job)
{
    const QList<Remedy> remedies = finding.allRemedies();
    QStringList lines;
    // The one that the next step amounts to has its line already.
    for (qsizetype index = job ? 0 : remedies.size() - finding.remedies.size(); index < remedies.size(); ++index) {
        QStringList words{"clusterdeck-cli", "fix", finding.id(), "-c", cluster};
        if (job)
            words << "--job" << job->text;
        if (earlier + index > 0)
            words << "--remedy" << QString::number(earlier + index + 1);
        lines << Tr::tr("Fix: %1, with: %2").arg(remedies[index].label(), Command{words}.text());
    }
    return lines;
}

} // namespace

void reportFindings(Context& context, const QList<Finding>& findings, const QStringList& notes,
                    const QString& otherwise, const QString& cluster, const std::optional<JobId>& job)
{
    constexpr qsizetype mostLines = 25;
    context.reply["findings"] = toJson(findings);
    context.reply["notes"] = toJson(notes);
    if (context.console.json)
        return;
    QStringList paragraphs;
    QHash<QString, qsizetype> remediesById;
    for (const Finding& finding : findings) {
        QStringList lines{
            QString("%1 [%2]").arg(finding.headline(), cluster.isEmpty() || job ? finding.rule.text : finding.id())};
        for (const QString& line : firstOf(finding.evidence, mostLines))
            lines << "- " + line;
        if (!finding.advice.isEmpty())
            lines << finding.advice;
        if (!cluster.isEmpty() && !job && finding.next.tool != Tool::None)
            lines << Tr::tr("Next: %1").arg(commandFor(finding.next, cluster));
        if (!cluster.isEmpty())
            lines += linesOnRemedies(finding, remediesById[finding.id()], cluster, job);
        remediesById[finding.id()] += finding.allRemedies().size();
        for (QString& line : lines)
            line = oneLine(line);
        paragraphs << lines.join("\n    ");
    }
    if (findings.isEmpty())
        paragraphs << otherwise;
    if (!notes.isEmpty())
        paragraphs << notes.join('\n');
    context.console.say(paragraphs.join("\n\n"));
}

void answerAsNagios(Context& context, const Result<Diagnosis>& diagnosis)
{
    const alerts::NagiosAnswer answer = alerts::nagiosAnswerTo(diagnosis);
    context.exitStatus = qToUnderlying(answer.state);
    context.reply["nagios"] = answer.text;
    context.console.say(answer.text);
}

} // namespace deck::cli
