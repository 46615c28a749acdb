#include "reports/alerts/Faults.h"

#include "base/HostList.h"
#include "diagnosis/RuleIds.h"

namespace deck::alerts {
namespace {

/// A fault that is back within this time of its end flaps. It must then stay away for `calmTime` to count as ended.
constexpr Seconds flappingTime = 1h;
constexpr Seconds calmTime = 30min;

Period nextWholeMaintenance(const Snapshot& lists, const QDateTime& now)
{
    Period next;
    for (const Reservation& window : lists.reservations) {
        const bool isSooner = window.end > now && (!next.from.isValid() || window.start < next.from);
        if (window.isMaintenance() && isSooner && without(namesOf(lists.nodes), hostsNamedBy(window.nodes)).isEmpty())
            next = {window.start, window.end};
    }
    return next;
}

/// Unlike its jobs, these stay the same for as long as a finding lasts.
QString objectsOf(const Finding& finding)
{
    QStringList names = finding.next.targets;
    for (const Remedy& remedy : finding.remedies)
        names += remedy.targets;
    names.removeIf([](const QString& name) { return name.isEmpty() || name[0].isDigit(); });
    names.removeDuplicates();
    return sortedNaturally(names).join(' ');
}

Finding findingOnFailure(const Error& error)
{
    const QString what = error.kind == ErrorKind::Failed ? Tr::tr("The cluster cannot be read. %1")
                                                         : Tr::tr("The cluster cannot be reached. %1");
    return {
        .rule = unreachable, .severity = Severity::Error, .summary = what.arg(error.message), .advice = error.advice};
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
            m_findings << findingOnFailure(look.diagnosis.error());
        for (const Node& node : look.lists.nodes)
            m_nodes.insert(node.name, &node);
        QStringList quiet = look.nodesInOurHands;
        for (const Reservation& window : look.lists.reservations) {
            if (window.isMaintenance() && window.start <= now && now < window.end)
                quiet += hostsNamedBy(window.nodes);
        }
        m_inMaintenance = {quiet.begin(), quiet.end()};
        for (qsizetype place = 0; place < channel.faults.size(); ++place) {
            if (!channel.faults[place].node.isEmpty())
                m_placesOfNodes.insert(channel.faults[place].node, place);
        }
    }

    QList<AlertItem> raise()
    {
        const bool isQuiet =
            m_channel.maintenance.from.isValid() && m_channel.maintenance.overlaps({m_now, m_now.addMSecs(1)});
        const QHash<qsizetype, qsizetype> places = placesOfFindingsWithoutNodes();
        QList<AlertItem> items;
        for (qsizetype index = 0; index < m_findings.size(); ++index) {
            const Finding& finding = m_findings[index];
            const bool isWanted = finding.severity <= m_channel.least && !finding.isMuted && !isQuiet;
            const QStringList nodes = nodesOf(finding);
            AlertItem item{finding.rule, finding.severity, finding.summary, finding.advice};
            const bool isNew = nodes.isEmpty() && note(finding, {}, places.value(index, -1), isWanted, item);
            for (const QString& node : nodes) {
                if (note(finding, node, placeOfFault(finding.rule, node), isWanted && !m_inMaintenance.contains(node),
                         item))
                    item.nodes << node;
            }
            if (isNew || !item.nodes.isEmpty())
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
    QStringList nodesOf(const Finding& finding) const
    {
        QStringList nodes = finding.subjects;
        nodes.removeIf([&](const QString& subject) { return !m_nodes.contains(subject); });
        return nodes;
    }

    bool isOutOfService(const QString& name) const
    {
        const Node* node = m_nodes.value(name);
        return node && (node->offline || node->down || node->hasGoneSilent());
    }

    /// A node that stops answering, and is then marked as down, has one fault and not two. An open fault is preferred
    /// to one that has ended. Negative if there is neither.
    qsizetype placeOfFault(const RuleId& rule, const QString& node) const
    {
        qsizetype ended = -1;
        for (const qsizetype place : m_placesOfNodes.values(node)) {
            const AlertedFault& fault = m_channel.faults[place];
            if (fault.rule != rule && !(fault.isNodeOut && isOutOfService(node)))
                continue;
            if (!fault.cleared.isValid())
                return place;
            ended = place;
        }
        return ended;
    }

    /// The jobs and figures of such a finding come and go. So it is the known fault with the same words, or else
    /// another of its rule that is about the same objects.
    QHash<qsizetype, qsizetype> placesOfFindingsWithoutNodes() const
    {
        enum class Likeness { SameWords, StillOpen, SameRule };
        QHash<qsizetype, qsizetype> places;
        QList<qsizetype> free;
        for (qsizetype place = 0; place < m_channel.faults.size(); ++place) {
            if (m_channel.faults[place].node.isEmpty())
                free << place;
        }
        for (const Likeness likeness : {Likeness::SameWords, Likeness::StillOpen, Likeness::SameRule}) {
            for (qsizetype index = 0; index < m_findings.size(); ++index) {
                const Finding& finding = m_findings[index];
                const auto found = std::ranges::find_if(free, [&](qsizetype place) {
                    const AlertedFault& fault = m_channel.faults[place];
                    if (fault.rule != finding.rule || likeness == Likeness::SameWords)
                        return fault.rule == finding.rule && fault.summary == finding.summary;
                    return !finding.isMuted && fault.objects == objectsOf(finding) &&
                           (likeness == Likeness::SameRule || !fault.cleared.isValid());
                });
                if (found != free.end() && !places.contains(index) && nodesOf(finding).isEmpty())
                    places.insert(index, free.takeAt(found - free.begin()));
            }
        }
        return places;
    }

    /// Returns whether it must be announced. The place among the channel's faults is negative for an unknown one.
    bool note(const Finding& finding, const QString& node, qsizetype place, bool isWanted, AlertItem& item)
    {
        if (place >= 0 && !m_channel.faults[place].cleared.isValid()) {
            AlertedFault& known = m_channel.faults[place];
            if (finding.severity <= m_channel.least || finding.rule == known.rule)
                known.seen = m_now;
            if (node.isEmpty())
                known.summary = finding.summary;
            return false;
        }
        if (!isWanted)
            return false;
        item.flaps |= place >= 0;
        if (place < 0)
            m_placesOfNodes.insert(node, m_channel.faults.size());
        AlertedFault& fault = place < 0 ? m_channel.faults.emplace_back() : m_channel.faults[place];
        fault = {.rule = finding.rule,
                 .node = node,
                 .objects = node.isEmpty() ? objectsOf(finding) : QString(),
                 .summary = finding.summary,
                 .gaps = finding.gaps,
                 .seen = m_now,
                 .flaps = place >= 0,
                 .isNodeOut = isOutOfService(node)};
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
        return !isOutOfService(fault.node);
    }

    AlertChannel& m_channel;
    const Look& m_look;
    QDateTime m_now;
    QList<Finding> m_findings;
    QHash<QString, const Node*> m_nodes;
    QSet<QString> m_inMaintenance;
    QMultiHash<QString, qsizetype> m_placesOfNodes; ///< In the channel's faults.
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
    news.isAllClear =
        open.isEmpty() && look.diagnosis && std::ranges::none_of(look.diagnosis->findings, [&](const Finding& finding) {
            return finding.severity <= channel.least && !finding.isMuted;
        });
    return news;
}

} // namespace deck::alerts
