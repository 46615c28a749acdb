#include "diagnosis/LogLayout.h"

#include "base/Tr.h"

#include <QRegularExpression>
#include <QSet>

namespace deck {
namespace {

QStringList unquotedLines(const QString& text)
{
    static const QRegularExpression quoting("^(> ?)+");
    QStringList lines = QString(text).replace("\r\n", "\n").replace('\r', '\n').split('\n');
    for (QString& line : lines) {
        if (line.startsWith('>'))
            line.remove(quoting);
    }
    return lines;
}

/// That of the longest line, if a window or a mail may be that wide.
std::optional<qsizetype> windowWidth(const QStringList& lines)
{
    const qsizetype width = std::ranges::max(lines, {}, &QString::size).size();
    return width >= 56 && width <= 200 ? std::optional(width) : std::nullopt;
}

} // namespace

QStringList unwrapEntries(const QString& text, const std::function<bool(const QString&)>& startsEntry)
{
    const QStringList lines = unquotedLines(text);
    const std::optional<qsizetype> width = windowWidth(lines);
    if (!width)
        return lines;
    // A line goes on from the one before only if its first word would not have fitted there.
    QSet<qsizetype> continuing;
    bool breaksWords = true;
    for (qsizetype index = 1; index < lines.size(); ++index) {
        const qsizetype word = lines[index].trimmed().section(' ', 0, 0).size();
        if (word > 0 && lines[index - 1].size() + word >= *width && !startsEntry(lines[index])) {
            continuing << index;
            breaksWords &= lines[index - 1].size() == *width;
        }
    }
    // A terminal breaks at its last column, and a mail program between words.
    breaksWords &= continuing.size() > 2 || *width >= 80;
    QStringList entries;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (continuing.contains(index))
            entries.last() += breaksWords ? lines[index] : ' ' + lines[index];
        else
            entries << lines[index];
    }
    return entries;
}

QStringList notesOnCutLines(const QString& text, const std::function<bool(const QString&)>& startsEntry)
{
    static const QRegularExpression digit("[0-9]");
    const QStringList entries = unwrapEntries(text, startsEntry);
    const std::optional<qsizetype> width = windowWidth(entries);
    // Entries of one kind are equally long, but they also end alike.
    QSet<QString> endings;
    for (const QString& entry : entries) {
        if (entry.size() == width)
            endings << entry.right(8).replace(digit, "0");
    }
    if (endings.size() < 2)
        return {};
    return {Tr::tr("The lines seem to be cut after %1 characters, which may hide findings. Use the original log file.")
                .arg(*width)};
}

} // namespace deck
