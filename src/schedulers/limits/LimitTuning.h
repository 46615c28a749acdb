#pragma once

#include "schedulers/Scheduler.h"

namespace deck::limits {

/// What a job asks for, or what a node has, in the unit of a limit.
struct Demand {
    QString subject;
    double amount = 0;
};

/// One setting with a plain type.
struct Limit {
    enum class Type { Count, Duration, Load, Choice };

    QString name;
    Type type = Type::Count;
    QString help;
    QStringList choices;
    qint64 least = 0; ///< Of a count.
    bool mayBeUnset = false;
    SettingValue value; ///< In its normal form.
    QList<Demand> demands;
    QString blockingChoice; ///< This choice blocks every demand.

    /// The one spelling of a valid value, so that what is written reads back the same. Nothing for an invalid one.
    std::optional<QString> normal(const QString& text) const;
};

struct Target {
    QString name;
    QList<Limit> limits;
    QString caution; ///< Said of every change.
};

/// Of the limits that are edited.
using ValuesByLimit = QMap<QString, SettingValue>;

void observeTargets(Observations& observations, const QList<Target>& targets);

/// From seconds, or [[[DD:]HH:]MM:]SS.
std::optional<qint64> parseClockTime(QStringView text);

/// Thresholds and limits for schedulers whose settings are independent values: no overrides, and no lists.
class LimitTuning : public Tuning {
public:
    explicit LimitTuning(QList<Target> targets) : m_targets(std::move(targets)) {}

    QStringList targets() const override;
    Result<QList<TunableField>> fields(const QString& target) const override;
    std::optional<Suggestion> suggest(const QString& target) const override;
    Result<Forecast> forecast(const QString& target, const QList<Edit>& edits) const override;
    Forecast forecastOf(const QList<Change>& changes) const override;

protected:
    Result<Target> find(const QString& name) const;
    /// Adds the effects and the summary of the forecast's changes. By default, each limit stands by itself.
    virtual void addEffects(Forecast& forecast, const Target& target, const ValuesByLimit& after) const;

private:
    Forecast compare(const Target& target, const ValuesByLimit& after) const;

    QList<Target> m_targets;
};

} // namespace deck::limits
