#include "procedures/bisect/BisectRun.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "changes/Reversal.h"
#include "procedures/NodeActions.h"
#include "procedures/bisect/Probe.h"

namespace deck::bisect {
namespace {

QString hostListOf(const QList<Node>& nodes)
{
    return foldHostList(namesOf(nodes));
}

bool isOnline(const Node& node)
{
    return !node.offline && !node.down && !node.queueless;
}

/// Answers the search's trials on a real cluster.
class Run {
public:
    Run(Operation& operation, const Record& record, const Audience& audience, Stop stop)
        : m_operation(operation), m_cluster(operation.cluster()), m_settings(record.settings), m_audience(audience),
          m_stop(std::move(stop)), m_toReplay(record.evidence), m_mostProbes(mostProbes(record.settings.limits()))
    {
    }

    Result<Report> toTheEnd()
    {
        Result<Verdict> verdict = reachVerdict();

        show(Activity::Restoring);
        if (const Result<> restored = putBack({}); !restored)
            return fail(restored.error().kind,
                        Tr::tr("The cluster could not be restored. %1").arg(restored.error().message),
                        Tr::tr("Nodes may still be offline. Recover operation %1 as soon as the problem is fixed.")
                            .arg(m_operation.id().text),
                        restored.error().details);

        noteNodesThatStayOffline();
        m_notes.removeDuplicates();
        const QString allBack = m_notes.isEmpty()
                                    ? Tr::tr("Every node that the search took offline is back.")
                                    : Tr::tr("The nodes that the search took offline are back, except as follows.");
        if (!verdict) {
            Error& error = verdict.error();
            DECK_TRY(m_operation.finish(statusAfter(error), (QStringList{error.message} + m_notes).join('\n')));
            error.advice =
                (QStringList{error.advice, m_settings.gentle ? QString() : allBack} + m_notes).join(' ').trimmed();
            return fail(error);
        }
        if (m_settings.keepCulpritsOffline && verdict->outcome == Outcome::Found)
            keepOffline(verdict->culprits);
        else
            m_notes.prepend(m_settings.gentle ? Tr::tr("No node was taken offline.") : allBack);
        DECK_TRY(m_operation.finish(OperationStatus::Done,
                                    (QStringList{headline(*verdict), verdict->explanation} + m_notes).join('\n')));
        return Report{*verdict, m_progress.evidence, m_notes};
    }

private:
    Result<Verdict> reachVerdict()
    {
        DECK_LET(verdict, search(m_settings.limits(), [this](const Trial& trial) { return answer(trial); }));
        if (verdict.outcome != Outcome::Found || m_everDeparted.isEmpty())
            return verdict;
        const Result<> confirmed = confirmAfterDepartures(verdict.culprits);
        if (confirmed.failedWith(ErrorKind::Undecided))
            return Verdict{.outcome = Outcome::Inconclusive, .explanation = confirmed.error().message};
        DECK_TRY(confirmed);
        return verdict;
    }

    /// The search takes every suspect that it does not exclude to be in use. Once others have taken some out of
    /// service, its probes differ in the number of nodes too, so the verdict is tried again with nodes that are in
    /// service.
    Result<> confirmAfterDepartures(const QStringList& culprits)
    {
        DECK_TRY(putBack(culprits));
        DECK_LET(others, nodesWhere(without(m_settings.suspects, culprits), isOnline));
        const QStringList standIn = Sparing(m_settings.groups).takeFrom(namesOf(others), 1);
        DECK_LET(readingWithout, tryOut({Purpose::ConfirmWithout, culprits, culprits, 2}));
        bool holds = readingWithout == Reading::Healthy;
        for (const QString& culprit : culprits) {
            DECK_LET(returns, holds ? shows({Purpose::ConfirmWith, without(culprits, {culprit}) + standIn, culprits, 1})
                                    : false);
            holds = returns;
        }
        if (holds)
            return {};
        return fail(ErrorKind::Undecided,
                    Tr::tr("Somebody else took %1 out of service during the search, and a new check did not confirm "
                           "the result of the search. The symptom may depend on how many nodes are in use.")
                        .arg(foldHostList(m_everDeparted)));
    }

    /// Tries often enough for a symptom that comes and goes.
    Result<bool> shows(const Trial& trial)
    {
        for (int tries = 0; tries < m_settings.repeat.value_or(triesToReproduce); ++tries) {
            DECK_LET(reading, tryOut(trial));
            if (reading == Reading::Symptom)
                return true;
        }
        return false;
    }

    /// Somebody may have taken over a node while the search had it offline.
    void noteNodesThatStayOffline()
    {
        QStringList staying;
        for (const Node& node : m_cluster.scheduler->nodes({}).value_or(QList<Node>())) {
            if (node.offline && m_everOffline.contains(node.name) && m_notes.filter(node.name).isEmpty())
                staying << node.name;
        }
        if (!staying.isEmpty())
            m_notes << Tr::tr("These nodes stay offline, because somebody else took them offline too: %1")
                           .arg(foldHostList(staying));
    }

    Result<Reading> answer(const Trial& trial)
    {
        m_progress.trial = trial;
        // The search knows nothing of the probes that checkSymptomRemains() made.
        while (trial.purpose != Purpose::Reproduce && !m_toReplay.isEmpty() &&
               m_toReplay.first().purpose == Purpose::Reproduce)
            m_progress.evidence << m_toReplay.takeFirst();
        if (!m_toReplay.isEmpty() && sortedNaturally(m_toReplay.first().excluded) == sortedNaturally(trial.excluded)) {
            m_progress.evidence << m_toReplay.takeFirst();
            return m_progress.evidence.last().reading;
        }
        m_toReplay.clear();
        DECK_LET(reading, tryOut(trial));
        DECK_LET(departed,
                 nodesWhere(without(m_settings.suspects, trial.excluded + m_departed), std::not_fn(isOnline)));
        m_everDeparted += without(namesOf(departed), m_everDeparted);
        departed.removeIf([&](const Node& node) { return !trial.candidates.contains(node.name); });
        if (reading == Reading::Healthy && trial.purpose != Purpose::Reproduce && !departed.isEmpty())
            DECK_TRY(checkSymptomRemains(departed, trial));
        return reading;
    }

    /// Somebody else has taken suspects out of service. If the culprit is among them, no further probe can find it.
    Result<> checkSymptomRemains(const QList<Node>& departed, Trial trial)
    {
        m_departed += namesOf(departed);
        QStringList names;
        for (const Node& node : departed)
            names << (node.reason.isEmpty() ? node.name : QString("%1 (%2)").arg(node.name, oneLine(node.reason)));
        const QString list = firstOf(names, 5).join(", ");
        trial.purpose = Purpose::Reproduce;
        trial.excluded.clear();
        for (int tries = 0; tries < m_settings.repeat.value_or(triesToReproduce); ++tries) {
            DECK_LET(reading, tryOut(trial));
            if (reading != Reading::Healthy) {
                m_notes << Tr::tr("These suspects went out of service during the search, but the search did not cause "
                                  "that: %1")
                               .arg(list);
                return {};
            }
        }
        return fail(ErrorKind::Undecided,
                    Tr::tr("The symptom has not shown since these suspects went out of service: %1. The search did not "
                           "take them offline. They may be the cause, but that is not confirmed.")
                        .arg(list));
    }

    Result<Reading> tryOut(const Trial& trial)
    {
        m_progress.trial = trial;
        if (m_stop.stop_requested())
            return cancelled();
        if (!m_settings.repeat && m_progress.evidence.size() >= m_mostProbes)
            return fail(ErrorKind::Undecided,
                        Tr::tr("The search reached its limit of %1.").arg(probeCount(m_mostProbes)));
        DECK_LET(profile, m_cluster.history->clusters.find(m_cluster.profile.id));
        if (profile.readOnly)
            return fail(ErrorKind::Refused,
                        Tr::tr("The search ended, because %1 has been made read-only.").arg(profile.name));

        const QStringList offline = m_settings.gentle ? QStringList() : trial.excluded;
        m_everOffline.unite({offline.begin(), offline.end()});
        show(Activity::Arranging);
        // Back first, then out, so that the cap holds in between.
        DECK_TRY(putBack(offline));
        DECK_TRY(checkIsAlone(false));
        DECK_TRY(holdOffline(offline, offlineReason(m_operation.id())));
        DECK_TRY(offline.isEmpty() ? Result<>() : checkIsAlone(true));
        DECK_TRY(waitUntilEmpty(offline));

        show(Activity::Probing);
        DECK_LET(result, probe(trial));
        DECK_LET(returned, nodesWhere(offline, isOnline));
        if (!returned.isEmpty()) {
            result = {Reading::CannotTell, Tr::tr("somebody brought %1 online meanwhile").arg(hostListOf(returned))};
            m_notes
                << Tr::tr("Somebody, or an autoscaler, brought %1 online during the search.").arg(hostListOf(returned));
        }
        DECK_LET(stopped, nodesWhere(offline, [](const Node& node) {
                     return node.state == NodeState::PoweredDown && !node.offline;
                 }));
        if (!stopped.isEmpty()) {
            m_notes << Tr::tr("An autoscaler stopped %1 while the search had them offline. They stay stopped.")
                           .arg(hostListOf(stopped));
            return fail(ErrorKind::Undecided, Tr::tr("The search ended, because an autoscaler stops the nodes that the "
                                                     "search takes offline. Pause the autoscaler, and search again."));
        }

        m_progress.evidence << Evidence{trial.purpose, trial.excluded, result.reading, result.detail};
        DECK_TRY(m_cluster.journal().saveProgress(m_operation.id(), Record{m_settings, m_progress.evidence}.toJson()));
        return result.reading;
    }

    /// Two searches would spoil each other's readings, and together take too many nodes offline. Each looks before it
    /// drains and after, so at least one of two that start together sees the other.
    Result<> checkIsAlone(bool hasDrained)
    {
        const Milliseconds deadline = m_cluster.clock.elapsed() + 30s;
        for (Backoff pause(250ms, 2s);;) {
            DECK_LET(nodes, patiently(m_cluster, m_stop, [this] { return m_cluster.scheduler->nodes(m_stop); }));
            const QList<ForeignDrain> drains = findForeignDrains(m_cluster, nodes);
            const auto rival = std::ranges::find_if(drains, &ForeignDrain::isOfBisection);
            if (rival == drains.end())
                return checkFewAreOfflineForOthers(nodes);
            // If both have drained, the one with the lower id waits for the other to give way.
            if (!hasDrained || rival->id.text < m_operation.id().text || m_cluster.clock.elapsed() > deadline)
                return refuseBeside(*rival);
            DECK_TRY(m_cluster.clock.sleep(pause.next(), m_stop));
        }
    }

    /// Where nodes keep no reasons, this is all that shows of another search.
    Result<> checkFewAreOfflineForOthers(const QList<Node>& nodes) const
    {
        if (m_cluster.scheduler->lacks(Feature::OfflineReasons).isEmpty())
            return {};
        DECK_LET(own, m_cluster.journal().outstandingChanges(m_operation.id()));
        QStringList held;
        for (const Change& change : own)
            held << change.setting.node();
        const QStringList others = without(m_settings.suspects, held);
        const QSet<QString> notOurs(others.begin(), others.end());
        QStringList offline;
        for (const Node& node : nodes) {
            if (node.offline && notOurs.contains(node.name))
                offline << node.name;
        }
        if (offline.size() < std::max<qsizetype>(m_settings.suspects.size() / 4, 2))
            return {};
        return fail(ErrorKind::Refused,
                    Tr::tr("Somebody else, perhaps another bisection, has taken %1 offline since the search began.")
                        .arg(briefList(offline)),
                    Tr::tr("Search again when these nodes are back online."));
    }

    Result<ProbeResult> probe(const Trial& trial)
    {
        const auto showWait = [this](const ProbeWait& wait) {
            m_progress.wait = wait;
            m_audience.show(m_progress);
        };
        if (m_settings.probe.kind != ProbeKind::Person)
            return runProbe(m_operation, m_settings.probe, without(m_settings.suspects, trial.excluded), trial.excluded,
                            showWait, m_stop);
        DECK_LET(reading, m_audience.ask(trial, m_stop));
        return ProbeResult{reading, Tr::tr("your answer")};
    }

    /// Cancels probe jobs, and brings back our nodes but those in `staying`.
    Result<> putBack(const QStringList& staying)
    {
        for (Backoff pause(2s, 15s);;) {
            const Result<QStringList> notes = restore(m_operation, {staying.begin(), staying.end()});
            if (notes) {
                m_notes += *notes;
                return {};
            }
            if (!notes.failedWith(ErrorKind::StillDraining))
                return fail(notes.error());
            show(Activity::WaitingForJobs);
            if (!m_cluster.clock.sleep(pause.next(), m_stop))
                return fail(notes.error());
        }
    }

    /// Nodes that somebody else has taken out of service are not touched.
    Result<> holdOffline(const QStringList& names, const QString& reason)
    {
        const auto replan = [&]() -> Result<Plan> {
            DECK_LET(online, nodesWhere(names, isOnline));
            QList<Change> changes;
            for (const Node& node : online)
                changes += takeOffline(node, reason);
            return makePlan(m_cluster, changes);
        };
        return converge(m_operation, replan, m_stop);
    }

    void keepOffline(const QStringList& culprits)
    {
        // The verdict stands even if this fails.
        const Result<> kept = holdOffline(culprits, m_operation.id().tagged("culprit found by bisection"));
        m_notes.prepend(
            kept ? Tr::tr("Kept offline: %1. Undoing operation %2 reverses that. All other nodes are back.")
                       .arg(foldHostList(culprits), m_operation.id().text)
                 : Tr::tr("%1 could not be kept offline: %2").arg(foldHostList(culprits), kept.error().message));
    }

    Result<> waitUntilEmpty(const QStringList& names)
    {
        if (!m_settings.waitForEmpty)
            return {};
        const Milliseconds deadline = m_cluster.clock.elapsed() + *m_settings.waitForEmpty;
        for (Backoff pause(500ms, 15s);;) {
            DECK_LET(busy, nodesWhere(names, [](const Node& node) { return node.state == NodeState::Draining; }));
            if (busy.isEmpty())
                return {};
            const Milliseconds left = deadline - m_cluster.clock.elapsed();
            if (left <= 0ms)
                return fail(ErrorKind::Undecided,
                            Tr::tr("Jobs were still running on %1 after %2, so the search stopped. Allow more time, or "
                                   "search without waiting for nodes to empty.")
                                .arg(hostListOf(busy), formatDuration(*m_settings.waitForEmpty)));
            show(Activity::WaitingForJobs);
            DECK_TRY(m_cluster.clock.sleep(std::min(pause.next(), left), m_stop));
        }
    }

    Result<QList<Node>> nodesWhere(const QStringList& names, const std::function<bool(const Node&)>& matches) const
    {
        if (names.isEmpty())
            return QList<Node>();
        DECK_LET(nodes, patiently(m_cluster, m_stop, [this] { return m_cluster.scheduler->nodes(m_stop); }));
        const QSet<QString> wanted(names.begin(), names.end());
        nodes.removeIf([&](const Node& node) { return !wanted.contains(node.name) || !matches(node); });
        return nodes;
    }

    void show(Activity activity)
    {
        m_progress.activity = activity;
        m_progress.wait = {};
        m_audience.show(m_progress);
    }

    Operation& m_operation;
    const Cluster& m_cluster;
    const Settings& m_settings;
    const Audience& m_audience;
    Stop m_stop;
    QList<Evidence> m_toReplay;
    int m_mostProbes;
    QStringList m_departed; ///< Suspects that others took out of service, and without which the symptom still shows.
    QStringList m_everDeparted;
    QSet<QString> m_everOffline;
    Progress m_progress;
    QStringList m_notes;
};

} // namespace

Result<Report> run(const Cluster& cluster, const Proposal& proposal, const Audience& audience, const Stop& stop)
{
    const Plan& plan = proposal.plan;
    DECK_TRY(checkWritable(cluster.profile));
    // Held from the check until the journal has this search, so that no other can pass the check meanwhile.
    QLockFile starting(cluster.history->folder.filePath("running/bisection.lock"));
    starting.setStaleLockTime(0);
    if (!starting.tryLock(static_cast<int>(Milliseconds(outagePatience).count())))
        return fail(ErrorKind::Refused, Tr::tr("Another bisection is just starting."),
                    Tr::tr("Wait for it, or cancel it."));
    DECK_TRY(checkNoOtherBisection(cluster, plan.id));
    DECK_TRY(checkUnchanged(cluster, plan.everyChange(), stop));
    DECK_LET(operation, proposal.resumes ? Operation::reopen(cluster, plan.id)
                                         : Operation::begin(cluster, plan, proposal.record.toJson()));
    starting.unlock();
    return Run(operation, proposal.record, audience, stop).toTheEnd();
}

QString headline(const Verdict& verdict)
{
    switch (verdict.outcome) {
    case Outcome::Found:
        return Tr::tr("Found %n bad node(s): %1", nullptr, static_cast<int>(verdict.culprits.size()))
            .arg(verdict.culprits.join(", "));
    case Outcome::NotReproduced: return Tr::tr("Not reproduced");
    case Outcome::Inconclusive: break;
    }
    return Tr::tr("Inconclusive: no node is blamed");
}

QString describe(const Evidence& evidence)
{
    const QString nodes = evidence.excluded.isEmpty() ? Tr::tr("with all suspects")
                                                      : Tr::tr("without %1").arg(foldHostList(evidence.excluded));
    return QString("%1, %2: %3 (%4)")
        .arg(label(evidence.purpose), nodes, label(evidence.reading), oneLine(evidence.detail));
}

QString describeLead(const Trial& trial)
{
    if (trial.likeliest.isEmpty())
        return {};
    return Tr::tr("Most likely so far: %1 (probability %2)")
        .arg(foldHostList(trial.likeliest), confidenceText(trial.confidence));
}

QString question(const Trial& trial)
{
    return trial.excluded.isEmpty() ? Tr::tr("Does the symptom show, with all suspects in use?")
                                    : Tr::tr("Does the symptom show without %1?").arg(foldHostList(trial.excluded));
}

QString label(Activity activity)
{
    switch (activity) {
    case Activity::Arranging: return Tr::tr("Preparing the nodes");
    case Activity::WaitingForJobs: return Tr::tr("Waiting for jobs to finish");
    case Activity::Probing: return Tr::tr("Probing");
    case Activity::Restoring: break;
    }
    return Tr::tr("Putting everything back");
}

} // namespace deck::bisect
