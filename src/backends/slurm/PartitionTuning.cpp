#include "backends/slurm/PartitionTuning.h"

#include "backends/slurm/SlurmText.h"
#include "base/HostList.h"
#include "base/Text.h"

namespace deck::slurm {
namespace {

QString waitingJobs(int count)
{
    return Tr::tr("%Ln waiting job(s)", nullptr, count);
}

void addCautions(Forecast& forecast, const QString& partition, const PartitionLimits& before,
                 const PartitionLimits& after)
{
    QStringList assignments;
    for (const Change& change : forecast.changes)
        assignments << assignment(change.setting.attribute, *change.after);
    forecast.notes
        << lostAtReconfigure() + ' ' +
               Tr::tr("To keep the change, make it permanent, which sets this in slurm.conf: PartitionName=%1 %2")
                   .arg(partition, assignments.join(' '));
    if (before["MaxTime"] != after["MaxTime"])
        forecast.notes << Tr::tr("Running jobs keep their time limits.");
    if (before["OverSubscribe"] != after["OverSubscribe"])
        forecast.notes << Tr::tr("Oversubscription changes how many jobs fit at once, not which may start.");
    if (before["State"] != after["State"] && (after["State"] == "DRAIN" || after["State"] == "INACTIVE"))
        forecast.warnings << Tr::tr("%1 will reject new jobs.").arg(partition);
}

} // namespace

PartitionTuning::PartitionTuning(QMap<QString, PartitionLimits> partitions, QList<Job> jobs,
                                 QHash<QString, Mebibytes> memory)
    : m_partitions(std::move(partitions)), m_jobs(std::move(jobs)), m_memory(std::move(memory))
{
}

QStringList PartitionTuning::targets() const
{
    QStringList names = m_partitions.keys();
    std::stable_partition(names.begin(), names.end(),
                          [this](const QString& name) { return suggest(name).has_value(); });
    return names;
}

Result<PartitionLimits> PartitionTuning::limitsOf(const QString& target) const
{
    if (m_partitions.contains(target))
        return m_partitions[target];
    return fail(ErrorKind::BadInput,
                target.contains('@') ? Tr::tr("Slurm's limits hold for a whole partition, not for one node.")
                                     : Tr::tr("The cluster has no partition “%1”.").arg(target),
                Tr::tr("These exist: %1").arg(m_partitions.keys().join(", ")));
}

QList<Job> PartitionTuning::waitingIn(const QString& partition) const
{
    QList<Job> waiting;
    for (const Job& job : m_jobs) {
        const QStringList choices = job.queue.split(',');
        const auto fitsInstead = [&](const QString& other) {
            return other != partition && m_partitions.contains(other) &&
                   excesses(job, m_partitions[other], m_partitions[other]).isEmpty();
        };
        if (job.state == JobState::Pending && choices.contains(partition) && std::ranges::none_of(choices, fitsInstead))
            waiting << job;
    }
    return waiting;
}

Result<QList<TunableField>> PartitionTuning::fields(const QString& target) const
{
    DECK_LET(limits, limitsOf(target));
    return fieldsOf(limits);
}

QList<PartitionTuning::Excess> PartitionTuning::excesses(const Job& job, const PartitionLimits& limits,
                                                         const PartitionLimits& present) const
{
    QList<Excess> found;
    const auto add = [&](const char* name, qint64 amount, const QString& text) {
        found.append({{name, QString::number(amount)}, amount, text});
    };
    if (limits["State"] == "DOWN" || limits["State"] == "INACTIVE")
        found.append({{"State", "UP"}, 0, Tr::tr("the partition is %1").arg(limits["State"])});

    // squeue shows the partition's limit for a job that named none.
    const std::optional<Seconds> maxTime = parseTimeSpan(limits["MaxTime"]);
    if (maxTime && job.timeLimit && job.timeLimit != parseTimeSpan(present["MaxTime"]) && job.timeLimit > maxTime)
        add("MaxTime", *job.timeLimit / 1min,
            Tr::tr("asks for %1, over the limit of %2").arg(formatDuration(*job.timeLimit), formatDuration(*maxTime)));
    if (maxTime && !job.timeLimit && job.reason == "PartitionTimeLimit")
        found.append({{"MaxTime", "UNLIMITED"}, std::numeric_limits<qint64>::max(), Tr::tr("asks for unlimited time")});
    if (limits["MaxNodes"] != "UNLIMITED" && job.nodeCount > limits["MaxNodes"].toInt())
        add("MaxNodes", job.nodeCount,
            Tr::tr("needs %1, over the limit of %2").arg(nodeCount(job.nodeCount), limits["MaxNodes"]));
    if (job.nodeCount < limits["MinNodes"].toInt())
        found.append({{"MinNodes", QString::number(job.nodeCount)},
                      -job.nodeCount,
                      Tr::tr("needs %1, under the minimum of %2").arg(nodeCount(job.nodeCount), limits["MinNodes"])});
    // Over a limit for each CPU, Slurm adds CPUs to the job instead of blocking it.
    const Mebibytes maxMemory{limits["MaxMem"].startsWith("PerNode") ? limits["MaxMem"].section('=', 1).toLongLong()
                                                                     : 0};
    if (const Mebibytes memory = m_memory.value(job.id.text); maxMemory.count > 0 && memory > maxMemory)
        add("MaxMemPerNode", memory.count,
            Tr::tr("asks for %1 per node, over the limit of %2").arg(formatSize(memory), formatSize(maxMemory)));
    return found;
}

std::optional<Suggestion> PartitionTuning::suggest(const QString& target) const
{
    const PartitionLimits limits = m_partitions.value(target);
    QMap<QString, QList<Excess>> byLimit;
    for (const Job& job : waitingIn(target)) {
        for (const Excess& excess : excesses(job, limits, limits))
            byLimit[excess.needed.name] << excess;
    }
    if (byLimit.isEmpty())
        return std::nullopt;
    const QList<Excess>& commonest =
        *std::ranges::max_element(byLimit, {}, [](const auto& list) { return list.size(); });
    const Excess largest = std::ranges::max(commonest, {}, &Excess::amount);
    return Suggestion{largest.needed, Tr::tr("%1 holds back %2. A value of %3 is just enough for all of them: %4.")
                                          .arg(largest.needed.name, waitingJobs(static_cast<int>(commonest.size())),
                                               largest.needed.value, largest.text)};
}

Result<Forecast> PartitionTuning::forecast(const QString& target, const QList<Edit>& edits) const
{
    DECK_LET(before, limitsOf(target));
    PartitionLimits after = before;
    for (const Edit& edit : edits)
        DECK_TRY(applyEdit(after, edit));
    if (after != before && after["MaxNodes"] != "UNLIMITED" && after["MinNodes"].toInt() > after["MaxNodes"].toInt())
        return fail(ErrorKind::BadInput, Tr::tr("MinNodes would be above MaxNodes, so no job could start."));

    return compare(target, before, after);
}

Forecast PartitionTuning::forecastOf(const QList<Change>& changes) const
{
    const QString& partition = changes.first().setting.object;
    PartitionLimits after = m_partitions.value(partition);
    for (const Change& change : changes)
        after[change.setting.attribute] = change.after.value_or(QString());
    return compare(partition, m_partitions.value(partition), after);
}

Forecast PartitionTuning::compare(const QString& target, const PartitionLimits& before,
                                  const PartitionLimits& after) const
{
    Forecast result;
    for (const auto& [attribute, value] : after.asKeyValueRange()) {
        if (value != before[attribute])
            result.changes << Change{{kinds::queueSetting, target, attribute}, before[attribute], value};
    }
    const auto inWords = [](const QList<Excess>& found) {
        QStringList texts;
        for (const Excess& excess : found)
            texts << excess.text;
        return texts.isEmpty() ? Tr::tr("within the limits") : texts.join("; ");
    };
    QMap<Effect::Direction, int> counts;
    const std::optional<Seconds> oldMaxTime = parseTimeSpan(before["MaxTime"]);
    const std::optional<Seconds> newMaxTime = parseTimeSpan(after["MaxTime"]);
    QStringList atOldMaximum;
    for (const Job& job : waitingIn(target)) {
        const QList<Excess> now = excesses(job, before, before);
        const QList<Excess> then = excesses(job, after, before);
        const Effect::Direction direction = directionBetween(!now.isEmpty(), !then.isEmpty());
        counts[direction] += job.taskCount();
        if (newMaxTime && job.timeLimit == oldMaxTime && (!oldMaxTime || newMaxTime < oldMaxTime) && then.isEmpty())
            atOldMaximum << job.id.text;
        if (direction != Effect::Direction::Unchanged)
            result.effects << Effect{job.id.text, inWords(now), inWords(then), direction};
    }
    std::ranges::stable_sort(result.effects, {}, &Effect::direction);

    if (!atOldMaximum.isEmpty())
        result.warnings << Tr::tr(
                               "These jobs have the current maximum as their time limit: %1. Jobs that asked for that "
                               "limit will be blocked too. Jobs that set no limit will get the new, shorter maximum.")
                               .arg(briefList(atOldMaximum));

    const QString stuck = waitingJobs(counts[Effect::Direction::StaysBlocked]);
    result.summary = Tr::tr("The limits hold back %1.").arg(stuck);
    if (!result.changes.isEmpty()) {
        result.summary = Tr::tr("This frees %1 and blocks %2. The limits still hold back %3.")
                             .arg(waitingJobs(counts[Effect::Direction::Freed]),
                                  waitingJobs(counts[Effect::Direction::Blocked]), stuck);
        addCautions(result, target, before, after);
    }
    return result;
}

QString lostAtReconfigure()
{
    return Tr::tr("This is lost at the next “scontrol reconfigure” or restart of slurmctld.");
}

} // namespace deck::slurm
