#include "base/Text.h"
#include "charts/Pictures.h"
#include "cli/Json.h"
#include "cli/PeriodOptions.h"
#include "cli/Verbs.h"
#include "cli/reports/Verbs.h"
#include "reports/Catalogue.h"
#include "reports/Output.h"
#include "wiring/Post.h"

namespace deck::cli {
namespace {

struct ReportOptions {
    QString cluster;
    QString kind;
    QString output;
    PeriodOptions period;
    QStringList recipients;
    QString by = "usual";
    QString zone;
    QString operation;
    bool offline = false;
};

QJsonValue cellJson(const reports::Cell& cell)
{
    if (const double* number = std::get_if<double>(&cell))
        return *number;
    return std::holds_alternative<QString>(cell) ? QJsonValue(std::get<QString>(cell)) : QJsonValue();
}

QJsonObject reportJson(const reports::Report& report)
{
    QJsonObject figures;
    for (const reports::Figure& figure : report.figures)
        figures[figure.what.key] = cellJson(figure.value);
    QJsonObject tables;
    for (const reports::Table& table : report.tables) {
        QJsonArray rows;
        for (const QList<reports::Cell>& cells : table.rows) {
            QJsonObject row;
            for (qsizetype column = 0; column < cells.size(); ++column)
                row[table.columns[column].key] = cellJson(cells[column]);
            rows << row;
        }
        tables[table.key] = rows;
    }
    return {{"figures", figures},
            {"tables", tables},
            {"warnings", toJson(report.warnings)},
            {"notes", toJson(report.notes)}};
}

Result<reports::Request> requestOf(const ReportOptions& options)
{
    DECK_LET(kind, choice(reportKindKeys, options.kind));
    DECK_LET(by, choice(groupingKeys, options.by));
    DECK_LET(zone, parseZone(options.zone));
    DECK_LET(period, options.period.period(zone));
    if (kind == ReportKind::Monthly && !options.period.isGiven())
        period = Schedule{.cadence = Cadence::Monthly, .zone = zone}.periodBefore(
            QDateTime::currentDateTimeUtc().toTimeZone(zone).date());
    const reports::Request request{kind, by, period, zone, {options.operation}};
    DECK_TRY(reports::validateAddresses(options.recipients));
    DECK_TRY(reports::validate(request));
    return request;
}

Result<> runReport(Context& context, const ReportOptions& options)
{
    DECK_LET(request, requestOf(options));
    DECK_LET(format, reports::formatOf(options.output));
    DECK_LET(profile, context.history->clusters.find(options.cluster));
    const auto refresh = [&]() -> Result<QStringList> {
        DECK_LET(cluster, context.open(profile));
        return reports::refresh(cluster, request, context.console.stop);
    };
    const Result<QStringList> refreshed =
        options.offline || !reports::needsTheCluster(request.kind) ? QStringList() : refresh();
    if (context.console.stop.stop_requested())
        return cancelled();
    const Result<reports::Report> report = reports::build(*context.history, profile, request, refreshed);
    if (!report)
        return fail(refreshed ? report.error() : refreshed.error());

    const reports::Pictures pictures =
        format == ReportFormat::Csv ? reports::Pictures() : charts::picturesOf(report->plots);
    const QByteArray bytes = reports::render(*report, pictures, format);
    DECK_TRY(reports::save(bytes, options.output));
    context.reply = reportJson(*report);
    context.reply["output"] = options.output;
    context.reply["stale"] = !refreshed;
    context.console.say((QStringList{Tr::tr("Wrote %1").arg(options.output)} + report->warnings).join('\n'));
    DECK_TRY(refreshed);
    if (options.recipients.isEmpty())
        return {};
    DECK_TRY(
        reports::mailToAll(*context.history, post,
                           reports::mailOf(*report, options.recipients, QFileInfo(options.output).fileName(), bytes)));
    context.console.say(Tr::tr("Sent %1 to %2").arg(options.output, options.recipients.join(", ")));
    return {};
}

} // namespace

void addReportVerb(Syntax& root)
{
    Syntax group = root.group("report", Tr::tr("Make reports, now or on a schedule"));
    auto [verb, options] = group.clusterVerb("run", Tr::tr("Write one report to a file"), runReport);
    verb.required("KIND", "", options.kind, reportKindKeys.all().join(", "));
    verb.required("-o,--output", "FILE", options.output, Tr::tr("Ending in .html, .pdf or .csv"));
    options.period.addTo(verb, "7d");
    verb.option("--mail", "ADDRESS", options.recipients, Tr::tr("Also send the file there"));
    verb.option("--by", "GROUPING", options.by, groupingKeys.all().mid(1).join(", "));
    verb.option("--time-zone", "ZONE", options.zone, Tr::tr("A time zone to use instead of this computer's"));
    verb.option("--operation", "ID", options.operation, Tr::tr("For an incident report"));
    verb.flag("--offline", options.offline, Tr::tr("Use only what is recorded, without connecting"));
    addScheduleVerbs(group);
    addMailVerb(group);
}

} // namespace deck::cli
