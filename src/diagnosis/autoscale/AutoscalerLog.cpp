#include "diagnosis/autoscale/AutoscalerLog.h"

#include "base/HostList.h"
#include "base/Utc.h"
#include "model/BillingHour.h"

#include <QRegularExpression>

namespace deck::autoscale {
namespace {

class LogReader {
public:
    void read(const LogLine& line)
    {
        using Handler = void (LogReader::*)(const QRegularExpressionMatch&);
        static const QList<std::pair<QRegularExpression, Handler>> forms{
            {QRegularExpression("Found empty nodes:(.*)"), &LogReader::foundEmpty},
            {QRegularExpression(R"(Disabling queues on (\S+) \(in group: (.*)\))"), &LogReader::disabling},
            {QRegularExpression(R"(Enabling queues on (\S+) \(not exhausted\))"), &LogReader::sparing},
            {QRegularExpression(R"(Attempting to shoot node: (\S+))"), &LogReader::shooting},
            {QRegularExpression("An error occurred|Unable to determine label"), &LogReader::complaining},
            {QRegularExpression("Unable to shoot node"), &LogReader::missing},
            {QRegularExpression(R"(Autoscaling group \S+ \((.*)\) has demand for (\d+))"), &LogReader::demanding},
            {QRegularExpression(R"(exceeds maximum group size, limiting to (\d+))"), &LogReader::capping},
            {QRegularExpression("No autoscaling groups to scale out"), &LogReader::findingNoGroups},
            {QRegularExpression("Autoscaling is disabled"), &LogReader::beingDisabled},
            {QRegularExpression(R"(Member data parsed: (\S+) .*\baws_ctime=(\d+))"), &LogReader::joining},
            {QRegularExpression(R"(Member (\S+) leaving)"), &LogReader::leaving},
        };
        m_line = line;
        bool isOurs = line.message.contains("[autoscaler");
        for (const auto& [form, handle] : forms) {
            if (const auto match = form.match(line.message); match.hasMatch()) {
                (this->*handle)(match);
                isOurs |= handle != &LogReader::complaining;
                break;
            }
        }
        if (isOurs) {
            log.first = log.first.isValid() ? log.first : line.time;
            log.last = line.time;
        }
    }

    AutoscalerLog log;

private:
    /// After a gap, nobody knows what the node did in between.
    EmptySpell& spellOf(const QString& node)
    {
        constexpr Seconds longestGap = 2 * billinghour::checkInterval + 1min;
        if (m_open.contains(node) && std::abs(log.spells[m_open[node]].last.secsTo(m_line.time)) > longestGap.count())
            close(node);
        if (!m_open.contains(node)) {
            m_open[node] = log.spells.size();
            log.spells << EmptySpell{.node = node, .first = m_line.time};
        }
        EmptySpell& spell = log.spells[m_open[node]];
        spell.last = m_line.time;
        return spell;
    }

    void close(const QString& node)
    {
        if (m_open.contains(node))
            log.spells[m_open.take(node)].isOver = true;
    }

    void foundEmpty(const QRegularExpressionMatch& match)
    {
        const QStringList nodes = match.captured(1).split(' ', Qt::SkipEmptyParts);
        for (const QString& node : m_open.keys()) {
            if (!nodes.contains(node))
                close(node);
        }
        for (const QString& node : nodes)
            spellOf(node);
        log.disabled.reset();
        if (const Seconds lag = Seconds(m_line.time.toSecsSinceEpoch()) % billinghour::checkInterval; lag < 1min)
            log.lag = lag;
    }

    void disabling(const QRegularExpressionMatch& match)
    {
        EmptySpell& spell = spellOf(match.captured(1));
        spell.group = match.captured(2);
        spell.isHandled = true;
    }

    void sparing(const QRegularExpressionMatch& match)
    {
        EmptySpell& spell = spellOf(match.captured(1));
        spell.spared = m_line;
        spell.isHandled = true;
    }

    void shooting(const QRegularExpressionMatch& match)
    {
        EmptySpell& spell = spellOf(match.captured(1));
        spell.shot = m_line.time;
        spell.isHandled = true;
        m_target = m_open[spell.node];
        m_complaint.reset();
        close(spell.node);
    }

    void complaining(const QRegularExpressionMatch&) { m_complaint = m_line; }

    /// This line names no node.
    void missing(const QRegularExpressionMatch&)
    {
        if (!m_target)
            return;
        EmptySpell& spell = log.spells[*m_target];
        spell.refusal = m_complaint.value_or(m_line);
        spell.shot = {};
        spell.isOver = false;
        m_open[spell.node] = *std::exchange(m_target, std::nullopt);
    }

    void demanding(const QRegularExpressionMatch& match)
    {
        m_demand = {match.captured(1), {match.capturedView(2).toInt(), 0, {m_line.text}}};
        log.capped.remove(m_demand.first);
        log.noGroups.reset();
        log.disabled.reset();
    }

    void capping(const QRegularExpressionMatch& match)
    {
        log.capped[m_demand.first] = {m_demand.second.demand, match.capturedView(1).toInt(),
                                      m_demand.second.lines + QStringList{m_line.text}};
    }

    void findingNoGroups(const QRegularExpressionMatch&)
    {
        log.noGroups = m_line;
        log.capped.clear();
        log.disabled.reset();
    }

    void beingDisabled(const QRegularExpressionMatch&) { log.disabled = m_line; }

    void joining(const QRegularExpressionMatch& match)
    {
        // A node cannot join before its launch, unless the log is being read in the wrong zone.
        if (const qint64 launch = match.capturedView(2).toLongLong(); launch > m_line.time.toSecsSinceEpoch())
            log.isZoneInDoubt = true;
        else
            log.launches[shortHostName(match.captured(1))] = QDateTime::fromSecsSinceEpoch(launch, utcZone);
    }

    void leaving(const QRegularExpressionMatch& match)
    {
        close(match.captured(1));
        log.launches.remove(shortHostName(match.captured(1)));
    }

    LogLine m_line;
    QHash<QString, qsizetype> m_open;
    std::optional<qsizetype> m_target;
    std::optional<LogLine> m_complaint;
    std::pair<QString, CappedDemand> m_demand;
};

} // namespace

Result<AutoscalerLog> readAutoscalerLog(const QString& text, const QDateTime& now)
{
    LogReader reader;
    for (const LogLine& line : readLogLines(text, now))
        reader.read(line);
    if (!reader.log.last.isValid())
        return fail(
            ErrorKind::BadInput, Tr::tr("No line of this text is from the log of the Alces Flight autoscaler."),
            Tr::tr(
                "Its lines look like “Mar  7 04:25:02 [autoscaler] Performing scale-in check”, and it is usually %1.")
                .arg(usualLogPath));
    return reader.log;
}

} // namespace deck::autoscale
