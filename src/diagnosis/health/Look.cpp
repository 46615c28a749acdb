#include "diagnosis/health/Look.h"

#include "base/Tr.h"

namespace deck::health {

QStringView Row::field(QStringView key) const
{
    for (const QStringView word : words) {
        if (word.size() > key.size() && word[key.size()] == u'=' && word.startsWith(key))
            return word.sliced(key.size() + 1);
    }
    return {};
}

QString Event::text() const
{
    return Tr::tr("%1 ago, the kernel logged: %2").arg(formatDuration(age), message);
}

Look::Look(const Sample& sample, const NodeHealth* earlier, const QDateTime& listed, const QDateTime& now)
    : m_sample(sample), m_earlier(earlier), m_ageOfListing(listed.secsTo(now))
{
    for (const QString& line : reading("basics").lines) {
        const qsizetype sign = line.indexOf('=');
        m_basics.insert(line.left(sign), line.mid(sign + 1));
    }
    // The journal puts the host's name before the message, and some kernels the caller's id.
    static const QRegularExpression stamped(R"(^\[ *(\d+)\.\d+\] ?(?:\S+ kernel: )?(?:\[ *[TC]\d+\] )?(.*))");
    for (const QString& line : reading("kernel").lines) {
        const auto match = stamped.match(line);
        const Seconds sinceBoot(match.capturedView(1).toLongLong());
        const Seconds uptime(m_basics.value("uptime").toLongLong());
        if (match.hasMatch())
            m_events.append(
                {.age = std::max(uptime - sinceBoot, 0s), .message = match.captured(2), .isOfBoot = sinceBoot < 1min});
    }
    const Node& node = sample.node;
    // Where a host reports its own memory, a missing module must not make it a model of its own.
    static const QRegularExpression number(R"(\d.*)");
    const QStringList model{QString(node.name).remove(number),
                            m_basics.value("cpu"),
                            node.queues.join(','),
                            node.features.join(','),
                            QString::number(node.cores),
                            QString::number(node.gpus),
                            QString::number(node.hasInstances() ? 0 : node.memory.count)};
    m_result = {.node = node.name, .time = now, .boot = m_basics.value("boot"), .model = model.join('|')};
}

const Reading& Look::reading(const QString& key) const
{
    static const Reading none;
    const auto found = m_sample.readings.constFind(key);
    return found == m_sample.readings.cend() ? none : *found;
}

const QList<Row>& Look::rows(const QString& key)
{
    const Reading& read = reading(key);
    const auto [position, isNew] = m_rows.try_emplace(key);
    QList<Row>& rows = position->second;
    if (isNew) {
        const bool hasCommas = key.startsWith(u"nvidia") && key != u"nvidia-links";
        for (const QString& line : read.lines) {
            Row row{QStringView(line).split(hasCommas ? QStringView(u", ") : QStringView(u" "), Qt::SkipEmptyParts)};
            // nvidia-smi prints its complaints among the rows, which start with a PCI address.
            if (!hasCommas || (row.words.size() > 1 && !row[0].contains(u' ')))
                rows << std::move(row);
        }
    }
    if (read.hangs())
        leaveUnknown(Tr::tr("The reading “%1” did not end in time.").arg(key));
    const auto isUnread = [](const QString& line) {
        return line.contains(u"[Unknown Error]") || line.contains(u"[GPU requires reset]");
    };
    if (key.startsWith(u"nvidia") && std::ranges::any_of(read.lines, isUnread))
        leaveUnknown(Tr::tr("nvidia-smi could not read some of a GPU's values."));
    m_applies |= !rows.isEmpty();
    return rows;
}

QString Look::value(const QString& name)
{
    QString found = m_basics.value(name);
    m_applies |= !found.isEmpty();
    return found;
}

QList<Event> Look::events(const QRegularExpression& pattern)
{
    const Reading& log = reading("kernel");
    if (log.status && !log.succeeded())
        leaveUnknown(
            Tr::tr("This account may not read the kernel's log. It needs root, or the group systemd-journal or adm."));
    m_applies |= log.succeeded();
    QList<Event> found;
    for (const Event& event : std::as_const(m_events)) {
        if (const auto match = pattern.match(event.message); match.hasMatch())
            found.emplace_back(event).match = match;
    }
    return found;
}

bool Look::isSameBoot() const
{
    return m_earlier && !m_result.boot.isEmpty() && m_earlier->boot == m_result.boot;
}

qint64 Look::rise(const QString& counter, qint64 value)
{
    if (value <= 0)
        return 0;
    m_result.counters[counter] = value;
    if (!isSameBoot() || m_earlier->outcomeOf(m_check) == Outcome::Absent) {
        leaveUnknown(Tr::tr("Some error counters are above zero. The next check will show whether they rise."));
        return 0;
    }
    // A counter that has fallen was reset.
    const qint64 before = m_earlier->counters.value(counter);
    return value < before ? value : value - before;
}

qint64 Look::riseWithin(Seconds period, const QString& counter, qint64 value)
{
    const qint64 risen = rise(counter, value);
    return risen == 0 ? 0 : risen / std::max<qint64>(m_earlier->time.secsTo(m_result.time) / period.count(), 1);
}

Seconds Look::standstill(const QString& counter, qint64 value)
{
    const QString since = counter + " since";
    const qint64 now = m_result.time.toSecsSinceEpoch();
    const bool hasStood = isSameBoot() && m_earlier->counters.value(counter, -1) == value;
    m_result.counters[counter] = value;
    m_result.counters[since] = hasStood ? m_earlier->counters.value(since, now) : now;
    return Seconds(now - m_result.counters[since]);
}

void Look::offer(const QString& value, const QString& subject)
{
    if (!value.isEmpty())
        m_result.traits[m_check] += subject + '\t' + value + '\n';
}

void Look::leaveUnknown(const QString& gap)
{
    m_isUnknown = true;
    if (!m_result.gaps.contains(gap))
        m_result.gaps << gap;
}

void Look::report(Severity severity, const QString& evidence, const QString& subject)
{
    m_result.problems.append({m_check, severity, subject, evidence});
}

void Look::reportLast(Severity severity, const QList<Event>& events, const QString& subject)
{
    if (!events.isEmpty())
        report(events.last().isRecent() ? severity : Severity::Info, events.last().text(), subject);
}

void Look::run(const QString& key, void (*check)(Look&))
{
    m_check = key;
    m_applies = m_isUnknown = false;
    const qsizetype before = m_result.problems.size();
    check(*this);
    if (m_result.problems.size() == before && (m_applies || m_isUnknown))
        (m_isUnknown ? m_result.unknown : m_result.passed) << key;
}

NodeHealth Look::takeResult()
{
    return std::move(m_result);
}

} // namespace deck::health
