#include "backends/slurm/SlurmConfiguration.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmText.h"

#include <QRegularExpression>

namespace deck::slurm {
namespace {

QString withoutSecretSettings(const QString& configuration)
{
    static const QRegularExpression secret(QString(R"(^\w*(?:%1)\w* +=.*\n)").arg(secretKeyWords()),
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    return QString(configuration).remove(secret);
}

Result<QString> readConfigurationText(FactSet& facts)
{
    // PrivateData hides nothing of it, so it needs no sudo.
    return facts.text({"slurm/configuration", query({"scontrol", "show", "config"}), configurationDisclosure()});
}

Result<QMap<QString, QString>> readConfiguration(FactSet& facts)
{
    DECK_LET(text, facts.get(configurationText));
    return parseConfiguration(text);
}

} // namespace

constexpr Fact<QString> configurationText{{"configuration-text", Cost::Controller}, readConfigurationText};
constexpr Fact<QMap<QString, QString>> runningConfiguration{{"configuration", Cost::Controller}, readConfiguration};

Disclosure configurationDisclosure()
{
    return {withoutSecretSettings, {R"(^\w+User += (?<user>[^\s(]+))", R"(^\S+ += .*?(?<![\w/])(?<prose>/.*))"}};
}

} // namespace deck::slurm
