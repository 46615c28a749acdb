#pragma once

#include "base/Result.h"

#include <QLocale>

#include <chrono>

namespace deck {

using namespace std::chrono_literals;
using Milliseconds = std::chrono::milliseconds;
using Seconds = std::chrono::seconds;

struct Mebibytes {
    qint64 count = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 that the compiler writes.
    auto operator<=>(const Mebibytes&) const = default;
};

/// Reads "90", "90s", "10m", "1h30m" or "2d". A bare number is seconds. Zero is an error.
Result<Seconds> parseDuration(const QString& text);

/// Slurm's forms: minutes, M:S, H:M:S, D-H, D-H:M and D-H:M:S.
std::optional<Seconds> parseClockSpan(const QString& text);

/// Reads "500", "500M", "1.5G" or "2 GB", in any case. A bare number is MiB.
std::optional<Mebibytes> parseSize(const QString& text);

/// A number above zero, with a decimal point or comma. "1,500" or "1.500" is refused unless that is the locale's
/// decimal mark.
Result<double> parseAmount(const QString& text, const QLocale& locale = QLocale::c());
/// Nothing for an empty text.
Result<std::optional<double>> parseOptionalAmount(const QString& text, const QLocale& locale);
/// For a field in which it is edited: with all its digits, and no separator for thousands.
QString editableAmount(std::optional<double> amount);

/// The two largest units: "45 s", "3 min 20 s", "2 d 4 h".
QString formatDuration(Seconds duration);
QString formatSize(Mebibytes size);
QString formatAmount(double amount);
/// With the currency after it, if there is one.
QString formatMoney(double amount, const QString& currency);
/// These three say "unknown" where nothing was measured.
QString formatPercent(std::optional<double> percent);
QString formatHours(std::optional<double> hours);
QString formatCount(std::optional<double> count);

} // namespace deck
