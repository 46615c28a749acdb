#include "procedures/pairs/PairTesting.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "changes/Operation.h"
#include "changes/Reversal.h"
#include "facts/Facts.h"
#include "procedures/NodeActions.h"
#include "procedures/bisect/BisectPlan.h"
#include "procedures/bisect/Probe.h"

namespace deck::pairs {
namespace {

constexpr qsizetype fewestNodes = 4;

ProbeJob jobFor(const OperationId& id, const Settings& settings, const Pair& pair, const QList<Node>& nodes)
{
    ProbeJob job = bisect::makeProbeJob(id, settings.probe, pair.nodes());
    job.reportedText = settings.criteria.figureLabel;
    job.takesWholeNodes = settings.wholeNodes;
    const auto gpusOf = [&](const QString& name) {
        const auto node = std::ranges::find(nodes, name, &Node::name);
        return node == nodes.end() ? 0 : node->gpus;
    };
    if (settings.wholeNodes)
        job.gpusPerNode = std::min(gpusOf(pair.first), gpusOf(pair.second));
    return job;
}

/// Nothing while it is too early to say.
std::optional<Trial> trialOf(const Pair& pair, const std::optional<ProbeJobStatus>& status, const Settings& settings,
                             Milliseconds waited)
{
    constexpr int cannotTell = 125;
    const Seconds limit = settings.probe.timeout;
    if (!status)
        return Trial{pair, Grade::Untested, 0, Tr::tr("the scheduler no longer has a record of the job")};
    // A test that hangs is the usual symptom of a bad link.
    if (status->runTime >= limit && status->exitStatus != 0)
        return Trial{pair, Grade::Failed, 0, Tr::tr("the test did not end within %1").arg(formatDuration(limit))};
    if (!status->finished && (waited < limit || (status->runTime > 0s && waited < 3 * limit)))
        return std::nullopt;
    if (!status->finished || !status->exitStatus)
        return Trial{pair, Grade::Untested, 0, Tr::tr("the job was %1").arg(status->schedulerState)};
    if (*status->exitStatus != 0) {
        const QString said = status->reportedLine.isEmpty() ? status->schedulerState : status->reportedLine;
        return Trial{pair, *status->exitStatus == cannotTell ? Grade::Untested : Grade::Failed, 0,
                     Tr::tr("exit status %1").arg(*status->exitStatus) + ": " + said};
    }
    const Criteria& criteria = settings.criteria;
    if (criteria.isByTime()) {
        const double seconds = std::chrono::duration<double>(status->exactTime.value_or(status->runTime)).count();
        return Trial{pair, Grade::Passed, seconds, Tr::tr("%L1 s").arg(seconds, 0, 'f', 1)};
    }
    QList<double> figures;
    for (const QString& line : status->reportedLine.split('\n')) {
        if (const std::optional<double> figure = figureIn(line, criteria.figureLabel))
            figures << *figure;
    }
    if (!figures.isEmpty()) {
        const double worst = criteria.lowerIsBetter ? std::ranges::max(figures) : std::ranges::min(figures);
        return Trial{pair, worst == 0 && !criteria.lowerIsBetter ? Grade::Failed : Grade::Passed, worst,
                     QString(status->reportedLine).replace('\n', "; ")};
    }
    return Trial{pair, Grade::Untested, 0,
                 Tr::tr("the test's output has no number after “%1”").arg(criteria.figureLabel)};
}

/// Tests one batch of pairs with jobs.
class Batch {
public:
    Batch(Operation& operation, const Settings& settings, Stop stop)
        : m_operation(operation), m_cluster(operation.cluster()), m_settings(settings), m_stop(std::move(stop))
    {
    }

    Result<QList<Trial>> test(const QList<Pair>& pairs)
    {
        // A scheduler forgets a job minutes after its end, so a long batch is looked at while it is submitted.
        constexpr qsizetype submittedBetweenLooks = 50;
        DECK_TRY(checkStillWritable(m_cluster));
        DECK_LET(nodes, patiently(m_cluster, m_stop, [this] { return m_cluster.scheduler->nodes(m_stop); }));
        for (const Pair& pair : pairs) {
            const ProbeJob job = jobFor(m_operation.id(), m_settings, pair, nodes);
            DECK_TRY(m_operation.apply({.cluster = m_cluster.profile, .steps = {bisect::submitStep(m_cluster, job)}},
                                       m_stop));
            m_open.append({job, m_trials.size(), m_cluster.clock.elapsed()});
            m_trials.append({pair});
            if (m_trials.size() % submittedBetweenLooks == 0)
                DECK_TRY(look());
        }
        for (Backoff pause(250ms, 3s); !m_open.isEmpty();) {
            DECK_TRY(m_cluster.clock.sleep(pause.next(), m_stop));
            DECK_TRY(look());
        }
        DECK_TRY(restore(m_operation));
        return m_trials;
    }

private:
    struct OpenJob {
        ProbeJob job;
        qsizetype position = 0;
        Milliseconds submitted{};
    };

    Result<> look()
    {
        QList<ProbeJob> jobs;
        for (const OpenJob& open : std::as_const(m_open))
            jobs << open.job;
        DECK_LET(statuses, patiently(m_cluster, m_stop,
                                     [&] { return m_cluster.scheduler->read(fact::probeJobStatuses, jobs, m_stop); }));
        for (const OpenJob& open : std::exchange(m_open, {})) {
            const auto status =
                statuses.contains(open.job.name) ? std::optional(statuses[open.job.name]) : std::nullopt;
            if (const auto trial = trialOf(m_trials[open.position].pair, status, m_settings,
                                           m_cluster.clock.elapsed() - open.submitted))
                m_trials[open.position] = *trial;
            else
                m_open << open;
        }
        return {};
    }

    Operation& m_operation;
    const Cluster& m_cluster;
    const Settings& m_settings;
    Stop m_stop;
    QList<OpenJob> m_open;
    QList<Trial> m_trials;
};

QString describeCriteria(const Criteria& criteria)
{
    if (criteria.slowAfter)
        return Tr::tr("A pair does badly if the test fails, or takes over %1.")
            .arg(formatDuration(*criteria.slowAfter));
    if (criteria.isByTime())
        return Tr::tr("A pair does badly if the test fails, or takes over %1% longer than the median.")
            .arg(criteria.percent());
    return (criteria.lowerIsBetter
                ? Tr::tr(
                      "A pair does badly if the test fails, or if the number after “%2” is over %1% above the median.")
                : Tr::tr(
                      "A pair does badly if the test fails, or if the number after “%2” is over %1% below the median."))
        .arg(criteria.percent())
        .arg(criteria.figureLabel);
}

QStringList notesOn(const Settings& settings)
{
    const bisect::ProbeSettings& probe = settings.probe;
    QStringList notes{(probe.placement == bisect::Placement::EachSuspect
                           ? Tr::tr("Each job runs this on both of its nodes: %1")
                           : Tr::tr("Each job holds two nodes, and runs this once: %1"))
                          .arg(probe.commandLine),
                      describeCriteria(settings.criteria),
                      Tr::tr("%Ln job(s) test all nodes at once. The commands shown are those of the first.", nullptr,
                             static_cast<int>(settings.suspects.size() / 2)),
                      Tr::tr("Each node of a bad pair is then tested with a node that passed. A node is blamed only "
                             "after a further test with a second good node. No node goes offline."),
                      (settings.wholeNodes ? Tr::tr("Each job takes two whole nodes with their GPUs. A job waits up to "
                                                    "%1 for the nodes, and its time limit is the same.")
                                           : Tr::tr("Each job takes one core on each node, and no GPU. A job waits up "
                                                    "to %1 for the cores, and its time limit is the same."))
                          .arg(formatDuration(probe.timeout))};
    if (settings.criteria.expected)
        notes.insert(
            2, Tr::tr("The expected result, %L1, is used instead of the median.").arg(*settings.criteria.expected));
    if (probe.mayPreempt)
        notes << Tr::tr("The probe job may preempt running jobs. That CANNOT BE UNDONE.");
    return notes;
}

} // namespace

bisect::Placement usualPlacementOf(const QString& commandLine)
{
    static const QRegularExpression launcher(R"(\b(?:srun|mpirun|mpiexec|orterun|aprun)\b)");
    return commandLine.contains(launcher) ? bisect::Placement::OnceAcrossSuspects : bisect::Placement::EachSuspect;
}

Result<> validate(const Settings& settings)
{
    const Criteria& criteria = settings.criteria;
    if (settings.probe.commandLine.trimmed().isEmpty())
        return fail(ErrorKind::BadInput, Tr::tr("The probe needs a command."));
    if (settings.probe.placement == bisect::Placement::Anywhere)
        return fail(ErrorKind::BadInput, Tr::tr("A pairwise test must run on its two nodes."));
    if (criteria.slowAfter && (!criteria.isByTime() || criteria.tolerance || criteria.expected))
        return fail(ErrorKind::BadInput,
                    Tr::tr("A fixed time limit for slow pairs cannot be combined with a figure or a tolerance."));
    if (criteria.slowAfter >= settings.probe.timeout)
        return fail(ErrorKind::BadInput,
                    Tr::tr("The run time that counts as slow must be below the probe's time limit of %1.")
                        .arg(formatDuration(settings.probe.timeout)));
    if (!criteria.isByTime() && !criteria.lowerIsBetter && criteria.percent() >= 100)
        return fail(ErrorKind::BadInput, Tr::tr("When a higher figure is better, the tolerance must be below 100%."));
    if (criteria.lowerIsBetter && criteria.isByTime())
        return fail(
            ErrorKind::BadInput,
            Tr::tr(
                "“Lower is better” needs a figure to compare. Specify which figure to read from the test's output."));
    return {};
}

Result<Proposal> propose(const Cluster& cluster, Settings settings, const Stop& stop)
{
    DECK_TRY(validate(settings));
    const bool needsMore = !settings.criteria.isByTime() || settings.wholeNodes;
    if (const QString lack = cluster.scheduler->lacks(Feature::JobAcrossNodes); !lack.isEmpty())
        return fail(ErrorKind::BadInput, lack);
    if (const QString lack = cluster.scheduler->lacks(Feature::BenchmarkJobs); needsMore && !lack.isEmpty())
        return fail(ErrorKind::BadInput, lack);
    Plan plan{.kind = OperationKind::Pairs, .cluster = cluster.profile};
    DECK_TRY(bisect::checkNoOtherBisection(cluster, plan.id));
    DECK_LET(all, cluster.scheduler->nodes(stop));
    DECK_LET(nodes, settings.suspects.isEmpty() ? all : pickNodes(all, settings.suspects));
    if (settings.suspects.isEmpty()) {
        DECK_LET(queue, bisect::queueOrDefault(cluster, settings.probe.queue, stop));
        nodes.removeIf([&](const Node& node) { return !queue.isEmpty() && !node.queues.contains(queue); });
    }
    const QStringList named = namesOf(nodes);
    nodes.removeIf(
        [&](const Node& node) { return node.freeCores() == 0 || (settings.wholeNodes && node.coresInUse > 0); });
    settings.suspects = sortedNaturally(namesOf(nodes));
    if (nodes.size() < fewestNodes)
        return fail(
            ErrorKind::BadInput,
            Tr::tr("Pairwise tests need at least four nodes that have room for a job now. Chosen nodes with room: %1.")
                .arg(nodes.size()));
    DECK_TRY(bisect::chooseQueue(cluster, settings.probe, nodes, stop));
    DECK_TRY(validate(settings));

    const ProbeJob job = jobFor(plan.id, settings, {settings.suspects[0], settings.suspects[1]}, nodes);
    DECK_LET(objection, cluster.scheduler->read(fact::objection, job, stop));
    if (!objection.isEmpty())
        return fail(ErrorKind::BadInput, objection);
    plan.title = Tr::tr("Test %1 in pairs").arg(briefList(settings.suspects));
    plan.notes = notesOn(settings);
    if (const QStringList skipped = without(named, settings.suspects); !skipped.isEmpty())
        plan.warnings << Tr::tr("These nodes are skipped, because they are busy, reserved or out of service: %1")
                             .arg(briefList(skipped));
    plan.steps = {bisect::submitStep(cluster, job)};
    DECK_LET(cancellation, cluster.scheduler->commandFor({plan.steps.first().changes.first().inverse()}));
    plan.inverse = {{cancellation}};
    QHash<QString, QString> kinds;
    for (const Node& node : std::as_const(nodes))
        kinds.insert(node.name, QString("%1 %2 %3 %4")
                                    .arg(node.cores)
                                    .arg(node.memory.count / 1024)
                                    .arg(node.gpus)
                                    .arg(node.features.join(',')));
    return Proposal{plan, settings, kinds};
}

Result<Verdict> run(const Cluster& cluster, const Proposal& proposal,
                    const std::function<void(const QList<Trial>&)>& show, const Stop& stop)
{
    const Settings& settings = proposal.settings;
    DECK_TRY(bisect::checkNoOtherBisection(cluster, proposal.plan.id));
    DECK_LET(operation, Operation::begin(cluster, proposal.plan));
    const auto busyNodes = [&]() -> Result<QStringList> {
        DECK_LET(nodes, patiently(cluster, stop, [&] { return cluster.scheduler->nodes(stop); }));
        nodes.removeIf([&](const Node& node) { return node.coresInUse == 0 || settings.wholeNodes; });
        return namesOf(nodes);
    };
    Result<Verdict> verdict =
        search(settings.suspects, settings.criteria,
               {.test = [&](const QList<Pair>& pairs) { return Batch(operation, settings, stop).test(pairs); },
                .busyNodes = busyNodes,
                .kinds = proposal.kinds,
                .show = show});
    if (const Result<QStringList> restored = restore(operation); !restored)
        return fail(restored.error().kind,
                    Tr::tr("The test's jobs could not be cancelled. %1").arg(restored.error().message),
                    Tr::tr("Recover operation %1 as soon as the problem is fixed.").arg(operation.id().text),
                    restored.error().details);
    if (!verdict) {
        DECK_TRY(operation.finish(statusAfter(verdict.error()), verdict.error().message));
        return verdict;
    }
    DECK_TRY(
        operation.finish(OperationStatus::Done, (QStringList{verdict->headline()} + verdict->explanation).join('\n')));
    return verdict;
}

std::optional<double> figureIn(const QString& line, const QString& label)
{
    static const QRegularExpression number(
        R"((?<grouped>\d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d))|\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?)");
    const QString words = line.simplified();
    const qsizetype start = words.indexOf(label.simplified());
    const auto match = number.match(words, start + label.simplified().size());
    if (start < 0 || !match.hasMatch())
        return std::nullopt;
    return match.captured().replace(',', match.hasCaptured(u"grouped") ? "" : ".").toDouble();
}

} // namespace deck::pairs
