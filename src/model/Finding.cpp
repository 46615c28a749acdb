#include "model/Finding.h"

#include "base/Tr.h"
#include <QCryptographicHash>

namespace deck {

QString Finding::headline() const
{
    if (severity == Severity::Info)
        return summary;
    return (severity == Severity::Error ? Tr::tr("Fault: %1") : Tr::tr("Warning: %1")).arg(summary);
}

QString Finding::id() const
{
    QStringList sorted = subjects;
    sorted.sort();
    return rule.text + '/' +
           QCryptographicHash::hash(sorted.join(' ').toUtf8(), QCryptographicHash::Sha256).toHex().left(6);
}

QList<Remedy> Finding::allRemedies() const
{
    static const QMap<Tool, Remedy::Action> actions{{Tool::Online, Remedy::Action::BringOnline},
                                                    {Tool::Offline, Remedy::Action::TakeOffline},
                                                    {Tool::Undo, Remedy::Action::Undo},
                                                    {Tool::Recover, Remedy::Action::Restore}};
    if (!actions.contains(next.tool) || next.targets.isEmpty())
        return remedies;
    return QList{Remedy{actions[next.tool], next.targets}} + remedies;
}

} // namespace deck
