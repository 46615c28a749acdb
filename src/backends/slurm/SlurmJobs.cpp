#include "backends/slurm/SlurmJobs.h"

#include "backends/slurm/SlurmDevices.h"
#include "backends/slurm/SlurmText.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <array>
#include <future>
#include <span>

namespace deck::slurm {
namespace {

constexpr char separatorStart = 0x1F;
constexpr qsizetype separatorLength = 6;

// A letter of squeue's format for each Field, in the same order.
constexpr QStringView fieldLetters = u"iTrQCDNVSMluaPjZnE";
enum Field {
    Id,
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
    AccountName,
    Partition,
    Name,
    Directory,
    RequestedNodes,
    Dependency,
    FieldCount
};
static_assert(fieldLetters.size() == FieldCount);
using Fields = std::array<QStringView, FieldCount>;

constexpr std::array<const char*, FieldCount> fieldNames{
    "jobarrayid", "state",      "reason",    "prioritylong", "numcpus",   "numnodes",
    "nodelist",   "submittime", "starttime", "timeused",     "timelimit", "username",
    "account",    "partition",  "name",      "workdir",      "reqnodes",  "dependency"};

// These follow the dependency within its field, so that a listing without them has the same fields.
constexpr QChar resourceMark = u'\x1E';
constexpr std::array resourceNames{"qos", "tres-alloc", "tres-per-job", "tres-per-node", "tres-per-task", "numtasks"};

/// The totals count GPUs only where the accounting tracks them, and their type only where it tracks that.
void addGpus(JobSpec& spec, const QList<QStringView>& parts, int nodeCount)
{
    spec.gpus = resourceIn(parts[2], u"gres/gpu").toInt();
    const std::array<std::pair<QStringView, int>, 4> requests{
        {{parts[3], 1}, {parts[4], nodeCount}, {parts[5], parts[6].toInt()}, {parts[2], 0}}};
    for (const auto& [text, times] : requests) {
        if (!text.contains(u"gpu"))
            continue;
        const QList<Device> devices = parseDevices(text.toString());
        if (spec.gpus == 0)
            spec.gpus = static_cast<int>(Device{"gpu"}.countIn(devices)) * times;
        for (const Device& device : devices) {
            if (device.isGpu() && spec.gpuType.isEmpty())
                spec.gpuType = device.type;
        }
    }
}

/// From the last field.
JobSpec specOf(QStringView field, int nodeCount)
{
    const QList<QStringView> parts = field.split(resourceMark);
    JobSpec spec{.dependency = unlessPlaceholder(parts[0]).toString()};
    if (std::cmp_equal(parts.size(), resourceNames.size() + 1)) {
        spec.qos = unlessPlaceholder(parts[1]).toString();
        spec.memory = memoryIn(parts[2]);
        addGpus(spec, parts, nodeCount);
    }
    return spec;
}

/// The whole separator follows text that a user can choose, and the first and last field. Its first character is enough
/// after the others, and makes the output a third shorter.
template <typename Text>
Text markAfter(size_t field, Text separator)
{
    const bool needsAll = field == Id || field == Reason || field == AccountName || field == Name ||
                          field == Directory || field == Dependency;
    return needsAll ? separator : Text(&*separator.begin(), 1);
}

/// The record must have all its marks but the last.
Fields fieldsOf(QStringView record, QStringView separator)
{
    Fields fields;
    const QChar* start = record.begin();
    for (size_t field = 0; field + 1 < FieldCount; ++field) {
        const QStringView mark = markAfter(field, separator);
        const QChar* end = std::search(start, record.end(), mark.begin(), mark.end());
        fields.at(field) = {start, end};
        start = std::min(end + mark.size(), record.end());
    }
    fields.back() = {start, record.end()};
    return fields;
}

/// Each without the separator that ends it.
std::vector<QByteArrayView> recordsIn(const QByteArray& output, const QByteArray& separator)
{
    const std::string_view text(output.constData(), output.size());
    std::vector<QByteArrayView> records;
    for (size_t next = 0;;) {
        const size_t start = next;
        for (size_t field = 0; field < FieldCount; ++field) {
            const auto mark = markAfter(field, std::string_view(separator.constData(), separator.size()));
            const size_t end = text.find(mark, next);
            if (end == std::string_view::npos)
                return records;
            next = end + mark.size();
        }
        records.emplace_back(&text[start], next - separator.size() - start);
    }
}

bool isLackOfNodes(const QString& reason)
{
    const std::array prefixes{u"Resources", u"Priority", u"NodeDown", u"Nodes required",
                              u"ReqNodeNotAvail, Unavailable"};
    return reason.isEmpty() ||
           std::ranges::any_of(prefixes, [&](QStringView prefix) { return reason.startsWith(prefix); });
}

/// Lets jobs share the texts and task numbers that they have in common, which halves their memory.
class JobPool {
public:
    QString text(Field field, QStringView text)
    {
        // Most jobs are much like the one before.
        QString& last = m_last.at(field);
        if (text != last)
            last = m_texts.value(text);
        if (text != last) {
            last = text.toString();
            m_texts.insert(last, last);
        }
        return last;
    }

    /// From "7", "7_3" or "7_[1-9%2]".
    void setId(Job& job, const QString& id)
    {
        job.id = {id};
        const qsizetype underscore = id.indexOf('_');
        const QStringView numbers = underscore < 0 ? QStringView() : QStringView(id).sliced(underscore + 1);
        auto tasks = m_tasks.constFind(numbers);
        if (tasks == m_tasks.cend()) {
            const QString plain = numbers.left(numbers.indexOf(u'%')).toString().remove('[').remove(']');
            // The key points into a text that this pool keeps.
            tasks = m_tasks.insert(m_taskTexts.emplace_back(numbers.toString()), parseTaskRanges(plain));
        }
        job.tasks = *tasks;
        job.array =
            job.tasks.isEmpty() ? std::nullopt : std::optional(JobId{text(Id, QStringView(id).first(underscore))});
    }

    Shared<JobSpec> spec(const Fields& fields, int nodeCount)
    {
        const QString resources = text(Dependency, fields[Dependency]);
        const std::pair key(resources, nodeCount);
        auto known = m_specs.constFind(key);
        if (known == m_specs.cend())
            known = m_specs.insert(key, specOf(resources, nodeCount));
        JobSpec spec = *known;
        spec.directory = text(Directory, fields[Directory]);
        spec.requestedNodes = text(RequestedNodes, unlessPlaceholder(fields[RequestedNodes]));
        if (spec != *m_lastSpec)
            m_lastSpec = spec;
        return m_lastSpec;
    }

private:
    Shared<JobSpec> m_lastSpec;
    QHash<std::pair<QString, int>, JobSpec> m_specs;
    std::array<QString, FieldCount> m_last;
    QHash<QStringView, QString> m_texts;
    QStringList m_taskTexts;
    QHash<QStringView, QList<TaskRange>> m_tasks;
};

/// All but its id.
void fill(Job& job, const Fields& fields, JobPool& pool)
{
    const auto text = [&](Field field) { return pool.text(field, unlessPlaceholder(fields[field])); };

    job.name = pool.text(Name, fields[Name]);
    job.user = text(User);
    job.account = text(AccountName);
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
    job.spec = pool.spec(fields, job.nodeCount);
    job.waitsForNodes = job.state == JobState::Pending && !job.held && isLackOfNodes(job.reason);
}

/// Job by job, since the whole of it as UTF-16 would be as large as the jobs themselves.
Result<> fillJobs(Job* job, std::span<const QByteArrayView> records, const QString& separator)
{
    JobPool pool;
    QByteArrayView lastRest;
    for (const QByteArrayView bytes : records) {
        const qsizetype idEnd = bytes.indexOf(separator[0].toLatin1());
        const QString id = QString::fromUtf8(bytes.first(idEnd).trimmed());
        if (id.isEmpty() || !id[0].isDigit())
            return unreadable("squeue", id);
        // The tasks of an array often differ only in their ids.
        if (const QByteArrayView rest = bytes.sliced(idEnd); std::exchange(lastRest, rest) == rest)
            *job = *(job - 1);
        else
            fill(*job, fieldsOf(QString::fromUtf8(bytes), separator), pool);
        pool.setId(*job++, id);
    }
    return {};
}

} // namespace

int parseExitStatus(QStringView text)
{
    const QList<QStringView> parts = text.split(u':');
    const int signal = (parts.size() > 1 ? parts[1] : parts[0]).toInt() & 0x7F;
    const int status = parts.size() > 1 ? parts[0].toInt() : (parts[0].toInt() >> 8) & 0xFF;
    return signal != 0 ? 128 + signal : status;
}

QString randomSeparator()
{
    QString separator{QLatin1Char(separatorStart)};
    while (separator.size() < separatorLength)
        separator += QChar(QRandomGenerator::global()->bounded(int{'a'}, 'z' + 1));
    return separator;
}

QString separatorIn(const QByteArray& output)
{
    const qsizetype start = output.indexOf(separatorStart);
    return start < 0 ? randomSeparator() : QString::fromLatin1(output.mid(start, separatorLength));
}

QString jobFormat(const QString& separator)
{
    QString format;
    for (size_t field = 0; field < FieldCount; ++field)
        format += '%' + QString(fieldLetters[field]) + markAfter(field, QStringView(separator)).toString();
    return format;
}

QString jobFormatWithResources(const QString& separator)
{
    QString format;
    for (size_t field = 0; field < Dependency; ++field)
        format += fieldNames.at(field) + (":0" + markAfter(field, QStringView(separator)).toString()) + ',';
    format += fieldNames[Dependency];
    for (const char* name : resourceNames)
        format += QString(":0%1,%2").arg(resourceMark).arg(name);
    return format + ":0" + separator;
}

Result<QList<Job>> parseJobs(const QByteArray& output, const QString& separator)
{

    const QByteArray mark = separator.toUtf8();
    const std::vector<QByteArrayView> records = recordsIn(output, mark);
    QList<Job> jobs(std::ssize(records));
    const size_t half = records.size() / 2;
    auto firstHalf = std::async(half > 5000 ? std::launch::async : std::launch::deferred, fillJobs, jobs.data(),
                                std::span(records).first(half), separator);
    DECK_TRY(fillJobs(jobs.data() + half, std::span(records).subspan(half), separator));
    DECK_TRY(firstHalf.get());
    const qsizetype end = records.empty() ? 0 : records.back().end() + mark.size() - output.constData();
    // Only the last line's end may follow the last job.
    if (const QByteArray rest = output.sliced(end).trimmed(); !rest.isEmpty())
        return unreadable("squeue", QString::fromUtf8(rest.right(2000)));
    return jobs;
}

SqueueDialect parseSqueueDialect(const QString& help)
{
    const QStringList words = help.toLower().simplified().split(' ');
    SqueueDialect dialect;
    if (words.contains("expediting"))
        dialect.waitingStates += ",expediting";
    if (words.contains("exclusive"))
        dialect.sharingFields += ",exclusive:0";
    if (words.contains("excnodes"))
        dialect.exclusionField = ",excnodes:0";
    return dialect;
}

bool isSluid(const JobId& id)
{
    static const QRegularExpression form("^s[0-9A-Z]{13}$");
    return form.match(id.text).hasMatch();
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
        // With any other reason, the scheduler has not even looked for nodes.
        status->heldBackByPolicy |=
            state == JobState::Pending && reason != u"Resources" && reason != u"JobArrayTaskLimit";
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
        {u"OUT_OF_MEMORY", JobState::Failed},  {u"EXPEDITING", JobState::Pending},
    };
    return states.value(state, JobState::Other);
}

} // namespace deck::slurm
