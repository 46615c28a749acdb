#include "cli/Findings.h"

#include "cli/Json.h"
#include "core/Text.h"

#include "core/HostList.h"
#include "diagnosis/LogFile.h"
#include <QTimeZone>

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

} // namespace

void reportFindings(Context& context, const QList<Finding>& findings, const QStringList& notes,
                    const QString& otherwise, const QString& cluster)
{
    constexpr qsizetype mostLines = 25;
    context.reply["findings"] = toJson(findings);
    context.reply["notes"] = toJson(notes);
    if (context.console.json)
        return;
    QStringList paragraphs;
    for (const Finding& finding : findings) {
        QStringList lines{QString("%1 [%2]").arg(finding.headline(), cluster.isEmpty() ? finding.rule : finding.id())};
        for (const QString& line : firstOf(finding.evidence, mostLines))
            lines << "- " + line;
        if (!finding.advice.isEmpty())
            lines << finding.advice;
        if (!cluster.isEmpty() && finding.next.tool != Tool::None)
            lines << Tr::tr("Next: %1").arg(commandFor(finding.next, cluster));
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

void LogSource::addTo(Syntax& verb)
{
    verb.option("-c,--cluster", "NAME", cluster, Tr::tr("Read this cluster, and the log on its head node"));
    verb.option("--log", "FILE", file, Tr::tr("Read this log instead; - is standard input"));
    verb.option("--time-zone", "ZONE", timeZone,
                Tr::tr("Of the times in that file, such as Europe/London (this machine's)"));
}

Result<> LogSource::check() const
{
    if (cluster.has_value() == file.has_value())
        return fail(ErrorKind::BadInput, Tr::tr("Give either -c NAME or --log FILE."));
    if (cluster && timeZone)
        return fail(ErrorKind::BadInput, Tr::tr("--time-zone goes with --log. A head node tells its own."));
    return {};
}

Result<QDateTime> LogSource::now() const
{
    if (!timeZone)
        return QDateTime::currentDateTime();
    DECK_LET(zone, parseZone(*timeZone));
    return QDateTime::currentDateTimeUtc().toTimeZone(zone);
}

Result<QString> LogSource::read(const Stop& stop) const
{
    int tenths = 0;
    const auto showProgress = [&](int percent) {
        if (std::exchange(tenths, percent / 10) != percent / 10)
            Console::warn(Tr::tr("Reading the log: %1%").arg(percent));
    };
    DECK_LET(log, readLogFile(file.value_or(QString()), showProgress, stop));
    for (const QString& note : log.notes)
        Console::warn(note);
    return log.text;
}

} // namespace deck::cli
