#include "procedures/diagnose/Prioritizing.h"
#include "procedures/JobActions.h"
#include <QRegularExpression>

namespace deck {

Result<QList<JobPriority>> pickPriorities(const Priorities& priorities, const QStringList& ids)
{
    QList<JobPriority> picked;
    for (const QString& id : ids) {
        const auto found = std::ranges::find_if(priorities.jobs, [&](const JobPriority& job) {
            static const QRegularExpression separator(R"([_.\[])");
            // Waiting tasks of an array are listed together.
            const bool isOfSeveral = job.id.text.contains('-') || job.id.text.contains(',');
            return job.id.text == id ||
                   job.id.text.section(separator, 0, 0) == (isOfSeveral ? id.section(separator, 0, 0) : id);
        });
        if (found == priorities.jobs.end())
            return fail(ErrorKind::BadInput,
                        Tr::tr("Job %1 is not among the waiting jobs that have a priority.").arg(id),
                        Tr::tr("A job that is running, held or not yet eligible has no priority."));
        picked << *found;
    }
    return picked;
}

Result<QMap<QString, double>> parseWeights(const Priorities& priorities, const QStringList& words)
{
    QStringList factors;
    for (const Weight& weight : priorities.weights)
        factors << weight.factor;
    QMap<QString, double> weights;
    for (const QString& word : words) {
        bool isNumber = false;
        const QString factor = word.section('=', 0, 0);
        weights[factor] = word.section('=', 1).toInt(&isNumber);
        if (!isNumber || !factors.contains(factor) || (weights[factor] < 0 && factor != cpuFactor))
            return fail(ErrorKind::BadInput, Tr::tr("“%1” is not a factor with a weight.").arg(word),
                        factors.isEmpty()
                            ? Tr::tr("This scheduler has no weights to try.")
                            : Tr::tr("Write it like job-size=0. The factors are: %1.").arg(factors.join(", ")));
    }
    return weights;
}

Result<Plan> planNice(const Cluster& cluster, const QString& id, int nice, const Stop& stop)
{
    if (const QString lack = cluster.scheduler->lacks(Feature::Nice); !lack.isEmpty())
        return fail(ErrorKind::BadInput, lack);
    DECK_LET(priorities, cluster.scheduler->read(fact::priorities, stop));
    DECK_LET(picked, pickPriorities(priorities, {id}));
    const JobPriority& job = picked.first();
    DECK_LET(plan, planPriority(cluster, {id}, nice, stop));
    if (plan.everyChange().isEmpty())
        return fail(ErrorKind::Stale, Tr::tr("Job %1 is no longer waiting.").arg(id));

    const qint64 total = std::max<qint64>(job.total + plan.everyChange().first().before->toLongLong() - nice, 1);
    const auto placeAt = [&](qint64 priority) {
        return 1 + std::ranges::count_if(priorities.jobs, [&](const JobPriority& other) {
                   return other.id != job.id && other.total > priority;
               });
    };
    plan.kind = OperationKind::Nice;
    plan.title = Tr::tr("Give job %1 the nice value %2").arg(id).arg(nice);
    plan.notes = {Tr::tr("The job's priority goes from %L1 to %L2, and its place in the queue from %3 to %4.")
                      .arg(job.total)
                      .arg(total)
                      .arg(placeAt(job.total))
                      .arg(placeAt(total)),
                  Tr::tr("This change can be undone while the job waits.")};
    return plan;
}

} // namespace deck
