#include "reports/Catalogue.h"

#include "base/HostList.h"
#include "base/Utc.h"
#include "procedures/Collecting.h"
#include "procedures/JobHistory.h"
#include "procedures/diagnose/Diagnosing.h"
#include "reports/Builders.h"

namespace deck::reports {
namespace {

struct Entry {
    QString title;
    Result<Report> (*build)(const Source&);
    QList<Grouping> groupings;
};

Entry entryOf(ReportKind kind)
{
    const QList times{Grouping::Hour, Grouping::Day, Grouping::Week, Grouping::Month};
    const QList owners{Grouping::User, Grouping::Account, Grouping::Project, Grouping::Queue};
    switch (kind) {
    case ReportKind::Status: return {Tr::tr("Status"), statusReport};
    case ReportKind::Monthly: return {Tr::tr("Monthly report"), monthlyReport};
    case ReportKind::Utilization: return {Tr::tr("Utilization"), utilizationReport, times};
    case ReportKind::Availability:
        return {Tr::tr("Node availability"), availabilityReport, QList{Grouping::Node} + times};
    case ReportKind::Throughput: return {Tr::tr("Job throughput"), throughputReport, times + owners};
    case ReportKind::Waiting: return {Tr::tr("Wait and turnaround"), waitingReport, times + owners};
    case ReportKind::Usage: return {Tr::tr("Usage"), usageReport, owners};
    case ReportKind::Failures: return {Tr::tr("Failures"), failuresReport, {Grouping::Cause, Grouping::Node}};
    case ReportKind::Offenders: return {Tr::tr("Repeat offenders"), offendersReport};
    case ReportKind::Autoscaling: return {Tr::tr("Autoscaling cost"), autoscalingReport, times};
    case ReportKind::Changes: return {Tr::tr("Changes made"), changesReport};
    case ReportKind::Audit: return {Tr::tr("Audit trail"), auditReport};
    case ReportKind::Incident: break;
    }
    return {Tr::tr("Incident report"), incidentReport};
}

/// Whether this is a report on nodes, and the polls leave a gap that the accounting might fill.
Result<bool> hasUnobservedTime(const Cluster& cluster, ReportKind kind, Period period)
{
    if (kind != ReportKind::Monthly && kind != ReportKind::Utilization && kind != ReportKind::Availability)
        return false;
    period.until = std::min(period.until, QDateTime::currentDateTimeUtc());
    DECK_LET(seen, cluster.history->observations.averages(cluster.profile.id, {period}));
    return seen.first().observed < period.length() * 0.99;
}

QString scopeOf(const Source& source)
{
    const Period& period = source.request.period;
    const QString from = source.textOf(period.from);
    const QString until = source.textOf(period.until);
    if (from.endsWith("00:00") && until.endsWith("00:00") && period.length() >= 23h)
        return Tr::tr("%1 to %2").arg(from.left(10), source.textOf(period.until.addSecs(-60)).left(10));
    return Tr::tr("%1 to %2").arg(from, until);
}

} // namespace

QString label(ReportKind kind)
{
    return entryOf(kind).title;
}

QString label(Grouping grouping)
{
    return QStringList{Tr::tr("Default"), Tr::tr("Hour"), Tr::tr("Day"),     Tr::tr("Week"),
                       Tr::tr("Month"),   Tr::tr("User"), Tr::tr("Account"), Tr::tr("Queue"),
                       Tr::tr("Cause"),   Tr::tr("Node"), Tr::tr("Project")}
        .at(qToUnderlying(grouping));
}

QList<Grouping> groupingsOf(ReportKind kind)
{
    return QList{Grouping::Usual} + entryOf(kind).groupings;
}

bool coversAPeriod(ReportKind kind)
{
    return kind != ReportKind::Status && kind != ReportKind::Incident;
}

bool needsTheCluster(ReportKind kind)
{
    return kind < ReportKind::Changes;
}

Result<> validate(const Request& request)
{
    QStringList keys;
    for (const Grouping grouping : groupingsOf(request.kind))
        keys << groupingKeys[grouping];
    if (!keys.contains(groupingKeys[request.by]))
        return fail(ErrorKind::BadInput, Tr::tr("This report cannot be grouped by %1.").arg(groupingKeys[request.by]),
                    Tr::tr("You can group it by: %1").arg(keys.join(", ")));
    if ((request.kind == ReportKind::Incident) == request.operation.text.isEmpty())
        return fail(ErrorKind::BadInput,
                    Tr::tr("An incident report needs an operation, and no other report accepts an operation."),
                    Tr::tr("For an incident report, name the operation with --operation."));
    const Period& period = request.period;
    if (coversAPeriod(request.kind) &&
        (period.from >= std::min(period.until, QDateTime::currentDateTimeUtc()) || period.from.date().year() < 2000))
        return fail(
            ErrorKind::BadInput,
            Tr::tr("The start of the period must be before its end, in the past, and not before the year 2000."));
    if (request.by == Grouping::Hour && period.length() > 32 * 24h)
        return fail(ErrorKind::BadInput, Tr::tr("A report by hour covers at most a month."));
    return {};
}

Result<QStringList> refresh(const Cluster& cluster, const Request& request, const Stop& stop)
{
    if (!needsTheCluster(request.kind))
        return QStringList();
    const bool isOfJobs = request.kind == ReportKind::Monthly ||
                          (request.kind >= ReportKind::Throughput && request.kind <= ReportKind::Offenders);
    const QDateTime since = request.kind == ReportKind::Monthly ? periodBefore(request).from : request.period.from;
    DECK_LET(needsEvents, hasUnobservedTime(cluster, request.kind, {since, request.period.until}));
    const qint64 began = QDateTime::currentSecsSinceEpoch();
    DECK_LET(notes, collect(cluster, isOfJobs || needsEvents ? since : usualImportStart(), stop));
    if (const Result<> imported = needsEvents ? importNodeEvents(cluster, since, stop) : Result<>(); !imported)
        notes
            << Tr::tr("The accounting's node events could not be read. %1").arg(imported.error().message.simplified());
    DECK_LET(accounted, cluster.history->jobs.accountedPeriod(cluster.profile.id));
    // An accounting that used to answer may do so again, which is worth a second try.
    if (isOfJobs && accounted.imported.isValid() && accounted.imported.toSecsSinceEpoch() < began)
        return fail(ErrorKind::Failed, notes.value(0));
    if (request.kind == ReportKind::Status)
        DECK_TRY(diagnose(cluster, stop));
    return isOfJobs || needsEvents || request.kind == ReportKind::Autoscaling ? notes : QStringList();
}

Result<Report> build(const History& history, const ClusterProfile& cluster, Request request,
                     const Result<QStringList>& refreshed)
{
    DECK_TRY(validate(request));
    // To the end of this second, in which a job may have ended.
    request.period.until =
        std::min(request.period.until, QDateTime::fromSecsSinceEpoch(QDateTime::currentSecsSinceEpoch() + 1, utcZone));
    const Source source{history, cluster, request};
    DECK_LET(report, entryOf(request.kind).build(source));
    report.title = label(request.kind);
    report.cluster = cluster.title();
    report.scope =
        QString("%1 (%2)").arg(coversAPeriod(request.kind) ? scopeOf(source) : report.scope, request.zone.id());
    report.plots.removeIf([](const Plot& plot) { return plot.curves.isEmpty() && plot.bars.size() < 2; });
    if (refreshed)
        report.notes += without(*refreshed, report.warnings);
    else
        report.warnings.prepend(
            Tr::tr("The cluster could not be read, so this shows only what was recorded earlier. %1")
                .arg(refreshed.error().message));
    return report;
}

QString fileStemOf(const Request& request)
{
    const QString kind = reportKindKeys[request.kind];
    if (!coversAPeriod(request.kind))
        return kind + '-' + QDate::currentDate().toString(Qt::ISODate);
    const QDate first = request.period.from.toTimeZone(request.zone).date();
    const QDate last = request.period.until.addSecs(-1).toTimeZone(request.zone).date();
    if (first.day() == 1 && last == first.addMonths(1).addDays(-1))
        return kind + '-' + first.toString("yyyy-MM");
    return QString("%1-%2-to-%3").arg(kind, first.toString(Qt::ISODate), last.toString(Qt::ISODate));
}

} // namespace deck::reports
