#include "schedulers/slurm/SlurmJobs.h"

#include "schedulers/slurm/SlurmText.h"

#include <QStringTokenizer>

#include <array>

namespace deck::slurm {
namespace {

// A letter of squeue's format for each Field, in the same order.
constexpr QStringView fieldLetters = u"iFKTrQCDNVSMluaPjZnE";
enum Field {
    Id,
    ArrayId,
    Tasks,
    State,
    Reason,
    Priority,
    Cores,
    NodeCount,
    Nodes,
    Submitted,
    Started,
    RunTime,
    TimeLimit,
    User,
    Account,
    Partition,
    Name,
    Directory,
    RequestedNodes,
    Dependency,
    FieldCount
};
static_assert(fieldLetters.size() == FieldCount);
using Fields = std::array<QStringView, FieldCount>;

bool isLackOfNodes(const QString& reason)
{
    const std::array prefixes{u"Resources", u"Priority", u"NodeDown", u"Nodes required",
                              u"ReqNodeNotAvail, Unavailable"};
    return reason.isEmpty() ||
           std::ranges::any_of(prefixes, [&](QStringView prefix) { return reason.startsWith(prefix); });
}

Job makeJob(const Fields& fields)
{
    const auto text = [&](Field field) { return unlessPlaceholder(fields[field]).toString(); };
    Job job{.id = {text(Id)}, .tasks = parseTaskRanges(fields[Tasks].left(fields[Tasks].indexOf(u'%')))};
    if (!job.tasks.isEmpty())
        job.array = JobId{text(ArrayId)};
    job.name = fields[Name].toString();
    job.user = text(User);
    job.account = text(Account);
    job.queue = text(Partition);
    job.state = parseJobState(fields[State]);
    job.schedulerState = text(State);
    job.reason = text(Reason);
    job.priority = fields[Priority].toLongLong();
    job.held = job.state == JobState::Pending && fields[Priority] == u"0";
    job.cores = fields[Cores].toInt();
    job.nodeCount = fields[NodeCount].toInt();
    job.nodes = text(Nodes);
    job.submitted = parseTime(fields[Submitted]);
    // For a waiting job the start time is only an estimate.
    if (job.state != JobState::Pending)
        job.started = parseTime(fields[Started]);
    job.runTime = parseTimeSpan(fields[RunTime]).value_or(0s);
    job.timeLimit = parseTimeSpan(fields[TimeLimit]);
    job.directory = fields[Directory].toString();
    job.requestedNodes = text(RequestedNodes);
    job.dependency = text(Dependency);
    job.waitsForNodes = job.state == JobState::Pending && !job.held && isLackOfNodes(job.reason);
    return job;
}

} // namespace

int parseExitStatus(QStringView text)
{
    const QList<QStringView> parts = text.split(u':');
    const int signal = parts.size() > 1 ? parts[1].toInt() : parts[0].toInt() & 0x7F;
    const int status = parts.size() > 1 ? parts[0].toInt() : (parts[0].toInt() >> 8) & 0xFF;
    return signal != 0 ? 128 + signal : status;
}

QString randomSeparator()
{
    QString separator(QChar(0x1F));
    while (separator.size() < 6)
        separator += QChar(QRandomGenerator::global()->bounded(int{'a'}, 'z' + 1));
    return separator;
}

QString jobFormat(const QString& separator)
{
    QString format;
    for (const QChar letter : fieldLetters)
        format += '%' + QString(letter) + separator;
    return format;
}

Result<QList<Job>> parseJobs(QStringView text, const QString& separator)
{
    QList<Job> jobs;
    Fields fields;
    int count = 0;
    for (const QStringView field : text.tokenize(separator)) {
        fields[count] = count == Id ? field.trimmed() : field;
        if (++count < FieldCount)
            continue;
        if (fields[Id].isEmpty() || !fields[Id][0].isDigit())
            return unreadable("squeue", fields[Id]);
        jobs << makeJob(fields);
        count = 0;
    }
    // Only the last line's end may follow the last separator.
    if (count > 1 || (count == 1 && !fields[Id].isEmpty()))
        return unreadable("squeue", text.right(2000));
    return jobs;
}

QString probeJobFormat()
{
    return "state:24,numcpus:12,timeused:16,exit_code:12,reason:120";
}

std::optional<ProbeJobStatus> parseProbeJob(QStringView text)
{
    std::optional<ProbeJobStatus> status;
    for (const QStringView line : text.tokenize(u'\n')) {
        const QList<QStringView> words = line.split(u' ', Qt::SkipEmptyParts);
        if (words.size() < 5)
            continue;
        if (!status)
            status = ProbeJobStatus{.finished = true};
        const JobState state = parseJobState(words[0]);
        const QStringView reason = unlessPlaceholder(QStringView(words[4].begin(), words.last().end()));
        status->schedulerState = words[0].toString() + (reason.isEmpty() ? QString() : " (" + reason.toString() + ')');
        status->runTime = std::max(status->runTime, parseTimeSpan(words[2]).value_or(0s));
        for (const QStringView policy : {u"QOS", u"Assoc", u"Max", u"Partition", u"Reservation", u"ReqNodeNotAvail"})
            status->heldBackByPolicy |= state == JobState::Pending && reason.startsWith(policy);
        if (state == JobState::Running)
            status->runningCores += words[1].toInt();
        // A node's failure or a time-out leaves the exit code at 0.
        if (state == JobState::Completed || state == JobState::Failed)
            status->exitStatus = std::max(
                {status->exitStatus.value_or(0), parseExitStatus(words[3]), state == JobState::Failed ? 1 : 0});
        else if (state != JobState::Cancelled)
            status->finished = false;
    }
    return status;
}

JobState parseJobState(QStringView state)
{
    static const QHash<QStringView, JobState> states{
        {u"PENDING", JobState::Pending},       {u"REQUEUED", JobState::Pending},
        {u"REQUEUE_HOLD", JobState::Pending},  {u"RESV_DEL_HOLD", JobState::Pending},
        {u"SPECIAL_EXIT", JobState::Pending},  {u"REQUEUE_FED", JobState::Pending},
        {u"RUNNING", JobState::Running},       {u"CONFIGURING", JobState::Running},
        {u"RESIZING", JobState::Running},      {u"SIGNALING", JobState::Running},
        {u"SUSPENDED", JobState::Suspended},   {u"STOPPED", JobState::Suspended},
        {u"COMPLETING", JobState::Completing}, {u"STAGE_OUT", JobState::Completing},
        {u"COMPLETED", JobState::Completed},   {u"CANCELLED", JobState::Cancelled},
        {u"PREEMPTED", JobState::Cancelled},   {u"FAILED", JobState::Failed},
        {u"TIMEOUT", JobState::Failed},        {u"NODE_FAIL", JobState::Failed},
        {u"BOOT_FAIL", JobState::Failed},      {u"DEADLINE", JobState::Failed},
        {u"OUT_OF_MEMORY", JobState::Failed},
    };
    return states.value(state, JobState::Other);
}

} // namespace deck::slurm
