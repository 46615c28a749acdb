#pragma once

#include "base/Result.h"

#include <QStringList>

namespace deck {

inline constexpr qsizetype maxHostListSize = 1'000'000;

/// Expands "n[01-03,07],gpu1", in the order written and without repeats. Spaces and semicolons separate too.
Result<QStringList> expandHostList(const QString& text);
/// For a list that a scheduler gave. Empty if it cannot be read.
QStringList hostsNamedBy(const QString& hostList);
/// Like expandHostList(), but "7[3-5]" gives the tasks 7[3] to 7[5], and not the jobs 73 to 75.
Result<QStringList> expandJobList(const QString& text);

/// Sorts and folds names. Only a final number is folded, because Slurm before 23.11 rejects text after a bracket.
QString foldHostList(QStringList names);

/// Folded, and cut short with a count if it is still too long to read.
QString briefList(const QStringList& names);

/// Without its domain, in lower case.
QString shortHostName(const QString& name);

QStringList sortedNaturally(QStringList names);

/// The names of `all` that are not in `removed`, in their order.
QStringList without(QStringList all, const QStringList& removed);
/// The names of `all` that are in `others` too, in their order.
QStringList intersection(QStringList all, const QStringList& others);

} // namespace deck
