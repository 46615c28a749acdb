#include "schedulers/limits/LimitTuning.h"

#include "base/Units.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <array>

namespace deck::limits {
namespace {

QString amountText(const Limit& limit, double amount)
{
    return limit.type == Limit::Type::Duration ? formatDuration(Seconds(qRound64(amount))) : QString::number(amount);
}

/// Nothing while the limit is off, as a load of zero is.
std::optional<double> boundOf(const Limit& limit, const SettingValue& value)
{
    if (!value || limit.type == Limit::Type::Choice || (limit.type == Limit::Type::Load && value->toDouble() == 0))
        return std::nullopt;
    return limit.type == Limit::Type::Duration ? static_cast<double>(parseClockTime(*value).value_or(0))
                                               : value->toDouble();
}

/// Empty if the limit lets it pass.
QString objection(const Limit& limit, const SettingValue& value, const Demand& demand)
{
    if (!limit.blockingChoice.isEmpty() && value == limit.blockingChoice)
        return Tr::tr("%1 is %2").arg(limit.name, *value);
    const std::optional<double> bound = boundOf(limit, value);
    if (!bound || demand.amount <= *bound)
        return {};
    return Tr::tr("%1 is over %2 of %3").arg(amountText(limit, demand.amount), limit.name, amountText(limit, *bound));
}

Result<SettingValue> valueFrom(const Limit& limit, const QString& text)
{
    if (text.compare("none", Qt::CaseInsensitive) == 0 && limit.mayBeUnset)
        return SettingValue();
    if (const std::optional<QString> value = limit.normal(text))
        return value;
    return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a value for %2.").arg(text, limit.name), limit.help + '.');
}

QList<Effect> effectsOf(const Target& target, const ValuesByLimit& after)
{
    QMap<QString, std::pair<QStringList, QStringList>> objections;
    for (const Limit& limit : target.limits) {
        for (const Demand& demand : limit.demands) {
            objections[demand.subject].first << objection(limit, limit.value, demand);
            objections[demand.subject].second << objection(limit, after.value(limit.name, limit.value), demand);
        }
    }
    QList<Effect> effects;
    const auto inWords = [](const QStringList& found) {
        return found.isEmpty() ? Tr::tr("within the limits") : found.join("; ");
    };
    for (auto [subject, texts] : objections.asKeyValueRange()) {
        auto& [now, then] = texts;
        now.removeAll(QString());
        then.removeAll(QString());
        if (!now.isEmpty() || !then.isEmpty())
            effects.append({subject, inWords(now), inWords(then), directionBetween(!now.isEmpty(), !then.isEmpty())});
    }
    std::ranges::stable_sort(effects, {}, &Effect::direction);
    return effects;
}

QList<Gauge> gaugesOf(const Limit& limit, const SettingValue& after)
{
    QList<Gauge> gauges;
    for (const Demand& demand : limit.demands)
        gauges.append({'@' + demand.subject, demand.amount, boundOf(limit, limit.value), boundOf(limit, after),
                       !objection(limit, after, demand).isEmpty()});
    return gauges;
}

} // namespace

void observeTargets(Observations& observations, const QList<Target>& targets)
{
    for (const Target& target : targets) {
        for (const Limit& limit : target.limits)
            observations[{kinds::queueSetting, target.name, limit.name}] = {limit.value};
    }
}

std::optional<qint64> parseClockTime(QStringView text)
{
    constexpr std::array<qint64, 4> units{1, 60, 3600, 86'400};
    const QList<QStringView> parts = text.trimmed().split(u':');
    qint64 seconds = 0;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        bool isNumber = false;
        const qint64 count = parts[parts.size() - 1 - index].toUInt(&isNumber);
        if (!isNumber || index >= std::ssize(units))
            return std::nullopt;
        seconds += count * units[index];
    }
    return seconds;
}

std::optional<QString> Limit::normal(const QString& text) const
{
    // Moab prints a load with one decimal, so a second could not be read back.
    static const QRegularExpression number(R"(\A\d{1,7}(\.\d?0*)?\z)");
    bool isCount = false;
    switch (type) {
    case Type::Count:
        return text.toInt(&isCount) >= least && isCount ? std::optional(QString::number(text.toInt())) : std::nullopt;
    case Type::Load:
        return number.match(text).hasMatch() ? std::optional(QString::number(text.toDouble(), 'f', 2)) : std::nullopt;
    case Type::Duration:
        if (const std::optional<qint64> seconds = parseClockTime(text))
            return QString("%1:%2")
                .arg(*seconds / 3600, 2, 10, QChar('0'))
                .arg(QTime(0, 0).addSecs(static_cast<int>(*seconds % 3600)).toString("mm:ss"));
        return std::nullopt;
    case Type::Choice: break;
    }
    const QStringList found =
        choices.filter(QRegularExpression(QRegularExpression::anchoredPattern(QRegularExpression::escape(text)),
                                          QRegularExpression::CaseInsensitiveOption));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QStringList LimitTuning::targets() const
{
    QStringList names;
    for (const Target& target : m_targets)
        names << target.name;
    std::stable_partition(names.begin(), names.end(),
                          [this](const QString& name) { return suggest(name).has_value(); });
    return names;
}

Result<Target> LimitTuning::find(const QString& name) const
{
    const auto found = std::ranges::find(m_targets, name, &Target::name);
    if (found != m_targets.end())
        return *found;
    QStringList names;
    for (const Target& target : m_targets)
        names << target.name;
    return fail(ErrorKind::BadInput, Tr::tr("The cluster has no queue or group of settings named “%1”.").arg(name),
                Tr::tr("These exist: %1").arg(names.join(", ")));
}

Result<QList<TunableField>> LimitTuning::fields(const QString& target) const
{
    DECK_LET(found, find(target));
    QList<TunableField> listed;
    for (const Limit& limit : found.limits)
        listed.append({limit.name, limit.value.value_or(QString()), limit.help, limit.choices});
    return listed;
}

std::optional<Suggestion> LimitTuning::suggest(const QString& target) const
{
    const Target found = find(target).value_or(Target());
    for (const Limit& limit : found.limits) {
        QList<Demand> blocked = limit.demands;
        blocked.removeIf([&](const Demand& demand) { return objection(limit, limit.value, demand).isEmpty(); });
        if (blocked.isEmpty())
            continue;
        if (limit.type == Limit::Type::Choice)
            return Suggestion{{limit.name, limit.choices.first()},
                              Tr::tr("No job starts while %1 is %2.").arg(limit.name, limit.blockingChoice)};
        const Demand largest = std::ranges::max(blocked, {}, &Demand::amount);
        const QString value = *limit.normal(QString::number(qCeil(largest.amount)));
        return Suggestion{
            {limit.name, value},
            Tr::tr("Jobs or nodes that %1 holds back: %L2. A value of %3 is just enough for all of them. For %4, %5.")
                .arg(limit.name)
                .arg(blocked.size())
                .arg(value, largest.subject, objection(limit, limit.value, largest))};
    }
    return std::nullopt;
}

Result<Forecast> LimitTuning::forecast(const QString& target, const QList<Edit>& edits) const
{
    DECK_LET(found, find(target));
    QStringList names;
    for (const Limit& limit : found.limits)
        names << limit.name;
    ValuesByLimit after;
    for (const Edit& edit : edits) {
        const auto limit = std::ranges::find_if(
            found.limits, [&](const Limit& one) { return one.name.compare(edit.name, Qt::CaseInsensitive) == 0; });
        if (limit == found.limits.end())
            return fail(ErrorKind::BadInput, Tr::tr("%1 has no “%2” that can be set here.").arg(target, edit.name),
                        Tr::tr("Choose from: %1.").arg(names.join(", ")));
        DECK_LET(value, valueFrom(*limit, edit.value));
        after[limit->name] = value;
    }
    return compare(found, after);
}

Forecast LimitTuning::forecastOf(const QList<Change>& changes) const
{
    ValuesByLimit after;
    for (const Change& change : changes)
        after[change.setting.attribute] = change.after;
    return compare(find(changes.first().setting.object).value_or(Target()), after);
}

Forecast LimitTuning::compare(const Target& target, const ValuesByLimit& after) const
{
    Forecast result;
    for (const Limit& limit : target.limits) {
        const SettingValue value = after.value(limit.name, limit.value);
        if (value != limit.value)
            result.changes << Change{{kinds::queueSetting, target.name, limit.name}, limit.value, value};
        if (limit.type == Limit::Type::Load && !limit.demands.isEmpty())
            result.gauges[limit.name] = gaugesOf(limit, value);
    }
    addEffects(result, target, after);
    if (!result.changes.isEmpty() && !target.caution.isEmpty())
        result.notes << target.caution;
    return result;
}

void LimitTuning::addEffects(Forecast& forecast, const Target& target, const ValuesByLimit& after) const
{
    forecast.effects = effectsOf(target, after);
    const auto count = [&](Effect::Direction direction) {
        return std::ranges::count(forecast.effects, direction, &Effect::direction);
    };
    forecast.summary =
        forecast.changes.isEmpty()
            ? Tr::tr("Jobs or nodes over these limits: %L1.").arg(count(Effect::Direction::StaysBlocked))
            : Tr::tr("Jobs or nodes that this change frees: %L1. Newly blocked: %L2. Still over a limit: %L3.")
                  .arg(count(Effect::Direction::Freed))
                  .arg(count(Effect::Direction::Blocked))
                  .arg(count(Effect::Direction::StaysBlocked));
}

} // namespace deck::limits
