#pragma once

#include "diagnosis/LogText.h"
#include "diagnosis/hosts/HostLayout.h"

namespace deck::hosts {

/// A line with all its repeats, which may differ in a port or a duration.
struct LogGroup {
    LogLine last;
    int count = 0;
    std::optional<KnownLine> known;

    /// The last line as it was logged, with the count.
    QString text() const;
    /// Empty unless the line is known to tell of a fault.
    QString meaning() const { return known ? known->meaning : QString(); }
};

/// A recent part of a daemon's log.
struct DaemonLog {
    QString daemon;
    QString source;   ///< A path, or the journal.
    QString obstacle; ///< Why it cannot be read, with the right that is missing. Empty if it can.
    QList<LogLine> lines;
    QList<KnownLine> knownLines;

    std::optional<KnownLine> recognise(const LogLine& line) const;
    /// In the order of their last lines.
    QList<LogGroup> groups() const;
    /// The same log, without the lines before that time.
    DaemonLog since(const QDateTime& time) const;
    DaemonLog sinceLastStart() const;
    /// The latest group that is known to be a fault, or a detail of one.
    std::optional<LogGroup> latestFault() const;
    /// The last few groups, as evidence.
    QStringList ending() const;
};

/// A probe's line for the end of a log. `filter` is a command that chooses among its lines.
QString logProbe(const Daemon& daemon, const QString& filter, qint64 bytes, bool usesSudo);
/// A Probe::excerpt for a log. Of a line that the layout does not know, it keeps only the time and the level.
std::function<QString(const QString& line)> logExcerpt(const HostLayout& layout);
/// A filter that keeps the last lines, and of the earlier ones those that match.
QString notableLinesFilter(const QString& pattern);
DaemonLog logIn(const Reading& reading, const Daemon& daemon, const HostLayout& layout, const QDateTime& now);

/// The names in a line, alone or in a host list, that are among `nodes`.
QStringList nodesNamedIn(const QString& message, const QSet<QString>& nodes);
/// The numbers of the jobs and arrays in a line.
QStringList jobsNamedIn(const QString& message);

} // namespace deck::hosts
