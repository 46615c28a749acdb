#include "backends/slurm/SlurmAccounting.h"

#include "backends/slurm/SlurmCommands.h"
#include "backends/slurm/SlurmDevices.h"
#include "backends/slurm/SlurmJobs.h"
#include "backends/slurm/SlurmText.h"

#include <QStringTokenizer>

#include <array>

namespace deck::slurm {
namespace {

// One unknown field fails the whole call, so these are only such as every version has.
constexpr auto sacctFormat = "JobID,State,ExitCode,Submit,Eligible,Start,End,NCPUS,NNodes,NodeList,User,Account,"
                             "Partition,Suspended,JobName,QOS,AllocTRES";
constexpr size_t sacctFieldCount = 17;
// Stored snapshots may lack the last two fields.
constexpr size_t leastSacctFields = 15;

FinishedJob makeFinishedJob(const std::array<QStringView, sacctFieldCount>& fields)
{
    const auto& [id, state, exitCode, submit, eligible, start, end, cores, count, nodes, user, account, queue,
                 suspended, name, qos, resources] = fields;
    const bool ran = !nodes.isEmpty() && !nodes.startsWith(u"None");

    const JobState last = parseJobState(state.left(state.indexOf(u' ')));
    return {.id = {id.trimmed().toString()},
            .name = name.toString(),
            .user = user.toString(),
            .account = account.toString(),
            .queue = queue.toString(),
            .state = finalStateOf(state),
            .exitStatus = ran ? std::optional(parseExitStatus(exitCode)) : std::nullopt,
            .cores = cores.toInt(),
            .nodeCount = count.toInt(),
            .nodes = ran ? nodes.toString() : QString(),
            .submitted = parseTime(submit),
            .eligible = std::max(parseTime(submit), parseTime(eligible)),
            .started = ran ? parseTime(start) : QDateTime(),
            .ended = parseTime(end),
            .ending = last == JobState::Completed || last == JobState::Cancelled || state == u"FAILED"
                          ? QString()
                          : state.toString(),
            .suspended = parseTimeSpan(suspended).value_or(0s),
            .brokeLimit = state == u"TIMEOUT" || state == u"OUT_OF_MEMORY" || state == u"DEADLINE",
            .qos = qos.toString(),
            .memory = memoryIn(resources),
            .gpus = resourceIn(resources, u"gres/gpu").toInt()};
}

} // namespace

Command accountingQuery(const QDateTime& since, const QString& separator)
{
    Command command = query({"sacct", "--allusers", "--allocations", "--duplicates", "--noheader", "--noconvert",
                             "--parsable", "--delimiter=" + separator, "--starttime=" + utcArgument(since),
                             "--endtime=now", endStates, QString("--format=") + sacctFormat});
    command.timeout = 10min;
    return command;
}

Result<QList<FinishedJob>> parseFinishedJobs(QStringView text, const QString& separator)
{
    QList<FinishedJob> jobs;
    std::array<QStringView, sacctFieldCount> fields;
    size_t count = 0;
    for (const QStringView field : text.tokenize(separator)) {
        fields[count] = field;
        const QStringView rest =
            text.sliced(std::min<qsizetype>(field.end() - text.begin() + separator.size(), text.size()));
        const bool endsLine = rest.isEmpty() || rest.startsWith(u'\n');
        ++count;
        if (count < fields.size() && !(count == leastSacctFields && endsLine))
            continue;
        count = 0;
        if (FinishedJob job = makeFinishedJob(fields); job.ended.isValid())
            jobs << std::move(job);
    }
    if (count > 1 || (count == 1 && !fields[0].trimmed().isEmpty()))
        return unreadable("sacct", text.right(2000));
    return jobs;
}

JobState finalStateOf(QStringView state)
{
    const JobState last = parseJobState(state.left(state.indexOf(u' ')));
    // A run that ended in a requeue was stopped, and did not fail. A job that was resized goes on in another record.
    if (last == JobState::Pending)
        return JobState::Cancelled;
    return last == JobState::Running ? JobState::Other : last;
}

} // namespace deck::slurm
