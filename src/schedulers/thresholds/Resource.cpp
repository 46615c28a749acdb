#include "schedulers/thresholds/Resource.h"

#include <QRegularExpression>

#include <cmath>

namespace deck::thresholds {
namespace {

constexpr QStringView binaryUnits = u"KMGT";

QString example(Resource::Type type)
{
    switch (type) {
    case Resource::Type::Integer: return Tr::tr("a whole number, such as 8");
    case Resource::Type::Real: return Tr::tr("a number with a decimal point, such as 1.75");
    case Resource::Type::Memory: return Tr::tr("a size, such as 512M or 1.5G");
    case Resource::Type::Time: return Tr::tr("a time, such as 90 or 1:30:00");
    case Resource::Type::Boolean: return Tr::tr("true or false");
    case Resource::Type::Text: break;
    }
    return {};
}

} // namespace

std::optional<double> Resource::parse(const QString& text) const
{
    static const QRegularExpression number(R"(\A([0-9]{1,15}(?:\.[0-9]*)?|\.[0-9]+)([kKmMgGtT]?)\z)");
    static const QRegularExpression clockTime(R"(\A(?:([0-9]{1,4}):)?([0-9]{1,6}):([0-9]{1,2}):([0-9]{1,2})\z)");
    if (type == Type::Boolean && (text.toLower() == "true" || text.toLower() == "false"))
        return text.toLower() == "true" ? 1 : 0;
    if (const auto time = clockTime.match(text); type == Type::Time && time.hasMatch())
        return (time.captured(1).toInt() * 24 + time.captured(2).toInt()) * 3600.0 + time.captured(3).toInt() * 60 +
               time.captured(4).toInt();

    const auto match = number.match(text);
    const QString unit = match.captured(2);
    if (!match.hasMatch() || type == Type::Text || (!unit.isEmpty() && type != Type::Memory))
        return std::nullopt;
    const double amount = match.captured(1).toDouble();
    if (!unit.isEmpty())
        return amount * std::pow(unit[0].isUpper() ? 1024 : 1000, binaryUnits.indexOf(unit.toUpper()) + 1);
    const bool mustBeWhole = type != Type::Real && type != Type::Memory;
    if ((mustBeWhole && amount != std::floor(amount)) || (type == Type::Boolean && amount > 1))
        return std::nullopt;
    return amount;
}

Result<double> Resource::validate(const QString& text) const
{
    if (type == Type::Text)
        return fail(ErrorKind::BadInput, Tr::tr("%1 is not a number, so it cannot be a threshold here.").arg(name));
    // qstat shows a time with days, and qconf does not take that form.
    if (const std::optional<double> amount = parse(text); amount && text.count(':') < 3)
        return *amount;
    return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a value for %2.").arg(text, name),
                Tr::tr("Give %1.").arg(example(type)));
}

QString Resource::format(double amount) const
{
    QString unit;
    for (qsizetype power = 0; type == Type::Memory && amount >= 1024 && power < binaryUnits.size(); ++power) {
        amount /= 1024;
        unit = binaryUnits[power];
    }
    return QString::number(std::round(amount * 100) / 100, 'g', 15) + unit;
}

bool Resource::isExceeded(double value, double threshold) const
{
    if (value == threshold)
        return relation.contains('=') && relation != "!=";
    return relation == "!=" || relation.startsWith(value < threshold ? '<' : '>');
}

} // namespace deck::thresholds
