#include "backends/pbs/PbsRecords.h"

#include "base/Utc.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

constexpr QByteArrayView attributeStart = "\n    ";

QList<Chunk> chunksIn(const QString& text, bool areOfVnodes)
{
    QList<Chunk> chunks;
    for (const QString& part : text.split('+', Qt::SkipEmptyParts)) {
        Chunk& chunk = chunks.emplace_back();
        for (const QString& word : part.split(':')) {
            if (word.contains('='))
                chunk.resources[word.section('=', 0, 0)] = word.section('=', 1);
            else if (areOfVnodes)
                chunk.vnode = word;
        }
    }
    return chunks;
}

} // namespace

QString Record::operator[](const char* attribute) const
{
    const QByteArray start = attributeStart.toByteArray() + attribute + " = ";
    const qsizetype found = m_lines.indexOf(start);
    if (found < 0)
        return {};
    // A node's comment may have several lines.
    const qsizetype first = found + start.size();
    const qsizetype end = m_lines.indexOf(attributeStart, first);
    QByteArray value = m_lines.mid(first, end < 0 ? -1 : end - first);
    while (end < 0 && value.endsWith('\n'))
        value.chop(1);
    return decodeValue(value);
}

Values Record::resources(const char* attribute) const
{
    const QByteArray start = attributeStart.toByteArray() + attribute + '.';
    Values values;
    for (qsizetype found = m_lines.indexOf(start); found >= 0; found = m_lines.indexOf(start, found + 1)) {
        const qsizetype first = found + start.size();
        const qsizetype end = m_lines.indexOf('\n', first);
        const QString line = decodeValue(m_lines.mid(first, end < 0 ? -1 : end - first));
        values[line.section(" = ", 0, 0)] = line.section(" = ", 1);
    }
    return values;
}

QDateTime Record::time(const char* attribute) const
{
    return parseTime((*this)[attribute]);
}

QList<Record> parseJobRecords(const QByteArray& text)
{
    constexpr QByteArrayView heading = "\nJob Id: ";
    const QByteArray all = '\n' + text + '\n';
    QList<Record> records;
    for (qsizetype start = all.indexOf(heading); start >= 0;) {
        const qsizetype name = start + heading.size();
        const qsizetype lines = all.indexOf('\n', name);
        start = all.indexOf(heading, lines);
        records.emplace_back(pbsfamily::shortJobId(QString::fromUtf8(all.mid(name, lines - name))),
                             all.mid(lines, start < 0 ? -1 : start - lines));
    }
    return records;
}

QList<Record> parseVnodeRecords(const QByteArray& text)
{
    static const QRegularExpression gap(R"(\n\n(?=\S+\n +Mom = ))");
    QList<Record> records;
    // Latin-1 keeps every byte as it is.
    for (QString block : QString::fromLatin1(text).trimmed().split(gap, Qt::SkipEmptyParts)) {
        const qsizetype lines = block.replace("\n     ", "\n    ").indexOf('\n');
        if (lines > 0)
            records.emplace_back(block.left(lines), block.mid(lines).toLatin1());
    }
    return records;
}

QString decodeValue(const QByteArray& bytes)
{
    static const QRegularExpression character(R"(\^[\x02-\x34](?:\^[\xC0-\xFF])+)");
    constexpr int shift = 64;
    if (!bytes.contains('^'))
        return QString::fromUtf8(bytes);
    QByteArray plain;
    qsizetype done = 0;
    for (const auto& match : character.globalMatch(QString::fromLatin1(bytes))) {
        plain += bytes.mid(done, match.capturedStart() - done);
        for (done = match.capturedStart(); done < match.capturedEnd(); done += 2)
            plain += static_cast<char>(bytes[done + 1] - shift);
    }
    return QString::fromUtf8(plain + bytes.mid(done));
}

QDateTime parseTime(const QString& text)
{
    // QDateTime::fromString() would take most of the time that a long list needs.
    static const QRegularExpression form(R"(\A\w{3} (\w{3}) +(\d\d?) (\d\d):(\d\d):(\d\d) (\d{4}))");
    const auto match = form.match(text);
    const qsizetype month = QStringView(u"JanFebMarAprMayJunJulAugSepOctNovDec").indexOf(match.capturedView(1));
    if (!match.hasMatch() || month < 0)
        return {};
    const auto number = [&](int group) { return match.capturedView(group).toInt(); };
    return {QDate(number(6), static_cast<int>(month / 3 + 1), number(2)), QTime(number(3), number(4), number(5)),
            utcZone};
}

QList<Chunk> parseSelect(const QString& text)
{
    return chunksIn(text, false);
}

QList<Chunk> parseExecVnode(const QString& text)
{
    return chunksIn(QString(text).remove('(').remove(')'), true);
}

} // namespace deck::pbs
