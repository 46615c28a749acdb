#include "backends/slurm/SlurmProbeJobs.h"

#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmQueries.h"
#include "base/HostList.h"
#include "facts/FactSet.h"
#include "facts/Facts.h"

namespace deck::slurm {
namespace {

// $0 is the line, $1 the text to look for, and $2 is set if each of two ranks labels its output. The result goes into
// the job's comment, which needs no shared folder and leaves no file. The launcher's own last words say only that a
// task has failed.
constexpr auto reportingScript = R"sh(start=$(date +%s%3N)
output=$(sh -c "$0" 2>&1)
status=$?
time=$(($(date +%s%3N) - start))
last() { printf '%s\n' "$output" | tr -s '\t\r ' ' ' | grep -a "^$1" | grep -av '^[0-9]*:\{0,1\} *$\|^srun: ' | grep -aF -e "$2" | tail -n 1 | tr -cd ' -~' | tr '~' - | cut -c 1-200; }
if [ $status != 0 ]; then lines=$(last); elif [ -z "$2" ]; then lines=$(last '' "$1"); else lines="$(last '0: ' "$1")~$(last '1: ' "$1")"; fi
scontrol update "jobid=$SLURM_JOB_ID" "comment=$time $lines"
exit $status)sh";

Result<std::optional<ProbeJobStatus>> readProbeJob(FactSet& facts, const ProbeJob& job)
{
    DECK_LET(text, ask(facts, {"slurm/probe-job", query({"squeue", "--all", "--noheader", "--states=all",
                                                         "--name=" + job.name, "--Format=" + probeJobFormat()})}));
    return parseProbeJob(text);
}

/// By name, the rest of the line of each of these jobs.
Result<QHash<QString, QString>> linesOfJobs(FactSet& facts, const QList<ProbeJob>& jobs, const QString& format)
{
    constexpr qsizetype namesInOneArgument = 3000;
    QHash<QString, QString> lines;
    for (qsizetype first = 0; first < jobs.size(); first += namesInOneArgument) {
        QStringList names;
        for (const ProbeJob& job : jobs.mid(first, namesInOneArgument))
            names << job.name;
        DECK_LET(text, ask(facts, {"slurm/probe-jobs", query({"squeue", "--all", "--noheader", "--states=all",
                                                              "--name=" + names.join(','), format})}));
        for (const QString& line : text.split('\n', Qt::SkipEmptyParts))
            lines.insert(line.section(' ', 0, 0), line.section(' ', 1));
    }
    return lines;
}

Result<QHash<QString, ProbeJobStatus>> readProbeJobs(FactSet& facts, const QList<ProbeJob>& jobs)
{
    DECK_LET(lines, linesOfJobs(facts, jobs, "--Format=name:60," + probeJobFormat()));
    QHash<QString, ProbeJobStatus> statuses;
    QList<ProbeJob> finished;
    for (const ProbeJob& job : jobs) {
        if (const std::optional<ProbeJobStatus> status = parseProbeJob(lines.value(job.name))) {
            statuses.insert(job.name, *status);
            if (status->finished)
                finished << job;
        }
    }
    static const QRegularExpression rank("(?:^|(?<=~))[01]: ");
    DECK_LET(comments, linesOfJobs(facts, finished, "--format=%j %k"));
    for (const ProbeJob& job : std::as_const(finished)) {
        bool hasReported = false;
        const Milliseconds time(comments[job.name].section(' ', 0, 0).toLongLong(&hasReported));
        if (hasReported) {
            statuses[job.name].exactTime = time;
            statuses[job.name].reportedLine =
                comments[job.name].section(' ', 1).remove(rank).replace('~', '\n').trimmed();
        }
    }
    return statuses;
}

} // namespace

Command submitCommand(const ProbeJob& job)
{
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(job.timeLimit).count();
    QStringList words{"sbatch", "--job-name=" + job.name, "--no-requeue", "--output=/dev/null",
                      "--time=" + QString::number(minutes)};
    if (!job.queue.isEmpty())
        words << "--partition=" + job.queue;
    if (job.sweepTasks > 0)
        words << "--array=1-" + QString::number(job.sweepTasks) << "--ntasks=1";
    if (!job.nodes.isEmpty())
        words << "--nodelist=" + foldHostList(job.nodes) << "--nodes=" + QString::number(job.nodes.size())
              << "--ntasks-per-node=1";
    if (job.takesWholeNodes)
        words << "--exclusive"
              << "--mem=0";
    if (job.gpusPerNode > 0)
        words << "--gres=gpu:" + QString::number(job.gpusPerNode);
    const QStringList launcher = job.reportedText ? QStringList{"srun", "--label"} : QStringList{"srun"};
    const QString line =
        job.onEveryNode ? Command{launcher + QStringList{"sh", "-c", job.commandLine}}.text() : job.commandLine;
    words << "--wrap=" + (job.reportedText ? Command{{"sh", "-c", reportingScript, line, job.reportedText->simplified(),
                                                      job.onEveryNode ? "each" : ""}}
                                                 .text()
                                           : line);
    return {.words = words, .environment = {.droppedPrefixes = {"SBATCH_WAIT", "SBATCH_CLUSTERS", "SLURM_CLUSTERS"}}};
}

void addProbeJobReaders(Readers& readers)
{
    readers.add(fact::probeJobStatus, readProbeJob);
    readers.add(fact::probeJobStatuses, readProbeJobs);
}

} // namespace deck::slurm
