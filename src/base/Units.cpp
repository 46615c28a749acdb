#include "base/Units.h"

#include <QRegularExpression>

namespace deck {

Result<Seconds> parseDuration(const QString& text)
{
    static const QRegularExpression form(
        R"(^(?=\d)(?:(\d{1,2})\s*d\s*)?(?:(\d{1,3})\s*h\s*)?(?:(\d{1,5})\s*m(?:in)?\s*)?(?:(\d{1,7})\s*s?)?$)");
    const auto match = form.match(text.trimmed());
    const auto part = [&](int group) { return match.captured(group).toLongLong(); };
    const Seconds duration = part(1) * 24h + part(2) * 1h + part(3) * 1min + part(4) * 1s;
    if (!match.hasMatch() || duration == 0s)
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a duration above zero.").arg(text),
                    Tr::tr("Write it like 90s, 10m or 1h30m."));
    return duration;
}

std::optional<Seconds> parseClockSpan(const QString& text)
{
    static const QRegularExpression form(R"(\A(?:([0-9]{1,3})-)?([0-9]{1,6})(?::([0-9]{1,2}))?(?::([0-9]{1,2}))?\z)");
    const auto match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto part = [&](int group) { return match.captured(group).toLongLong(); };
    const bool startsWithHours = match.hasCaptured(1) || match.hasCaptured(4);
    return startsWithHours ? part(1) * 24h + part(2) * 1h + part(3) * 1min + part(4) * 1s
                           : part(2) * 1min + part(3) * 1s;
}

std::optional<Mebibytes> parseSize(const QString& text)
{
    static const QRegularExpression form(R"(\A([0-9]{1,9}(?:\.[0-9]+)?) ?(?:([MGTP])I?B?)?\z)");
    const auto match = form.match(text.toUpper());
    const qsizetype power = match.hasCaptured(2) ? QStringView(u"MGTP").indexOf(match.captured(2)) : 0;
    const double amount = match.captured(1).toDouble();
    const qint64 count = qRound64(amount * static_cast<double>(qint64{1} << (10 * power)));
    if (!match.hasMatch() || (count == 0 && amount > 0))
        return std::nullopt;
    return Mebibytes{count};
}

Result<double> parseAmount(const QString& text, const QLocale& locale)
{
    static const QRegularExpression form(R"(^(\d{1,9}([.,]\d*)?|[.,]\d+)$)");
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}[.,]\d{3}$)");
    const QString number = text.trimmed();
    if (thousands.match(number).hasMatch() && !number.contains(locale.decimalPoint()))
        return fail(ErrorKind::BadInput, Tr::tr("“%1” could mean two amounts.").arg(text),
                    Tr::tr("Put “%1” before the decimals, and nothing between thousands.").arg(locale.decimalPoint()));
    const double amount = QString(number).replace(',', '.').toDouble();
    if (!form.match(number).hasMatch() || amount <= 0)
        return fail(ErrorKind::BadInput, Tr::tr("“%1” is not an amount above zero.").arg(text),
                    Tr::tr("Write it like 0.085, without a currency."));
    return amount;
}

Result<std::optional<double>> parseOptionalAmount(const QString& text, const QLocale& locale)
{
    if (text.trimmed().isEmpty())
        return std::nullopt;
    DECK_LET(amount, parseAmount(text, locale));
    return amount;
}

QString editableAmount(std::optional<double> amount)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return amount ? locale.toString(*amount, 'f', QLocale::FloatingPointShortest) : QString();
}

QString formatAmount(double amount)
{
    return QLocale().toString(amount, 'f', amount > 0 && amount < 0.1 ? 4 : 2);
}

QString formatDuration(Seconds duration)
{
    const auto twoUnits = [&](Seconds large, const QString& largeText, Seconds small, const QString& smallText) {
        const auto rest = duration % large / small;
        return largeText.arg(duration / large) + (rest > 0 ? ' ' + smallText.arg(rest) : QString());
    };
    if (duration >= 24h)
        return twoUnits(24h, Tr::tr("%1 d"), 1h, Tr::tr("%1 h"));
    if (duration >= 1h)
        return twoUnits(1h, Tr::tr("%1 h"), 1min, Tr::tr("%1 min"));
    if (duration >= 1min)
        return twoUnits(1min, Tr::tr("%1 min"), 1s, Tr::tr("%1 s"));
    return Tr::tr("%1 s").arg(duration.count());
}

QString formatSize(Mebibytes size)
{
    if (size.count == 0)
        return QLocale().toString(0);
    return QLocale().formattedDataSize(size.count * 1024 * 1024, 1);
}

QString formatMoney(double amount, const QString& currency)
{
    return (formatAmount(amount) + ' ' + currency).trimmed();
}

QString formatPercent(std::optional<double> percent)
{
    return percent ? Tr::tr("%L1%").arg(qRound(*percent)) : Tr::tr("unknown");
}

QString formatHours(std::optional<double> hours)
{
    return hours ? QLocale().toString(*hours, 'f', *hours < 10 ? 2 : 0) : Tr::tr("unknown");
}

QString formatCount(std::optional<double> count)
{
    return count ? QLocale().toString(qRound64(*count)) : Tr::tr("unknown");
}

} // namespace deck
