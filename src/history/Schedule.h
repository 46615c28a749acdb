#pragma once

#include "base/EnumKeys.h"
#include "base/Period.h"
#include "model/Ids.h"

#include <QTimeZone>

namespace deck {

enum class ReportKind {
    Status,
    Monthly,
    Utilization,
    Availability,
    Throughput,
    Waiting,
    Usage,
    Failures,
    Offenders,
    Autoscaling,
    Changes,
    Audit,
    Incident
};

inline const EnumKeys<ReportKind> reportKindKeys{{ReportKind::Status, "status"},
                                                 {ReportKind::Monthly, "monthly"},
                                                 {ReportKind::Utilization, "utilization"},
                                                 {ReportKind::Availability, "availability"},
                                                 {ReportKind::Throughput, "throughput"},
                                                 {ReportKind::Waiting, "wait"},
                                                 {ReportKind::Usage, "usage"},
                                                 {ReportKind::Failures, "failures"},
                                                 {ReportKind::Offenders, "offenders"},
                                                 {ReportKind::Autoscaling, "autoscaling"},
                                                 {ReportKind::Changes, "changes"},
                                                 {ReportKind::Audit, "audit"},
                                                 {ReportKind::Incident, "incident"}};

enum class Grouping { Usual, Hour, Day, Week, Month, User, Account, Queue, Cause, Node, Project };

inline const EnumKeys<Grouping> groupingKeys{
    {Grouping::Usual, "usual"}, {Grouping::Hour, "hour"}, {Grouping::Day, "day"},         {Grouping::Week, "week"},
    {Grouping::Month, "month"}, {Grouping::User, "user"}, {Grouping::Account, "account"}, {Grouping::Queue, "queue"},
    {Grouping::Cause, "cause"}, {Grouping::Node, "node"}, {Grouping::Project, "project"}};

enum class ReportFormat { Pdf, Html, Csv };

/// Also the extensions of the files.
inline const EnumKeys<ReportFormat> reportFormatKeys{
    {ReportFormat::Pdf, "pdf"}, {ReportFormat::Html, "html"}, {ReportFormat::Csv, "csv"}};

enum class Cadence { Daily, Weekly, Monthly };

inline const EnumKeys<Cadence> cadenceKeys{
    {Cadence::Daily, "daily"}, {Cadence::Weekly, "weekly"}, {Cadence::Monthly, "monthly"}};

enum class ScheduleId : qint64 {};

/// The work for one of a schedule's days.
struct ScheduleRun {
    QDate date; ///< In the schedule's zone.
    QDateTime tried;
    int attempts = 0;
    bool isDelivered = false;
    QString result;
};

struct Schedule {
    ScheduleId id{};
    ClusterId cluster{};
    ReportKind kind = ReportKind::Status;
    Grouping by = Grouping::Usual;
    ReportFormat format = ReportFormat::Pdf;
    Cadence cadence = Cadence::Weekly;
    int day = 1; ///< Of the week, from Monday, or of the month. A short month takes its last.
    QTime time{7, 0};
    QTimeZone zone;
    QString folder;
    QStringList recipients;
    QDateTime created;
    QList<ScheduleRun> runs;             ///< The last one tried comes first.
    std::optional<ScheduleRun> askedRun; ///< The last delivery that somebody asked for. It replaces no regular run.

    /// Regular or asked for, with the latest first.
    QList<ScheduleRun> allRuns() const;

    /// The latest of its days whose time has come.
    QDate latestDate(const QDateTime& now) const;
    QDateTime nextTime(const QDateTime& now) const;
    /// The whole day, seven days or month before that date.
    Period periodBefore(const QDate& date) const;
    /// Runs are known by their dates, so that no change of the clock makes one twice. Of those missed, only the latest
    /// is made.
    std::optional<ScheduleRun> dueRun(const QDateTime& now) const;

private:
    bool fallsOn(const QDate& date) const;
};

} // namespace deck
