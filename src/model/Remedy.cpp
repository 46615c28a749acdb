#include "model/Remedy.h"

#include "base/HostList.h"
#include "base/Tr.h"

namespace deck {

QString Remedy::label(const Vocabulary& words) const
{
    const QString names = briefList(targets);
    switch (action) {
    case Action::BringOnline: return words.bringNodesOnline.arg(names);
    case Action::TakeOffline: return words.takeNodesOffline.arg(names);
    case Action::RestartDaemon: return Tr::tr("Start the scheduler's daemon on %1").arg(names);
    case Action::ClearErrors: return Tr::tr("Clear the error of job %1").arg(names);
    case Action::OpenQueue: return Tr::tr("Open %1").arg(names);
    case Action::EditQueue:
    case Action::EditLimits:
        if (raise && !raise->job.text.isEmpty())
            return Tr::tr("Set %1 on %2, or more if other jobs would take that room")
                .arg(textOf(edits), targets.value(0));
        return Tr::tr("Set %1 on %2").arg(textOf(edits), targets.value(0));
    case Action::EditConfiguration: return Tr::tr("Set %1 in the configuration file").arg(textOf(edits));
    case Action::DeleteByForce: return Tr::tr("Delete job %1 by force").arg(names);
    case Action::RequeueByForce: return Tr::tr("Requeue job %1 by force").arg(names);
    case Action::SetCapacity: return Tr::tr("Grow group %1 to %2 nodes at once").arg(names, edits.value(0).value);
    case Action::Undo: return Tr::tr("Undo operation %1").arg(targets.value(0));
    case Action::Restore: break;
    }
    return Tr::tr("Restore what operation %1 changed").arg(targets.value(0));
}

QList<Edit> editsInLines(const QStringList& lines)
{
    QList<Edit> general;
    QList<Edit> ofObjects;
    for (const QString& line : lines) {
        const QStringList words = line.section('#', 0, 0).split(' ', Qt::SkipEmptyParts);
        for (const QString& word : words)
            (words.size() == 1 ? general : ofObjects) << Edit{word.section('=', 0, 0), word.section('=', 1)};
    }
    return general + ofObjects;
}

} // namespace deck
