#include "model/QueueInstance.h"

#include "base/Tr.h"

namespace deck {

QStringList QueueInstance::conditions() const
{
    QStringList lines;
    for (const QChar letter : letters) {
        QString meaning = explainStateLetter(letter);
        if (letter == 'a' && isUnreachable())
            meaning = Tr::tr("no load is reported, so the thresholds are not the cause");
        else if (letter == 'a' && !alarmReason.isEmpty())
            meaning += " (" + alarmReason + ')';
        else if (letter == 'E' && !errorMessage.isEmpty())
            meaning += " (" + errorMessage + ')';
        lines << QString(letter) + ": " + meaning;
    }
    return lines;
}

QString explainStateLetter(QChar letter)
{
    switch (letter.unicode()) {
    case 'a': return Tr::tr("load alarm, so no jobs start");
    case 'A': return Tr::tr("suspend alarm, so running jobs are being suspended");
    case 'u': return Tr::tr("unreachable, because the host's execution daemon does not answer");
    case 'd': return Tr::tr("disabled, by an administrator or a tool");
    case 'D': return Tr::tr("disabled by its calendar");
    case 's': return Tr::tr("suspended by an administrator");
    case 'S': return Tr::tr("suspended, because it is subordinate to a busy queue");
    case 'C': return Tr::tr("suspended by its calendar");
    case 'E': return Tr::tr("in error, after a job could not be started");
    case 'c': return Tr::tr("ambiguous configuration, because two host groups override one setting");
    case 'o': return Tr::tr("orphaned: removed from the queue, but still running jobs");
    case 'P': return Tr::tr("its jobs are preempted");
    default: return Tr::tr("a state that ClusterDeck does not know");
    }
}

} // namespace deck
