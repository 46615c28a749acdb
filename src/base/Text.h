#pragma once

#include <QDateTime>
#include <QString>

namespace deck {

/// Orders runs of digits by value, so that n2 comes before n10.
bool naturalLess(QStringView left, QStringView right);

/// Shows control characters as escapes, so that remote text stays on one line and cannot drive a terminal.
QString oneLine(const QString& text);

/// Like oneLine, but keeps line breaks and tabs.
QString printable(const QString& text);

/// The value on one line, or "not set" if it is empty.
QString valueOrNotSet(const QString& value);

/// For QDate::toString(), in the language's order. English has ISO's.
QString dateFormat();
QString dayOfYearFormat();

/// In the workstation's time zone. Empty for an unknown time.
QString formatTime(const QDateTime& time);

/// Joined by spaces, without the empty ones.
QString sentences(QStringList parts);

/// The first few lines, and one that counts the rest.
QStringList firstOf(const QStringList& lines, qsizetype most);

template <typename List>
List lastOf(const List& list, qsizetype most)
{
    return list.last(std::min(list.size(), most));
}

QString nodeCount(qsizetype count);
QString coreCount(int count);
QString cpuCount(int count);
QString gpuCount(int count);
/// "job 4", or "jobs 4, 7" with at most so many ids.
QString namedJobs(const QStringList& ids, qsizetype most = 8);
QString probeCount(qsizetype count);

/// A script among the program's resources, without the lines that are only a comment.
QString scriptResource(const QString& path);

} // namespace deck
