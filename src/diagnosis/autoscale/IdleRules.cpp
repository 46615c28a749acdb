#include "base/HostList.h"
#include "base/Text.h"
#include "base/Utc.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/autoscale/Explanation.h"
#include "model/BillingHour.h"

namespace deck::autoscale {
namespace {

/// Why an idle node is still there.
enum class Verdict {
    BillingHour,
    IdleTime,
    Stuck,
    Overdue,
    AtMinimum,
    Refused,
    Protected,
    Excluded,
    Ignored,
    NoPolicy
};

struct IdleNode {
    QString name;
    QDateTime launched;
    const EmptySpell* spell = nullptr;
};

QDateTime fromEpoch(Seconds time)
{
    return QDateTime::fromSecsSinceEpoch(time.count(), utcZone);
}

Seconds sinceEpoch(const QDateTime& time)
{
    return Seconds(time.toSecsSinceEpoch());
}

bool isStuck(const EmptySpell& spell, const QDateTime& launched)
{
    if (!spell.spared)
        return false;
    const Seconds lastSpared = sinceEpoch(spell.spared->time);
    if (lastSpared - sinceEpoch(spell.first) > 1h)
        return true;
    if (!launched.isValid())
        return false;
    // No further check falls in a window that closes before the next one. The margin is for a launch time that is a
    // little off.
    const Seconds age = lastSpared - sinceEpoch(launched);
    const Seconds reach = billinghour::isExhausted(age - 30s) ? age + billinghour::checkInterval : age;
    const Seconds lastClosing = sinceEpoch(launched) + reach - reach % 1h;
    return lastClosing > sinceEpoch(launched) && sinceEpoch(spell.first) <= lastClosing - 1h + billinghour::windowOpens;
}

Finding wordingOf(Verdict verdict)
{
    const QString retire = Tr::tr("To stop paying for them now, retire them.");
    switch (verdict) {
    case Verdict::BillingHour:
        return {rule::waitingForBillingHour,
                Severity::Info,
                Tr::tr("Nothing is broken: the autoscaler checks every 5 minutes, and retires an idle node only in the "
                       "last 7 minutes of that node's billing hour. Nodes waiting to be retired: %1."),
                {},
                {},
                retire};
    case Verdict::IdleTime:
        return {rule::waitingForIdleTime,
                Severity::Info,
                Tr::tr("Nothing is broken: a node is powered down once it has been idle for long enough. Nodes waiting "
                       "to be powered down: %1."),
                {},
                {},
                retire};
    case Verdict::Stuck:
        return {rule::stuckPastWindow,
                Severity::Error,
                Tr::tr("These nodes had no job during a whole retirement window, but the autoscaler still calls them "
                       "“not exhausted”: %1."),
                {},
                {},
                Tr::tr("The autoscaler does not know when these nodes were launched. Check aws_ctime in their files "
                       "under /opt/clusterware/var/lib/members, and the head node's clock.") +
                    ' ' + retire};
    case Verdict::Overdue:
        return {rule::stuckPastWindow, Severity::Error,
                Tr::tr("These nodes have been idle for longer than the configured idle time, but are still up: %1.")};
    case Verdict::AtMinimum:
        return {rule::atMinimum,
                Severity::Info,
                Tr::tr("These idle nodes are kept because the group is at its minimum: %1."),
                {},
                {},
                Tr::tr("Lower the minimum if no node needs to stand ready.")};
    case Verdict::Refused:
        return {rule::terminationRefused,
                Severity::Error,
                Tr::tr("The autoscaler tried to retire %1, and failed."),
                {},
                {},
                Tr::tr("Check the head node's permission to terminate instances of the group.")};
    case Verdict::Protected:
        return {rule::scaleInProtection,
                Severity::Warning,
                Tr::tr("These idle nodes are protected from scale-in, so the group will not terminate them: %1."),
                {},
                {},
                Tr::tr("If the protection is not intended, remove it with “aws autoscaling set-instance-protection”.")};
    case Verdict::Excluded:
        return {rule::excludedFromPowerSaving, Severity::Warning,
                Tr::tr("These idle nodes are excluded from power saving: %1.")};
    case Verdict::Ignored:
        return {rule::notInAGroup,
                Severity::Info,
                Tr::tr("The autoscaler lists %1 as empty, and does nothing, because it knows of no group for them."),
                {},
                {},
                Tr::tr("That is correct for a permanent node. If this is a cloud node, its autoscaling_group tag is "
                       "missing.")};
    case Verdict::NoPolicy: break;
    }
    return {
        rule::idle,
        Severity::Info,
        Tr::tr(
            "These nodes are idle and no setting of the group keeps them, but no autoscaler seems to be running: %1."),
        {},
        {},
        Tr::tr("AWS does not know that a node is idle. Check whatever lowers this group's capacity.") + ' ' + retire};
}

/// Gathers the nodes that have the same verdict into one finding.
class IdleRules {
public:
    IdleRules(const Evidence& evidence, Explanation& explanation) : m_evidence(evidence), m_explanation(explanation) {}

    void judgeLog(const AutoscalerLog& log)
    {
        // An excerpt may end before the autoscaler has dealt with the nodes that it has just listed.
        const bool isCutShort =
            std::ranges::none_of(log.spells, [](const EmptySpell& spell) { return !spell.isOver && spell.isHandled; });
        for (const EmptySpell& spell : log.spells) {
            const QDateTime launched = log.launches.value(shortHostName(spell.node));
            if (!spell.isOver && !log.disabled && (spell.isHandled || spell.first != spell.last || isCutShort))
                judgeByLog({spell.node, launched, &spell});
            else if (!spell.refusal && isStuck(spell, {}))
                m_explanation.notes << Tr::tr("An earlier fault, now over: %1").arg(spellText(spell));
            if (spell.shot.isValid() && spell.shot.secsTo(log.last) < Seconds(1h).count())
                m_explanation.notes << Tr::tr("The autoscaler retired %1 at %2.").arg(spell.node, clock(spell.shot));
        }
    }

    void judgeGroup(const ScalingGroup& group)
    {
        const bool followsLog = group.kind == GroupKind::Cloud && autoscalerIsRunning(m_evidence);
        QList<Member> idle = group.members;
        // Partitions may share nodes.
        idle.removeIf(
            [this](const Member& member) { return !member.isIdle() || std::exchange(m_isJudged[member.id], true); });
        // Those that will go first are the ones above the minimum.
        std::ranges::stable_sort(idle, {}, [&](const Member& member) { return departureOf(member, followsLog); });
        QList<Member> spare = idle;
        spare.removeIf([](const Member& member) { return member.isProtected || !member.node->takesJobs(); });
        int surplus = group.liveCount() - group.size.minimum;
        if (group.spareNodes > 0)
            surplus = std::min(surplus, static_cast<int>(spare.size()) - group.spareNodes);
        if (m_explanation.retirable.isEmpty())
            m_explanation.retirable = namesOf(spare.mid(0, std::max(surplus, 0)));
        for (const Member& member : idle) {
            const QString name = member.name();
            if (member.isProtected && !followsLog)
                add(group.kind == GroupKind::Cloud ? Verdict::Protected : Verdict::Excluded, name,
                    Tr::tr("%1 is in %2.").arg(member.id, group.name));
            else if (surplus-- <= 0)
                add(Verdict::AtMinimum, name, Tr::tr("%1 has %2.").arg(group.name, describe(group.size)));
            else if (followsLog)
                judgeMemberByLog(member);
            else if (member.idleTime && !group.isDisabled)
                judgeByIdleTime(member);
            else
                add(Verdict::NoPolicy, name, Tr::tr("%1 has %2.").arg(group.name, describe(group.size)));
        }
        for (const auto& [verdict, hint] :
             {std::pair{Verdict::Overdue, group.hints.onFailure}, {Verdict::Excluded, group.hints.onExclusion}}) {
            if (m_findings.contains(verdict) && !hint.isEmpty())
                m_findings[verdict].advice = hint;
        }
    }

    void finish()
    {
        if (m_findings.contains(Verdict::BillingHour))
            m_findings[Verdict::BillingHour].evidence << costOfWaiting();
        for (Finding& finding : m_findings) {
            finding.subjects = sortedNaturally(finding.subjects);
            finding.subjects.removeDuplicates();
            finding.evidence.removeDuplicates();
            finding.summary = finding.summary.arg(briefList(finding.subjects));
            m_explanation.findings << finding;
        }
    }

private:
    QString clock(const QDateTime& time) const { return clockText(time, m_evidence.now); }

    QString spellText(const EmptySpell& spell) const
    {
        return Tr::tr("%1 was empty at every check from %2 to %3.")
            .arg(spell.node, clock(spell.first), clock(spell.last));
    }

    void add(Verdict verdict, const QString& node, const QString& evidence)
    {
        if (!m_findings.contains(verdict))
            m_findings[verdict] = wordingOf(verdict);
        m_findings[verdict].subjects << node;
        m_findings[verdict].evidence << evidence;
    }

    QDateTime departureOf(const Member& member, bool followsLog) const
    {
        if (followsLog && member.launched.isValid())
            return fromEpoch(nextRetiringCheck(member.launched));
        return member.node->lastBusy.addSecs(member.idleTime.value_or(0s).count());
    }

    Seconds nextRetiringCheck(const QDateTime& launched) const
    {
        return billinghour::retiringCheck(sinceEpoch(launched), sinceEpoch(m_evidence.now), m_evidence.log->lag);
    }

    void judgeMemberByLog(const Member& member)
    {
        const QList<EmptySpell>& spells = m_evidence.log->spells;
        const auto spell = std::ranges::find_if(spells, [&](const EmptySpell& candidate) {
            return !candidate.isOver && shortHostName(candidate.node) == shortHostName(member.name());
        });
        if (spell == spells.end() && !member.node->takesJobs())
            return add(Verdict::NoPolicy, member.name(),
                       Tr::tr("%1 is out of service, so the autoscaler does not list it as empty.").arg(member.name()));
        judgeByLog({member.name(), member.launched, spell == spells.end() ? nullptr : &*spell});
        if (member.isProtected)
            m_explanation.notes << Tr::tr(
                                       "%1 is protected from scale-in, but this autoscaler ends instances by their id, "
                                       "which protection does not prevent.")
                                       .arg(member.name());
    }

    void judgeByLog(const IdleNode& node)
    {
        const EmptySpell* spell = node.spell;
        if (!spell)
            return addBillingWait(node);
        const bool wasAtMinimum = spell->refusal && spell->refusal->message.contains("min size");
        // On a live cluster, the group is known to be above its minimum by now.
        if (spell->refusal && !(wasAtMinimum && !m_evidence.groups.isEmpty()))
            add(wasAtMinimum ? Verdict::AtMinimum : Verdict::Refused, node.name, spell->refusal->text);
        else if (!spell->isHandled && spell->first != spell->last)
            add(Verdict::Ignored, node.name, spellText(*spell));
        else if (!spell->refusal && isStuck(*spell, node.launched))
            add(Verdict::Stuck, node.name, spellText(*spell));
        else
            addBillingWait(node);
    }

    void addBillingWait(const IdleNode& node)
    {
        if (!node.launched.isValid()) {
            m_explanation.undated << node.name;
            return add(Verdict::BillingHour, node.name,
                       node.spell && node.spell->spared ? node.spell->spared->text
                                                        : Tr::tr("%1 is empty.").arg(node.name));
        }
        const Seconds check = nextRetiringCheck(node.launched);
        const Seconds hourBegan = check - (check - sinceEpoch(node.launched)) % 1h;
        Countdown countdown{node.name,
                            node.launched,
                            node.spell ? node.spell->first : QDateTime(),
                            fromEpoch(hourBegan + billinghour::windowOpens),
                            fromEpoch(hourBegan + 1h),
                            fromEpoch(check - m_evidence.log->lag)};
        countdown.text =
            Tr::tr(
                "%1 was launched at %2, so its retirement window is %3 to %4, and it will be retired at the %5 check.")
                .arg(node.name, clock(node.launched), clock(countdown.windowOpens), clock(countdown.windowCloses),
                     clock(countdown.goesAt));
        m_waiting += check - sinceEpoch(m_evidence.now);
        m_explanation.countdowns << countdown;
        add(Verdict::BillingHour, node.name, countdown.text);
    }

    void judgeByIdleTime(const Member& member)
    {
        // Slurm looks only now and then, and powers down only so many nodes a minute.
        constexpr Seconds grace = 5min;
        const QDateTime since = member.node->lastBusy;
        if (!since.isValid())
            return add(Verdict::IdleTime, member.name(),
                       Tr::tr("The scheduler does not say since when a node has been idle."));
        Countdown countdown{.node = member.name(),
                            .launched = member.launched,
                            .idleSince = since,
                            .goesAt = departureOf(member, false)};
        countdown.text =
            Tr::tr("%1 has been idle since %2, and is due to be powered down after %3, at %4.")
                .arg(member.name(), clock(since), formatDuration(*member.idleTime), clock(countdown.goesAt));
        const bool isOverdue = countdown.goesAt.secsTo(m_evidence.now) > grace.count();
        m_explanation.countdowns << countdown;
        add(isOverdue ? Verdict::Overdue : Verdict::IdleTime, member.name(), countdown.text);
    }

    QString costOfWaiting() const
    {
        const bool isExact = m_explanation.undated.isEmpty();
        const Seconds time = m_waiting + m_explanation.undated.size() * Seconds(1h);
        QString cost = Tr::tr("%L1 node-minutes").arg((time + 30s) / 1min);
        if (m_evidence.price)
            cost += " (" +
                    formatMoney(*m_evidence.price * static_cast<double>(time.count()) / 3600, m_evidence.currency) +
                    ')';
        return (isExact
                    ? Tr::tr("Under per-second billing, the rest of the wait costs %1. Under hourly billing it is "
                             "already paid for.")
                    : Tr::tr("Under per-second billing, the wait costs up to %1. Under hourly billing it is already "
                             "paid for. With launch times, ClusterDeck could tell when each node will be retired."))
            .arg(cost);
    }

    const Evidence& m_evidence;
    Explanation& m_explanation;
    QMap<Verdict, Finding> m_findings;
    QHash<QString, bool> m_isJudged;
    Seconds m_waiting{};
};

} // namespace

void applyIdleRules(const Evidence& evidence, Explanation& explanation)
{
    IdleRules rules(evidence, explanation);
    const bool seesCloud = std::ranges::count(evidence.groups, GroupKind::Cloud, &ScalingGroup::kind) > 0;
    if (evidence.log && !seesCloud && (!evidence.isLive || autoscalerIsRunning(evidence)))
        rules.judgeLog(*evidence.log);
    for (const ScalingGroup& group : evidence.groups)
        rules.judgeGroup(group);
    rules.finish();
}

} // namespace deck::autoscale
