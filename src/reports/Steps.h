#pragma once

#include "history/History.h"
#include "reports/Report.h"
#include <map>

namespace deck::reports {

/// What a report is made from. It reads only the history.
struct Source {
    const History& history;
    ClusterProfile cluster;
    Request request;
    /// Read beforehand, where several reports share them.
    std::optional<JobTotals> jobTotals;
    /// What observedAverages() has read, by the edges of the steps.
    mutable std::map<QList<QDateTime>, QList<Averages>> knownAverages;

    /// From the polls, for steps that cover the period. The parts of a report ask for the same steps again and again.
    Result<QList<Averages>> observedAverages(const QList<Period>& steps) const;

    bool isByTime() const { return request.by <= Grouping::Month; }
    /// The rows of a table over time.
    QList<Period> steps() const;
    /// The points of a chart, which are closer.
    QList<Period> plotSteps() const;
    QString nameOf(const Period& step) const;
    /// For a sentence.
    QString textOf(const QDateTime& time) const;
    /// For a cell.
    QString isoOf(const QDateTime& time) const;

    /// With ClusterDeck's changes marked. `value` gets a curve's and a step's index.
    Plot plot(const QString& title, const QStringList& curves, const QList<Period>& points,
              const std::function<Cell(qsizetype, qsizetype)>& value) const;
    Plot coresPlot(const QList<Period>& points, const QList<Averages>& values) const;
    Plot jobsPlot(const QList<Period>& points, const QList<Averages>& values) const;
    Plot gpusPlot(const QList<Period>& points, const QList<Averages>& values) const;
    Plot memoryPlot(const QList<Period>& points, const QList<Averages>& values) const;
};

inline Cell ifSeen(const Averages& averages, double value)
{
    return averages.observed > 0ms ? Cell(value) : Cell();
}

/// The first few rows of a ranking, by one of its columns.
Plot barsOf(const QString& title, const Table& table, qsizetype column);

/// By that column, the largest first, and then by name.
void rank(Table& table, qsizetype column);

/// Adds the share of the period that was observed to the figures, and a warning if that is not all of it.
void addCoverage(Report& report, Milliseconds observed, const Period& period);

inline double inHours(Milliseconds duration)
{
    return static_cast<double>(duration.count()) / 3.6e6;
}

} // namespace deck::reports
