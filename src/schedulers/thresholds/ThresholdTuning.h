#pragma once

#include "schedulers/thresholds/QueueConfig.h"

namespace deck::thresholds {

/// Load thresholds, suspend thresholds and slots, with overrides for host groups and hosts.
class ThresholdTuning : public Tuning {
public:
    explicit ThresholdTuning(Site site) : m_site(std::move(site)) {}

    QStringList targets() const override;
    Result<QList<TunableField>> fields(const QString& target) const override;
    QStringList otherFields(const QString& /*target*/) const override;
    std::optional<Suggestion> suggest(const QString& target) const override;
    Result<Forecast> forecast(const QString& target, const QList<Edit>& edits) const override;
    Result<Forecast> forecastWith(const QString& target, const QList<Edit>& edits,
                                  const QList<Change>& remedies) const override;
    Forecast forecastOf(const QList<Change>& changes) const override;

private:
    struct Target {
        QueueConfig config;
        QString scope;
        QList<InstanceLoad> instances;

        QString nameOf(const QString& someScope) const
        {
            return someScope.isEmpty() ? config.name : config.name + '@' + someScope;
        }
    };

    Result<Target> resolve(const QString& target) const;
    QString inheritedValue(const QueueConfig& config, const QString& attribute, const QString& scope) const;
    Result<> applyEdit(QueueConfig& config, const QString& scope, const Edit& edit) const;
    void addChange(Forecast& forecast, const Target& target, const QueueConfig& after, const QString& attribute) const;

    Site m_site;
};

} // namespace deck::thresholds
