#include "diagnosis/ended/OutputNotes.h"
#include "base/Text.h"
#include <QRegularExpression>

namespace deck {
namespace {

bool isAbsent(OutputState state)
{
    return state == OutputState::NoFile || state == OutputState::NoFolder || state == OutputState::FolderDenied;
}

QString noteOn(const OutputEnd& end, const QString& user)
{
    switch (end.state()) {
    case OutputState::Text:
    case OutputState::ReadOnly:
        if (end.onNode == OutputState::Unknown)
            return {};
        return Tr::tr("The output %1 is on a disk of %2, which the head node does not share.").arg(end.path, end.node);
    case OutputState::OfOtherRun:
        return Tr::tr("%1 was last written at a time when the job was not running, so it is not shown.").arg(end.path);
    case OutputState::WrittenLater:
        return Tr::tr("%1 was written again after the job had ended, so its text may be another job's.").arg(end.path);
    case OutputState::Unreadable:
        return Tr::tr("This account may not read the output %1. Ask %2 for it, or connect as root.")
            .arg(end.path, user);
    case OutputState::Discarded: return Tr::tr("The output went to %1, which is not a file.").arg(end.path);
    case OutputState::NoFile:
        return Tr::tr("The output %1 does not exist, although its folder does. It may have been moved or deleted.")
            .arg(end.path);
    case OutputState::FileDenied:
    case OutputState::NoFolder:
    case OutputState::FolderDenied: return obstacleToWriting(end, user);
    case OutputState::Unknown: break;
    }
    return Tr::tr("The output %1 could not be read.").arg(end.path);
}

} // namespace

QString obstacleToWriting(const OutputEnd& end, const QString& user)
{
    const QString folder = end.path.left(std::max<qsizetype>(end.path.lastIndexOf('/'), 1));
    const QString place = end.onNode == OutputState::Unknown ? Tr::tr("the head node") : end.node;
    if (end.state() == OutputState::ReadOnly || end.state() == OutputState::FileDenied)
        return Tr::tr("%1 may not write the output file %2.").arg(user, end.path);
    if (end.state() == OutputState::FolderDenied)
        return Tr::tr("On %1, %2 may not write to the output folder %3.").arg(place, user, folder);
    if (end.state() != OutputState::NoFolder)
        return {};
    if (end.onHeadNode != OutputState::NoFolder)
        return Tr::tr("The output folder %1 exists on the head node, but is missing on %2.").arg(folder, end.node);
    return Tr::tr("The output folder %1 does not exist on %2.").arg(folder, place);
}

QStringList notesOnOutput(const EndedRun& run, const QList<OutputEnd>& ends)
{
    QStringList notes;
    for (const OutputEnd& end : ends) {
        if (run.guessesOutput && isAbsent(end.state())) {
            notes << Tr::tr(
                         "The scheduler has no record of where the output went, and it is not in the usual place, %1.")
                         .arg(ends.first().path);
            continue;
        }
        notes << noteOn(end, run.job.user);
        if (!end.node.isEmpty() && end.onNode == OutputState::Unknown)
            notes << Tr::tr("The output was not looked for on %1, which the head node's ssh does not reach.")
                         .arg(end.node);
    }
    notes.removeAll(QString());
    notes.removeDuplicates();
    return notes;
}

std::optional<SeenMessage> leadingMessageIn(const QList<OutputEnd>& ends)
{
    for (const KnownMessage& message : knownMessages()) {
        for (const OutputEnd& end : ends) {
            if (end.messages.contains(message.key))
                return SeenMessage{message, lineWith(message, end.text.value_or(QString())).left(300).trimmed()};
        }
    }
    return std::nullopt;
}

QString lastErrorIn(const QList<OutputEnd>& ends)
{
    static const QRegularExpression error(R"(error|fatal|\bfail|denied|unable to|cannot|can't|exception|abort)",
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype lastLines = 10;
    QString last;
    for (const OutputEnd& end : ends) {
        if (end.state() == OutputState::WrittenLater)
            continue;
        const QStringList lines = end.text.value_or(QString()).trimmed().split('\n');
        if (const QStringList errors = lastOf(lines, lastLines).filter(error); !errors.isEmpty())
            last = errors.last();
    }
    return last.isEmpty() ? QString()
                          : Tr::tr("The last error in its output is “%1”.").arg(oneLine(last.left(300).trimmed()));
}

} // namespace deck
