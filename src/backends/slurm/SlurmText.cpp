#include "backends/slurm/SlurmText.h"
#include "base/Utc.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace deck::slurm {

void Record::addPairs(QStringView line)
{
    const qsizetype earlierPairs = m_pairs.size();
    for (const QStringView word : line.tokenize(u' ', Qt::SkipEmptyParts)) {
        if (const qsizetype equals = word.indexOf(u'='); equals > 0 && word[0].isUpper())
            add(word.first(equals), word.sliced(equals + 1));
        else if (m_pairs.size() > earlierPairs)
            m_pairs.last().second = QStringView(m_pairs.last().second.begin(), word.end());
    }
}

QStringView Record::operator[](QStringView key) const
{
    const auto* pair = std::ranges::find_if(m_pairs, [&](const auto& candidate) { return candidate.first == key; });
    return pair == m_pairs.end() ? QStringView() : unlessPlaceholder(pair->second);
}

QList<Record> oneLineRecords(QStringView text, QStringView firstKey)
{
    QList<Record> records;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (line.startsWith(firstKey))
            records.emplace_back().addPairs(line);
    }
    return records;
}

QMap<QString, QString> parseConfiguration(const QString& text)
{
    static const QRegularExpression line(R"(^(\w+)(\[\d+\])? += (.*)$)", QRegularExpression::MultilineOption);
    QMap<QString, QString> values;
    for (const auto& match : line.globalMatch(text)) {
        QString& value = values[match.captured(1)];
        const bool continuesList = match.hasCaptured(2) && !value.isEmpty();
        value = (continuesList ? value + ',' : QString()) + unlessPlaceholder(match.capturedView(3)).toString();
    }
    return values;
}

QString secretKeyWords()
{
    // The place of the completion log can be an address with a token in it.
    return "Pass|Secret|Token|Key|AuthInfo|AuthAlt|JobCompLoc|JobCompParams|StorageParameters";
}

QStringView unlessPlaceholder(QStringView value)
{
    return value == u"(null)" || value == u"N/A" || value == u"n/a" || value == u"None" ? QStringView() : value;
}

QDateTime parseTime(QStringView text)
{
    if (text.contains(u'T'))
        return QDateTime::fromString(text.toString() + 'Z', Qt::ISODate);
    return timeOfEpoch(text.toLongLong());
}

QString utcArgument(const QDateTime& time)
{
    return time.toUTC().toString("yyyy-MM-ddTHH:mm:ss");
}

std::optional<Seconds> parseTimeSpan(QStringView text)
{
    const qsizetype dash = text.indexOf(u'-');
    qint64 seconds = 0;
    for (const QStringView part : text.sliced(dash + 1).tokenize(u':')) {
        bool isNumber = false;
        seconds = seconds * 60 + part.toUShort(&isNumber);
        if (!isNumber || seconds > 1'000'000'000)
            return std::nullopt;
    }
    return Seconds(seconds) + (dash > 0 ? text.first(dash).toInt() * 24h : 0h);
}

std::optional<Seconds> parseSuspendTime(const QString& text)
{
    if (text.isEmpty() || text == "GLOBAL")
        return std::nullopt;
    bool isNumber = false;
    const qint64 count = text.section(' ', 0, 0).toLongLong(&isNumber);
    return isNumber && count >= 0 ? Seconds(count) : Seconds::max();
}

tl::unexpected<Error> unreadable(const QString& program, QStringView output)
{
    return fail(ErrorKind::Failed, Tr::tr("The output of %1 cannot be read.").arg(program),
                Tr::tr("Check that %1 on the head node is Slurm's own, and not a wrapper.").arg(program),
                output.left(2000).toString());
}

} // namespace deck::slurm
