#include "base/HostList.h"
#include "base/Text.h"
#include "diagnosis/RuleIds.h"
#include "diagnosis/waiting/Causes.h"

#include <QSet>

namespace deck::waiting {
namespace {

QSet<QString> nodesHeldBy(const Reservation& reservation)
{
    const QStringList names = hostsNamedBy(reservation.nodes);
    return {names.begin(), names.end()};
}

QString outageOf(const Node& node)
{
    if (node.completing && node.takesJobs())
        return Tr::tr("Still completing a job that has ended");
    if (node.hasInstances() && !node.reason.isEmpty())
        return node.reason;
    if (node.hasGoneSilent() && node.reason.isEmpty())
        return Tr::tr("Not responding");
    return node.reason.isEmpty() ? stateText(node) : Tr::tr("%1, because: %2").arg(stateText(node), node.reason);
}

class Narrowing {
public:
    Narrowing(const WaitEvidence& evidence, const Snapshot& snapshot)
        : m_unreserved(evidence), m_evidence(evidence), m_job(evidence.job), m_needs(evidence.needs),
          m_snapshot(snapshot), m_empty(m_evidence, Fit::When::Empty), m_now(m_evidence, Fit::When::Now)
    {
        const QSet<QString> excluded(m_needs.excludedNodes.begin(), m_needs.excludedNodes.end());
        const bool namesAllItsNodes = m_needs.mostNodes == m_needs.requiredNodes.size();
        const QStringList& choice = namesAllItsNodes ? m_needs.requiredNodes : m_needs.allowedNodes;
        const QSet<QString> allowed(choice.begin(), choice.end());
        for (const Node& node : snapshot.nodes) {
            if (mayUse(m_job, node) && !node.isOfflineByDesign && !excluded.contains(node.name) &&
                (allowed.isEmpty() || allowed.contains(node.name)))
                m_nodes << &node;
        }
    }

    QList<Finding> causes(bool competes)
    {
        if (narrow() && competes)
            addCompetition();
        return m_causes;
    }

    QStringList nodesLeft(Fit::When when)
    {
        if (!narrow())
            return {};
        if (when == Fit::When::Now)
            keep([this](const Node* node) { return m_now.coresOn(*node) > 0; });
        const QStringList named = intersection(namesIn(m_nodes), m_needs.requiredNodes);
        return named.size() >= std::max(m_job.nodeCount, 1) ? named : namesIn(m_nodes);
    }

    std::optional<Footprint> footprint()
    {
        if (!narrow() || !m_now.isEnough(m_nodes))
            return std::nullopt;
        Nodes named = m_nodes;
        named.removeIf([this](const Node* node) { return !m_needs.requiredNodes.contains(node->name); });
        return m_now.footprintOn(m_now.isEnough(named) ? named : m_nodes);
    }

private:
    /// Tells whether enough nodes are left.
    bool narrow() { return keepSuitable() && keepInService() && keepUnreserved(); }

    /// Returns those that it took away.
    Nodes keep(const std::function<bool(const Node*)>& isKept)
    {
        const auto rest = std::stable_partition(m_nodes.begin(), m_nodes.end(), isKept);
        Nodes lost(rest, m_nodes.end());
        m_nodes.erase(rest, m_nodes.end());
        return lost;
    }

    /// Nodes that the job's queues name and the scheduler does not list. Nothing if no such queue is known.
    std::optional<qsizetype> unlistedNodes() const
    {
        std::optional<qsizetype> count;
        for (const Queue& queue : m_snapshot.queues) {
            if (!m_job.queues().contains(queue.name))
                continue;
            const auto listed = std::ranges::count_if(
                m_snapshot.nodes, [&](const Node& node) { return node.queues.contains(queue.name); });
            count = count.value_or(0) + std::max<qsizetype>(queue.nodeCount - listed, 0);
        }
        return count;
    }

    bool keepSuitable()
    {
        const Nodes inQueue = m_nodes;
        keep([this](const Node* node) { return m_empty.coresOn(*node) > 0; });
        if (m_empty.isEnough(m_nodes))
            return true;
        const std::optional<qsizetype> unlisted = unlistedNodes();
        if (!unlisted && inQueue.isEmpty())
            return false;
        const qsizetype needed = m_empty.nodesNeeded(m_nodes);
        const qsizetype missing =
            m_nodes.isEmpty() && !inQueue.isEmpty() ? 0 : std::max<qsizetype>(needed - m_nodes.size(), 0);
        const bool mayCome = unlisted > 0 && unlisted >= missing;
        m_causes << (mayCome ? tooFewExist(needed, *unlisted) : neverFits(inQueue));
        m_causes.last().figures = {{"queue_nodes", inQueue.size()}, {"missing_nodes", missing}};
        return false;
    }

    Finding tooFewExist(qsizetype needed, qsizetype unlisted) const
    {
        const QString summary =
            needed > m_nodes.size() && !m_nodes.isEmpty()
                ? Tr::tr("Job %1 needs %2 at once, and %3 has only %4 that could run it now.")
                      .arg(m_job.id.text, nodeCount(needed), queueTitleOf(m_evidence), nodeCount(m_nodes.size()))
                : Tr::tr("Job %1 needs %2, and the nodes that exist now cannot provide that.")
                      .arg(m_job.id.text, m_empty.request());
        return {
            .rule = rule::whyNodesUnavailable,
            .summary = summary,
            .evidence = {Tr::tr("The %1 is configured with another %2, which the scheduler does not list. Such nodes "
                                "are powered down, or have not been added yet.")
                             .arg(queueTitleOf(m_evidence), nodeCount(unlisted))},
            .advice = Tr::tr(
                "The job can start once enough nodes are up at the same time. Otherwise the owner must ask for less."),
            .forOwner =
                summary + ' ' + Tr::tr("The job can start once more nodes have been added, or if you ask for less.")};
    }

    Finding neverFits(const Nodes& inQueue) const
    {
        const QStringList absent = without(m_needs.requiredNodes, namesIn(m_nodes));
        const QString title = queueTitleOf(m_evidence);
        const QString summary = absent.isEmpty()
                                    ? Tr::tr("Job %1 asks for more than %3 can give even when it is empty: %2.")
                                          .arg(m_job.id.text, m_empty.request(), title)
                                    : Tr::tr("Job %1 asks for %2 by name, but %3 can never run the job there.")
                                          .arg(m_job.id.text, briefList(absent), title);
        Nodes shown = inQueue;
        shown.removeIf([&](const Node* node) { return !absent.isEmpty() && !absent.contains(node->name); });
        const QStringList lacks = m_empty.describe(shown);
        QStringList evidence = lacks + m_needs.settings.shape;
        if (const QStringList outside = without(absent, namesIn(shown)); !outside.isEmpty())
            evidence << Tr::tr("The %1 does not have %2.").arg(title, briefList(outside));
        if (!m_needs.excludedNodes.isEmpty())
            evidence << Tr::tr("The job excludes %1.").arg(briefList(m_needs.excludedNodes));
        if (!m_needs.features.shared.isEmpty())
            evidence << Tr::tr("All nodes of the job must share one of these features: %1.")
                            .arg(m_needs.features.shared.join(", "));
        return {.rule = rule::whyNeverFits,
                .severity = Severity::Error,
                .summary = summary,
                .evidence = evidence,
                .advice = Tr::tr("Waiting will not help. The owner must ask for less, or submit the job elsewhere."),
                .forOwner =
                    sentences({summary, lacks.mid(0, 3).join(' '),
                               Tr::tr("Waiting will not help. Please ask for less, or submit the job elsewhere.")})};
    }

    bool keepInService()
    {
        Nodes lost = keep([](const Node* node) {
            return (node->takesJobs() && !node->hasGoneSilent() && !node->completing) ||
                   node->state == NodeState::PoweredDown;
        });
        const bool isEnough = m_empty.isEnough(m_nodes);
        if (!isEnough && !without(m_needs.requiredNodes, namesIn(m_nodes)).isEmpty())
            lost.removeIf([this](const Node* node) { return !m_needs.requiredNodes.contains(node->name); });
        // A node in maintenance is so by a reservation, which says more.
        if (std::ranges::count(lost, NodeState::Maintenance, &Node::state) == lost.size()) {
            m_nodes += lost;
            return true;
        }
        const Finding cause = outageCause(lost, isEnough);
        m_absent = firstOf(cause.evidence, 8);
        return addIfDecisive(isEnough, lost, cause);
    }

    Finding outageCause(const Nodes& lost, bool isEnough) const
    {
        const QStringList names = namesIn(lost);
        Finding cause{.rule = rule::whyNodesUnavailable,
                      .severity = Severity::Warning,
                      .summary = (isEnough ? Tr::tr("Job %1 would have room on nodes that take no jobs now: %2.")
                                           : Tr::tr("Job %1 needs nodes that take no jobs now: %2."))
                                     .arg(m_job.id.text, briefList(names)),
                      .subjects = names,
                      .advice = Tr::tr("An administrator must return these nodes to service."),
                      .next = {Tool::Online, names}};
        cause.forOwner = cause.summary + ' ' +
                         Tr::tr("That is no fault of your job. An administrator has to return these nodes to service.");
        for (const Node* node : lost)
            cause.evidence << QString("%1: %2").arg(node->name, outageOf(*node));
        if (const auto alarmed = std::ranges::find(lost, NodeState::Alarm, &Node::state); alarmed != lost.end()) {
            cause.next = {Tool::Thresholds, (*alarmed)->queues.mid(0, 1)};
        } else if (std::ranges::all_of(lost, &Node::takesJobs)) {
            cause.next = {};
            cause.advice =
                Tr::tr("If this lasts, an administrator should check the scheduler's daemon, the epilog and the file "
                       "systems there.");
        }
        return cause;
    }

    /// If enough nodes are left, the loss matters only should those be busy. Tells whether they are enough.
    bool addIfDecisive(bool isEnough, const Nodes& lost, Finding cause)
    {
        if (isEnough) {
            cause.severity = Severity::Info;
            m_losses.append({cause, lost});
        } else {
            m_causes << cause;
        }
        return isEnough;
    }

    bool keepUnreserved()
    {
        const auto own = std::ranges::find(m_snapshot.reservations, m_needs.reservation, &Reservation::name);
        if (own != m_snapshot.reservations.end())
            return keepWithin(*own);
        const QDateTime end = m_snapshot.time.addSecs(m_job.timeLimit.value_or(365 * 24h).count());
        Nodes lost;
        QList<Reservation> inTheWay;
        for (const Reservation& reservation : m_snapshot.reservations) {
            if (reservation.start >= end || reservation.end <= m_snapshot.time)
                continue;
            const QSet<QString> held = nodesHeldBy(reservation);
            const Nodes taken = keep([&](const Node* node) {
                return !held.contains(node->name) || reservation.coresByNode.contains(node->name);
            });
            lost += taken;
            if (subtractShareOf(reservation) || !taken.isEmpty())
                inTheWay << reservation;
        }
        return inTheWay.isEmpty() ||
               addIfDecisive(m_empty.isEnough(m_nodes), lost, reservedForOthers(m_evidence, inTheWay, m_snapshot.time));
    }

    /// Tells whether the reservation holds some cores of a node that is left.
    bool subtractShareOf(const Reservation& reservation)
    {
        bool holdsAny = false;
        for (const Node* node : std::as_const(m_nodes)) {
            const int reserved = reservation.coresByNode.value(node->name) * node->threadsPerCore;
            if (reserved == 0)
                continue;
            // The list of jobs does not say which of them run on the reserved cores, so all do that can.
            int inside = 0;
            Mebibytes idleMemory = reservation.memoryByNode.value(node->name);
            int idleGpus = reservation.gpusByNode.value(node->name);
            for (const Job* job : m_evidence.occupancy.jobsOn({node->name})) {
                if (reservation.start <= m_snapshot.time && !isOpenTo(reservation, *job))
                    continue;
                const int parts = std::max(job->nodeCount, 1);
                inside += job->cores / parts;
                idleMemory.count -= job->spec->memory.value_or(Mebibytes()).count / parts;
                idleGpus -= job->spec->gpus / parts;
            }
            Withheld& withheld = m_evidence.withheld[node->name];
            withheld.memory.count += reservation.memoryByNode.value(node->name).count;
            withheld.idleMemory.count += std::max<qint64>(idleMemory.count, 0);
            withheld.gpus += reservation.gpusByNode.value(node->name);
            withheld.idleGpus += std::max(idleGpus, 0);
            const CoreShare left = m_evidence.shares.value(node->name, {node->cores, node->cores - node->coresInUse});
            m_evidence.shares[node->name] = {left.cores - reserved, left.freeCores - std::max(reserved - inside, 0)};
            holdsAny = true;
        }
        return holdsAny;
    }

    bool keepWithin(const Reservation& own)
    {
        const QSet<QString> held = nodesHeldBy(own);
        keep([&](const Node* node) { return held.contains(node->name); });
        for (const Node* node : std::as_const(m_nodes)) {
            if (const int cores = own.coresByNode.value(node->name) * node->threadsPerCore; cores > 0)
                m_evidence.shares[node->name] = {cores, cores};
        }
        if (own.start > m_snapshot.time)
            m_causes << reservationNotBegun(m_job, own);
        else if (m_empty.isEnough(m_nodes))
            return true;
        else if (!held.isEmpty()) // One of licences alone has no nodes.
            m_causes << reservationTooSmall(m_job, own, m_empty.request());
        return false;
    }

    void addCompetition()
    {
        const bool hasRoom = m_now.isEnough(m_nodes);
        // The jobs ahead may want other nodes than those that this job has named.
        const bool waitsForOwnNodes = !hasRoom && !m_needs.requiredNodes.isEmpty();
        const std::optional<Finding> ahead = jobsAhead(m_evidence, m_snapshot, hasRoom);
        if (ahead && !waitsForOwnNodes)
            m_causes << *ahead;
        if (hasRoom && !m_needs.switchWish.isEmpty())
            m_causes << waitForSwitches(m_evidence);
        if (hasRoom)
            return;
        m_causes += lackOfRoom(m_evidence, m_snapshot, m_nodes, m_absent);
        for (const auto& [cause, lost] : std::as_const(m_losses)) {
            const WaitEvidence& withoutLoss = cause.rule == rule::whyReservation ? m_unreserved : m_evidence;
            if (Fit(withoutLoss, Fit::When::Now).isEnough(m_nodes + lost))
                m_causes << cause;
        }
        if (ahead && waitsForOwnNodes)
            m_causes << *ahead;
    }

    const WaitEvidence& m_unreserved;
    WaitEvidence m_evidence; ///< With the shares that reservations leave.
    const Job& m_job;
    const JobNeeds& m_needs;
    const Snapshot& m_snapshot;
    Fit m_empty;
    Fit m_now;
    Nodes m_nodes;
    QStringList m_absent;
    QList<std::pair<Finding, Nodes>> m_losses;
    QList<Finding> m_causes;
};

} // namespace

QList<Finding> causesInNodes(const WaitEvidence& evidence, const Snapshot& snapshot, bool competes)
{
    return Narrowing(evidence, snapshot).causes(competes);
}

QStringList nodesOpenTo(const WaitEvidence& evidence, const Snapshot& snapshot, Fit::When when)
{
    return Narrowing(evidence, snapshot).nodesLeft(when);
}

std::optional<Footprint> footprintOf(const WaitEvidence& evidence, const Snapshot& snapshot)
{
    return Narrowing(evidence, snapshot).footprint();
}

} // namespace deck::waiting
