#pragma once

#include "base/Result.h"

#include <QDateTime>

namespace deck {

struct LogLine {
    QDateTime time;
    QString message; ///< What follows the time.
    QString text;    ///< The whole line.
};

/// UTF-8, or whatever a byte order mark says.
QString decodeText(const QByteArray& bytes);

/// The lines that have a date and a time. One without a zone is in that of `now`. Those without a year are given the
/// latest years that keep them in order and out of the future.
QList<LogLine> readLogLines(const QString& text, const QDateTime& now);

QStringList notesOnLog(const QString& text);

/// The time of day in the zone of `now`, with the date if that is another. Whole minutes have no seconds.
QString clockText(const QDateTime& time, const QDateTime& now);

/// From "03:41:30", for the last such time up to `now`, or from ISO 8601.
Result<QDateTime> parseMoment(const QString& text, const QDateTime& now);

} // namespace deck
