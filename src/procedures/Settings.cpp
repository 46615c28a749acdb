#include "procedures/Settings.h"

#include "facts/UsageFacts.h"

#include <QRegularExpression>

namespace deck {

Result<QMap<QString, QString>> readAllSettings(const Cluster& cluster, const Stop& stop)
{
    static const QRegularExpression secretName(
        "pass|secret|token|(?<!wc)key|credential|authinfo|authalt|jobcomp(loc|params)|storageparameters|"
        "connectionstring",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression secretValue(R"((pass\w*|pwd|secret|token|key)=|://[^/\s]*@)",
                                                QRegularExpression::CaseInsensitiveOption);
    DECK_LET(settings, cluster.scheduler->read(fact::allSettings, stop));
    for (auto [name, value] : settings.asKeyValueRange()) {
        if (!value.isEmpty() && (name.contains(secretName) || value.contains(secretValue)))
            value = Tr::tr("(hidden)");
    }
    return settings;
}

} // namespace deck
