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

private:
    Result<Target> find(const QString& name) const;

    QList<Target> m_targets;
};

} // namespace deck::limits
