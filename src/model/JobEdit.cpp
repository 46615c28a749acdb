#include "model/JobEdit.h"

namespace deck {

QList<JobField> JobEdit::fields() const
{
    QList<JobField> changed = jobFieldKeys.values();
    changed.removeIf([this](JobField field) { return valueOf(field).isEmpty(); });
    return changed;
}

QString JobEdit::valueOf(JobField field) const
{
    switch (field) {
    case JobField::Time: return time ? QString::number(time->count()) : QString();
    case JobField::Memory: return memory ? QString::number(memory->count) + 'M' : QString();
    case JobField::Queue: return queue;
    case JobField::Qos: return qos;
    case JobField::Account: break;
    }
    return account;
}

QString label(JobField field)
{
    switch (field) {
    case JobField::Time: return Tr::tr("time limit");
    case JobField::Memory: return Tr::tr("memory");
    case JobField::Queue: return Tr::tr("queue");
    case JobField::Qos: return Tr::tr("QOS");
    case JobField::Account: break;
    }
    return Tr::tr("account");
}

} // namespace deck
