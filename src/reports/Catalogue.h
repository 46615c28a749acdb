#pragma once

#include "changes/Cluster.h"
#include "reports/Report.h"

namespace deck::reports {

QString label(ReportKind kind);
QString label(Grouping grouping);

/// The usual one comes first.
QList<Grouping> groupingsOf(ReportKind kind);
bool coversAPeriod(ReportKind kind);
/// Otherwise the journal is all that it reads.
bool needsTheCluster(ReportKind kind);

Result<> validate(const Request& request);

/// Brings the history up to date for this report. Returns notes on what could not be read.
Result<QStringList> refresh(const Cluster& cluster, const Request& request, const Stop& stop);

/// From the history alone. `refreshed` is the outcome of refresh(), and a failure becomes a warning.
Result<Report> build(const History& history, const ClusterProfile& cluster, Request request,
                     const Result<QStringList>& refreshed = QStringList());

/// A name for its file, with its period and without an extension.
QString fileStemOf(const Request& request);

} // namespace deck::reports
