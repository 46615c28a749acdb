#pragma once

#include "base/Units.h"

#include <QDateTime>
#include <QMap>
#include <QVarLengthArray>

namespace deck::slurm {

/// The Key=Value pairs of one object in `scontrol show`. It points into the text that it was given.
class Record {
public:
    /// Nothing is quoted there, so a word without "=" belongs to the value before it.
    void addPairs(QStringView line);
    void add(QStringView key, QStringView value) { m_pairs.append({key, value}); }

    /// Empty when the key is missing, or holds one of Slurm's words for "nothing".
    QStringView operator[](QStringView key) const;
    QString text(QStringView key) const { return (*this)[key].toString(); }
    QStringList list(QStringView key) const { return text(key).split(',', Qt::SkipEmptyParts); }

private:
    QVarLengthArray<std::pair<QStringView, QStringView>, 48> m_pairs;
};

/// One record for each line that starts with `firstKey`, as `scontrol -o show` prints them.
QList<Record> oneLineRecords(QStringView text, QStringView firstKey);

/// From `scontrol show config`. The lines "Prolog[0]" and "Prolog[1]" become one value of "Prolog", with a comma
/// between.
QMap<QString, QString> parseConfiguration(const QString& text);

/// Whether the cluster keeps its accounting in slurmdbd. Takes the result of parseConfiguration, or Settings.
template <typename Configuration>
bool usesSlurmdbd(const Configuration& configuration)
{
    return configuration["AccountingStorageType"].endsWith("slurmdbd");
}

/// The words that mark a configuration key whose value may be a password or a token, as alternatives for a regular
/// expression. Match them in any case.
QString secretKeyWords();

QStringView unlessPlaceholder(QStringView value);

/// From seconds since 1970, which our SLURM_TIME_FORMAT asks for, or from UTC in ISO form, as it comes through sudo.
/// Invalid for "Unknown" and the like.
QDateTime parseTime(QStringView text);

/// A time as an argument of a Slurm command: in UTC, and without a zone.
QString utcArgument(const QDateTime& time);

/// From "M:SS", "H:MM:SS" or "D-HH:MM:SS". Nothing for "UNLIMITED" and the like.
std::optional<Seconds> parseTimeSpan(QStringView text);

/// From "300" or "300 sec". "INFINITE" and "NONE" give Seconds::max(), and "GLOBAL" gives nothing.
std::optional<Seconds> parseSuspendTime(const QString& text);

/// For output that a command printed with exit status 0, but that is not what it should print.
tl::unexpected<Error> unreadable(const QString& program, QStringView output);

} // namespace deck::slurm
