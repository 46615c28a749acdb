#include "backends/slurm/SlurmFacts.h"
#include "backends/slurm/SlurmNeeds.h"
#include "backends/slurm/SlurmRules.h"
#include "backends/slurm/SlurmText.h"
#include "backends/slurm/hosts/NodeLook.h"
#include "base/HostList.h"
#include "base/Text.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

/// Nodes whose line leaves out their CPUs or memory, so that Slurm takes them to have 1, and a look at the first.
struct Undersized {
    QStringList nodes;
    NodeLook example;
};

Result<QList<Undersized>> readUndersized(FactSet& facts)
{
    constexpr qsizetype mostExamined = 4;
    DECK_LET(nodes, facts.get(fact::nodes));
    QList<Node> small;
    std::ranges::copy_if(nodes, std::back_inserter(small), [](const Node& node) {
        return node.takesJobs() && node.responding && (node.cores == 1 || node.memory.count == 1);
    });
    // A node may really have 1 CPU, but never 1 MiB, so those come first.
    std::ranges::stable_sort(small, {}, [](const Node& node) { return node.memory.count; });
    QList<Undersized> groups;
    while (!small.isEmpty() && groups.size() < mostExamined) {
        DECK_LET(look, lookAt(facts, small.first()));
        const auto isSimilar = [&first = look.node](const Node& node) {
            return node.cores == first.cores && node.memory == first.memory;
        };
        QList<Node> similar;
        std::ranges::copy_if(small, std::back_inserter(similar), isSimilar);
        small.removeIf(isSimilar);
        groups.append({namesOf(similar), look});
    }
    if (!small.isEmpty())
        facts.addGap(Tr::tr("Not checked: whether these nodes have more CPUs and memory than slurm.conf says: %1.")
                         .arg(briefList(namesOf(small))));
    return groups;
}

constexpr Fact<QList<Undersized>> undersized{{"undersized-nodes", Cost::EachSubject}, readUndersized};

std::optional<Finding> findingOnSize(const Undersized& group, const QList<Job>& jobs)
{
    const auto& [nodes, example] = group;
    const bool lacksCpus = example.node.cores == 1 && example.hardware("CPUs") > 1;
    const bool lacksMemory = example.node.memory.count == 1;
    if (!lacksCpus && !lacksMemory)
        return std::nullopt;
    QStringList faults;
    if (lacksCpus)
        faults << Tr::tr(
                      "slurm.conf gives 1 CPU to each of %1, so each runs one task at a time. slurmd finds %2 on %3.")
                      .arg(briefList(nodes))
                      .arg(example.hardware("CPUs"))
                      .arg(nodes.first());
    if (lacksMemory)
        faults << Tr::tr("slurm.conf has no RealMemory for %1, so Slurm assumes 1 MiB for each node, and refuses every "
                         "job that asks for memory there.")
                      .arg(briefList(nodes));
    const bool doesHarm = (lacksCpus && std::ranges::any_of(jobs, &Job::waitsForNodes)) ||
                          (lacksMemory && countsMemory(example.settings["SelectTypeParameters"]));
    return Finding{.severity = doesHarm ? Severity::Warning : Severity::Info,
                   .summary = faults.join(' '),
                   .subjects = nodes,
                   .evidence = example.linesAsEvidence(),
                   .advice =
                       Tr::tr("Put what “slurmd -C” prints there into the nodes' line, with a little less memory, and "
                              "restart slurmctld and slurmd."),
                   .figures = {{"nodes", nodes.size()}}};
}

QList<Finding> findUndersizedNodes(const FactSet& facts)
{
    QList<Finding> findings;
    for (const Undersized& group : facts[undersized]) {
        if (const std::optional<Finding> finding = findingOnSize(group, facts[fact::poll].jobs))
            findings << *finding;
    }
    return findings;
}

/// Limits such as "MaxJobs=2(5)" that are set in the accounting, if the controller does not enforce them.
Result<QStringList> readIgnoredLimits(FactSet& facts)
{
    static const QRegularExpression limit(
        R"(\b(?:Grp|Max)(?:Jobs|SubmitJobs|Wall|TRES)\w*=(?:\S*?[\w/:]+=)?\d+(?:\([\d.]+\))?)");
    DECK_LET(settings, facts.get(effectiveSettings));
    if (!usesSlurmdbd(settings) || settings["AccountingStorageEnforce"].contains("limits"))
        return QStringList();
    DECK_LET(text, facts.get(limitText));
    QStringList limits;
    for (const auto& match : limit.globalMatch(text))
        limits << match.captured().remove(QRegularExpression(R"([\w/:]+=N\(\d+\),)"));
    limits.removeDuplicates();
    return limits;
}

constexpr Fact<QStringList> ignoredLimits{{"ignored-limits", Cost::Controller}, readIgnoredLimits};

QList<Finding> findIgnoredLimits(const FactSet& facts)
{
    const QStringList& limits = facts[ignoredLimits];
    if (limits.isEmpty())
        return {};
    return {
        {.severity = Severity::Warning,
         .summary = Tr::tr("Limits are set on accounts, users or QOS, but none is enforced, because %1 lacks “limits”.")
                        .arg(facts[effectiveSettings].quoted("AccountingStorageEnforce")),
         .evidence = {Tr::tr("Among them: %1").arg(limits.mid(0, 5).join(' '))},
         .advice = Tr::tr("Add limits and qos to AccountingStorageEnforce, and restart slurmctld. From then on a user "
                          "who is in no account cannot submit."),
         .figures = {{"limits", limits.size()}}}};
}

QList<Finding> findShortBackfillWindow(const FactSet& facts)
{
    constexpr int usualMinutes = 1440;
    const Settings& settings = facts[effectiveSettings];
    if (!settings["SchedulerType"].endsWith("backfill"))
        return {};
    const Seconds window = settings.parameter("SchedulerParameters", "bf_window").value_or(usualMinutes) * 1min;
    const QList<Job>& jobs = facts[fact::poll].jobs;
    // The harm shows when a job at the head of the queue is passed by later ones that outlast the window.
    for (const Job& waiting : jobs) {
        if (waiting.reason != "Resources" || waiting.nodeCount < 2 ||
            waiting.submitted.secsTo(facts.now()) < window.count())
            continue;
        const auto passed = std::ranges::count_if(jobs, [&](const Job& job) {
            return job.state == JobState::Running && job.queue == waiting.queue && job.started > waiting.submitted &&
                   job.priority < waiting.priority && job.timeLimit.value_or(Seconds::max()) > window;
        });
        if (passed == 0)
            continue;
        return {{.severity = Severity::Warning,
                 .summary = Tr::tr("Job %1 is first in the queue, but later jobs keep passing it, because backfill "
                                   "plans only %2 ahead.")
                                .arg(waiting.id.text, formatDuration(window)),
                 .subjects = {waiting.id.text},
                 .evidence = {Tr::tr(
                     "%Ln job(s) of lower priority, with a longer time limit than that, started while it waited.",
                     nullptr, static_cast<int>(passed))},
                 .advice = Tr::tr("Raise bf_window=%1 in SchedulerParameters to the longest MaxTime, in minutes, and "
                                  "raise bf_resolution accordingly.")
                               .arg(window / 1min),
                 .jobsAffected = 1,
                 .figures = {{"window_seconds", window.count()}, {"jobs_passed", passed}}}};
    }
    return {};
}

} // namespace

QList<Rule> mistakeRules()
{
    return {{.id = {"config.node-undersized"},
             .description = Tr::tr("A node's line leaves out its CPUs or its memory"),
             .needs = {fact::poll, undersized},
             .check = findUndersizedNodes},
            {.id = {"config.limits-not-enforced"},
             .description = Tr::tr("Limits are set in the accounting, but not enforced"),
             .needs = {effectiveSettings, ignoredLimits},
             .check = findIgnoredLimits},
            {.id = {"config.backfill-window"},
             .description = Tr::tr("A large job starves because backfill does not plan far enough"),
             .needs = {fact::poll, effectiveSettings},
             .check = findShortBackfillWindow}};
}

} // namespace deck::slurm
