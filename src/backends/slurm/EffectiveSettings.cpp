#include "backends/slurm/EffectiveSettings.h"

#include "backends/slurm/SlurmConfiguration.h"
#include "backends/slurm/hosts/ConfigurationFile.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

/// Puts the controller that is in charge first among the hosts.
QMap<QString, QString> withActiveControllerFirst(QMap<QString, QString> values, const QString& text)
{
    static const QRegularExpression active(R"(^Slurmctld\(\w+\) at (\S+) is UP$)", QRegularExpression::MultilineOption);
    const QString name = active.match(text).captured(1);
    QStringList hosts = values["SlurmctldHost"].split(',');
    std::stable_partition(hosts.begin(), hosts.end(),
                          [&](const QString& host) { return host.section('(', 0, 0) == name; });
    values["SlurmctldHost"] = hosts.join(',');
    return values;
}

Result<Settings> readEffectiveSettings(FactSet& facts)
{
    if (const auto& running = facts.get(runningConfiguration))
        return Settings(withActiveControllerFirst(*running, facts[configurationText]));
    DECK_LET(file, facts.get(slurmConfOfHead));
    return Settings(file.settings);
}

} // namespace

Settings::Settings(const QMap<QString, QString>& values)
{
    for (const auto& [key, value] : values.asKeyValueRange())
        m_values[key.toLower()] = value;
}

int Settings::number(const QString& key, int otherwise) const
{
    static const QRegularExpression start(R"(^\d{1,9}\b)");
    const auto match = start.match((*this)[key]);
    return match.hasMatch() ? match.capturedView().toInt() : otherwise;
}

std::optional<int> Settings::parameter(const QString& key, const QString& name) const
{
    for (const QString& word : (*this)[key].split(',')) {
        if (word.startsWith(name + '=', Qt::CaseInsensitive))
            return word.section('=', 1).toInt();
    }
    return std::nullopt;
}

constexpr Fact<Settings> effectiveSettings{{"settings", Cost::Cheap}, readEffectiveSettings};

} // namespace deck::slurm
