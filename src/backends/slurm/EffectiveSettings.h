#pragma once

#include "facts/FactSet.h"

namespace deck::slurm {

/// The running configuration, or the head node's file while the controller does not answer.
class Settings {
public:
    explicit Settings(const QMap<QString, QString>& values = {});

    /// The key may be in any case.
    QString operator[](const QString& key) const { return m_values.value(key.toLower()); }
    bool has(const QString& key) const { return m_values.contains(key.toLower()); }
    /// Of a value such as "300 sec" or "6817-6820".
    int number(const QString& key, int otherwise = 0) const;
    /// "ReturnToService=1", for advice.
    QString quoted(const QString& key) const { return key + '=' + (*this)[key].section(' ', 0, 0); }
    /// The value of "name=" in a list such as SchedulerParameters.
    std::optional<int> parameter(const QString& key, const QString& name) const;

private:
    QMap<QString, QString> m_values;
};

extern const Fact<Settings> effectiveSettings;

} // namespace deck::slurm
