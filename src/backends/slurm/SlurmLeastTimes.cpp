#include "backends/slurm/SlurmLeastTimes.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmText.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

// squeue has no field for TimeMin, and scontrol takes long to print every job.
constexpr qsizetype mostJobsShown = 20'000;
constexpr auto listLeastTimes = R"sh(scontrol --all show job | awk -F '[ =]+' '
/^JobId=[0-9]+ / { job = $3 ~ /^(Array|Het)JobId$/ ? $4 : $2 }
/^   RunTime=.* TimeMin=[0-9][-0-9:]*$/ { print job, $NF }')sh";

} // namespace

Job withLeastTime(Job job, QStringView timeMin)
{
    if (const std::optional<Seconds> least = parseTimeSpan(timeMin))
        job.timeLimit = least;
    return job;
}

Result<QList<Job>> readJobsWithLeastTimes(FactSet& facts)
{
    DECK_LET(listed, facts.get(fact::jobs));
    if (listed.size() > mostJobsShown || std::ranges::none_of(listed, &Job::isWaiting))
        return listed;
    const Query question{"slurm/least-times", query({"sh", "-c", listLeastTimes}), Disclosure()};
    QHash<QString, QString> times;
    for (const QString& line : facts.text(question).value_or(QString()).split('\n', Qt::SkipEmptyParts))
        times[line.section(' ', 0, 0)] = line.section(' ', 1);
    QList<Job> jobs;
    for (const Job& job : listed)
        jobs << (job.isWaiting() ? withLeastTime(job, times.value(job.whole().text)) : job);
    return jobs;
}

} // namespace deck::slurm
