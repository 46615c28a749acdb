#include "gui/widgets/Documents.h"

#include "base/Text.h"

namespace deck::gui {

Document documentOf(const Plan& plan, Wrappers wrappers)
{
    Document document;
    document.heading(Tr::tr("Plan for %1: %2").arg(plan.cluster.title(), plan.title));
    for (const QString& warning : plan.warnings)
        document.warning(oneLine(warning));
    if (!plan.notes.isEmpty())
        document.bullets(plan.notes);
    if (!plan.diff.isEmpty())
        document.heading(Tr::tr("Changes to files")).code(plan.diff.join('\n').remove('\r'));
    if (!plan.steps.isEmpty())
        document.heading(Tr::tr("Commands"));
    for (const Step& step : plan.steps) {
        document.paragraph(step.changes.isEmpty() ? step.purpose : describe(step.changes).join('\n'))
            .code(plan.commandLine(step, wrappers));
        if (!step.canBeUndone())
            document.warning(Tr::tr("This step cannot be undone."));
    }
    if (!plan.inverse.isEmpty())
        document.heading(Tr::tr("To reverse it"));
    for (const Step& step : plan.inverse)
        document.code(plan.commandLine(step));
    if (!plan.fileLines.isEmpty())
        document.heading(Tr::tr("Lines to add to a file by hand")).code(plan.fileLines.join('\n'));
    return document;
}

Document documentOf(const QList<Finding>& findings, const QStringList& notes, const QString& otherwise)
{
    constexpr qsizetype mostLines = 25;
    Document document;
    for (const Finding& finding : findings) {
        finding.severity == Severity::Error ? document.warning(oneLine(finding.headline()))
                                            : document.heading(finding.headline());
        document.bullets(firstOf(finding.evidence, mostLines)).paragraph(finding.advice);
    }
    if (findings.isEmpty())
        document.heading(otherwise);
    return document.footnote(notes.join('\n'));
}

Document documentOf(const ClusterOverview& overview)
{
    Document document;
    document.heading(overview.headline()).warning(overview.untested).properties(overview.facts());
    if (overview.scheduler.versionMismatches(overview.nodes).isEmpty())
        document.paragraph(overview.versionSummary());
    else
        document.warning(overview.versionSummary());
    QList<Document::Property> settings;
    for (const auto& [name, value] : overview.scheduler.settings.asKeyValueRange())
        settings.append({name, value});
    return document.heading(Tr::tr("Scheduler settings")).properties(settings);
}

Result<Document> logDocument(const Result<QList<hosts::LogExcerpt>>& excerpts)
{
    DECK_TRY(excerpts);
    Document document;
    for (const hosts::LogExcerpt& excerpt : *excerpts) {
        document.heading(excerpt.title());
        if (excerpt.log.lines.isEmpty())
            document.paragraph(excerpt.text());
        else
            document.code(excerpt.text());
    }
    return document.showEnd();
}

Result<Document> rawDocument(const Result<QString>& text)
{
    constexpr qsizetype longest = 20'000;
    DECK_TRY(text);
    // ClusterDeck has Slurm print times as seconds since 1970, which no person can read.
    static const QRegularExpression epochTime(R"((?<=Time=|Eval=|@)\d{10}\b)");
    QString shown = text->left(longest);
    for (auto match = epochTime.match(shown); match.hasMatch(); match = epochTime.match(shown, match.capturedEnd()))
        shown.replace(match.capturedStart(), match.capturedLength(),
                      QDateTime::fromSecsSinceEpoch(match.capturedView().toLongLong()).toString(Qt::ISODate));
    return Document().code(shown);
}

} // namespace deck::gui
