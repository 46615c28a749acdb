#include "base/Text.h"

#include "base/Tr.h"

#include <QFile>
#include <QRegularExpression>
#include <algorithm>

namespace deck {
namespace {

bool isAsciiDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

/// Takes the leading digits off `text` and returns them without leading zeros.
QStringView takeNumber(QStringView& text)
{
    const auto* end = std::find_if_not(text.begin(), text.end(), isAsciiDigit);
    const QStringView number(std::find_if(text.begin(), end, [](QChar c) { return c != u'0'; }), end);
    text = QStringView(end, text.end());
    return number;
}

bool isControl(QChar c)
{
    const char16_t code = c.unicode();
    const bool reordersText = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || code == 0x2028 || code == 0x2029 || reordersText;
}

QString escapeControls(const QString& text, QStringView kept)
{
    if (std::ranges::none_of(text, isControl))
        return text;
    QString escaped;
    for (const QChar c : text) {
        if (!isControl(c) || kept.contains(c))
            escaped += c;
        else if (c == u'\n')
            escaped += "\\n";
        else if (c == u'\t')
            escaped += "\\t";
        else
            escaped += "\\u" + QString::number(c.unicode(), 16).rightJustified(4, '0');
    }
    return escaped;
}

} // namespace

bool naturalLess(QStringView left, QStringView right)
{
    QStringView a = left;
    QStringView b = right;
    while (!a.isEmpty() && !b.isEmpty()) {
        if (isAsciiDigit(a[0]) && isAsciiDigit(b[0])) {
            const QStringView x = takeNumber(a);
            const QStringView y = takeNumber(b);
            if (x != y)
                return x.size() != y.size() ? x.size() < y.size() : x < y;
        } else if (a[0] != b[0]) {
            return a[0] < b[0];
        } else {
            a = a.sliced(1);
            b = b.sliced(1);
        }
    }
    return a.isEmpty() && b.isEmpty() ? left < right : a.isEmpty();
}

QString oneLine(const QString& text)
{
    return escapeControls(text, {});
}

QString printable(const QString& text)
{
    return escapeControls(text, u"\n\t");
}

QString dateFormat()
{
    return Tr::tr("yyyy-MM-dd", "a date format, which must give ten characters");
}

QString dayOfYearFormat()
{
    return Tr::tr("d MMM", "a date format");
}

QString formatTime(const QDateTime& time)
{
    return time.toLocalTime().toString(dateFormat() + " HH:mm:ss");
}

QString sentences(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(' ');
}

QStringList firstOf(const QStringList& lines, qsizetype most)
{
    return lines.size() > most ? lines.first(most) << Tr::tr("and %L1 more").arg(lines.size() - most) : lines;
}

QString nodeCount(qsizetype count)
{
    return Tr::tr("%Ln node(s)", nullptr, static_cast<int>(count));
}

QString coreCount(int count)
{
    return Tr::tr("%Ln core(s)", nullptr, count);
}

QString cpuCount(int count)
{
    return Tr::tr("%Ln CPU(s)", nullptr, count);
}

QString namedJobs(const QStringList& ids, qsizetype most)
{
    return (ids.size() == 1 ? Tr::tr("job %1") : Tr::tr("jobs %1")).arg(firstOf(ids, most).join(", "));
}

QString gpuCount(int count)
{
    return Tr::tr("%Ln GPU(s)", nullptr, count);
}

QString probeCount(qsizetype count)
{
    return Tr::tr("%Ln probe(s)", nullptr, static_cast<int>(count));
}

QString scriptResource(const QString& path)
{
    static const QRegularExpression comment("^ *#.*\n", QRegularExpression::MultilineOption);
    QFile file(path);
    return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()).remove(comment) : QString();
}

QString valueOrNotSet(const QString& value)
{
    return value.isEmpty() ? Tr::tr("not set") : oneLine(value);
}

} // namespace deck
