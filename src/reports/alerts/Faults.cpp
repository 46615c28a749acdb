#include "reports/alerts/Faults.h"

#include "base/HostList.h"
#include "diagnosis/RuleIds.h"

namespace deck::alerts {
namespace {

/// A fault that is back within this time of its end flaps. It must then stay away for `calmTime` to count as ended.
constexpr Seconds flappingTime = 1h;
constexpr Seconds calmTime = 30min;

QStringList nodesOfWindow(const Reservation& window)
{
    return expandHostList(window.nodes).value_or(QStringList());
}

Period nextWholeMaintenance(const Snapshot& lists, const QDateTime& now)
{
    Period next;
    for (const Reservation& window : lists.reservations) {
        const bool isSooner = window.end > now && (!next.from.isValid() || window.start < next.from);
        if (window.isMaintenance() && isSooner && without(namesOf(lists.nodes), nodesOfWindow(window)).isEmpty())
            next = {window.start, window.end};
    }
    return next;
}

/// Compares one look with what one channel knows.
class Comparison {
public:
    Comparison(AlertChannel& channel, const Look& look, const QDateTime& now)
        : m_channel(channel), m_look(look), m_now(now)
    {
        if (look.diagnosis)
            m_findings = look.diagnosis->findings;
        else
            m_findings.append(
                {.rule = unreachable,
                 .severity = Severity::Error,
                 .summary = Tr::tr("The cluster cannot be reached. %1").arg(look.diagnosis.error().message),
                 .advice = look.diagnosis.error().advice});
        for (const Node& node : look.lists.nodes)
            m_nodes.insert(node.name, &node);
        QStringList quiet = look.nodesInOurHands;
        for (const Reservation& window : look.lists.reservations) {
            if (window.isMaintenance() && window.start <= now && now < window.end)
                quiet += nodesOfWindow(window);
        }
        m_inMaintenance = {quiet.begin(), quiet.end()};
        for (const AlertedFault& fault : std::as_const(channel.faults))
            m_places.insert(keyOf(fault.rule, fault.node), m_places.size());
    }

    QList<AlertItem> raise()
    {
        QList<AlertItem> items;
        const bool isQuiet =
            m_channel.maintenance.from.isValid() && m_channel.maintenance.overlaps({m_now, m_now.addMSecs(1)});
        for (const Finding& finding : std::as_const(m_findings)) {
            const bool isWanted = finding.severity <= m_channel.least && !finding.isMuted && !isQuiet;
            AlertItem item{finding.rule, finding.severity, finding.summary, finding.advice};
            bool isNew = false;
            for (const QString& node : nodesOf(finding)) {
                if (!note(finding, node, isWanted && !m_inMaintenance.contains(node)))
                    continue;
                isNew = true;
                item.flaps |= m_channel.faults[m_places[keyOf(finding.rule, node)]].flaps;
                item.nodes << node;
            }
            item.nodes.removeAll(QString());
            if (isNew)
                items << item;
        }
        return items;
    }

    /// After raise(), which notes what is still there.
    QList<AlertItem> clear()
    {
        QMap<QString, AlertItem> bySummary;
        for (AlertedFault& fault : m_channel.faults) {
            if (fault.cleared.isValid() || fault.seen == m_now || !isKnownToBeOver(fault))
                continue;
            if (fault.flaps && Seconds(fault.seen.secsTo(m_now)) < calmTime)
                continue;
            fault.cleared = m_now;
            AlertItem& item = bySummary[fault.summary];
            item.rule = fault.rule;
            item.summary = fault.summary;
            if (!fault.node.isEmpty())
                item.nodes << fault.node;
        }
        return bySummary.values();
    }

private:
    /// A node that stops answering, and is then marked as down, has one fault and not two.
    static QString keyOf(const RuleId& rule, const QString& node)
    {
        return node.isEmpty() ? "rule " + rule.text : node;
    }

    /// One empty name for a finding about no node. Its jobs come and go, and do not make it a new one.
    QStringList nodesOf(const Finding& finding) const
    {
        QStringList nodes = finding.subjects;
        nodes.removeIf([&](const QString& subject) { return !m_nodes.contains(subject); });
        return nodes.isEmpty() ? QStringList(1) : nodes;
    }

    /// Returns whether it must be announced.
    bool note(const Finding& finding, const QString& node, bool isWanted)
    {
        const QString key = keyOf(finding.rule, node);
        const bool isKnown = m_places.contains(key);
        if (AlertedFault* known = isKnown ? &m_channel.faults[m_places[key]] : nullptr;
            known && !known->cleared.isValid()) {
            if (finding.severity <= m_channel.least || finding.rule == known->rule)
                known->seen = m_now;
            return false;
        }
        if (!isWanted)
            return false;
        if (!isKnown) {
            m_places.insert(key, m_channel.faults.size());
            m_channel.faults.emplace_back();
        }
        m_channel.faults[m_places[key]] = {.rule = finding.rule,
                                           .node = node,
                                           .summary = finding.summary,
                                           .gaps = finding.gaps,
                                           .seen = m_now,
                                           .flaps = isKnown};
        return true;
    }

    bool isKnownToBeOver(const AlertedFault& fault) const
    {
        if (!m_look.diagnosis)
            return false;
        if (fault.rule == unreachable)
            return true;
        if (fault.rule == rule::schedulerDown)
            return !m_look.diagnosis->outage;
        // An outage hides all other faults.
        if (m_look.diagnosis->outage || !m_look.diagnosis->reasonToMiss(fault.rule, fault.gaps).isEmpty())
            return false;
        const Node* node = m_nodes.value(fault.node);
        return !node || !(node->offline || node->down || node->hasGoneSilent());
    }

    AlertChannel& m_channel;
    const Look& m_look;
    QDateTime m_now;
    QList<Finding> m_findings;
    QHash<QString, const Node*> m_nodes;
    QSet<QString> m_inMaintenance;
    QHash<QString, qsizetype> m_places; ///< In the channel's faults.
};

} // namespace

News advance(AlertChannel& channel, const Look& look, const QDateTime& now)
{
    if (look.lists.time.isValid())
        channel.maintenance = nextWholeMaintenance(look.lists, now);
    channel.faults.removeIf([&](const AlertedFault& fault) {
        return fault.cleared.isValid() && Seconds(fault.cleared.secsTo(now)) > flappingTime;
    });

    Comparison comparison(channel, look, now);
    News news{.raised = comparison.raise()};
    news.cleared = comparison.clear();
    QSet<QString> open;
    for (const AlertedFault& fault : std::as_const(channel.faults)) {
        if (!fault.cleared.isValid())
            open << fault.summary;
    }
    for (const AlertItem& item : std::as_const(news.raised))
        open.remove(item.summary);
    news.stillOpen = static_cast<int>(open.size());
    return news;
}

} // namespace deck::alerts
