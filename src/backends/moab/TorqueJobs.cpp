#include "backends/moab/TorqueJobs.h"

#include "backends/moab/MoabXml.h"
#include "base/HostList.h"

#include <QRegularExpression>

namespace deck::moab {
namespace {

// With several ids, qstat prints several documents. A job may end between the two commands.
constexpr auto listOwnJobs =
    R"sh(ids=$(qselect -u "$(id -un)") || exit; [ -z "$ids" ] || echo "$ids" | sed 's/@.*//' | xargs qstat -f -t -x; echo '<Data/>')sh";

// qdel takes no names. An array goes as a whole, because Torque may not have made all its tasks yet.
constexpr auto deleteByName = R"sh(for id in $(qselect -u "$(id -un)"); do
    qstat -f "${id%@*}" | grep -qE "^ *Job_Name = $0(-[0-9]+)?\$" && echo "${id%@*}"
done | sed 's/\[[0-9]*\]/[]/' | sort -u | while read -r id; do qdel "$id"; done; true)sh";

// Torque's own statuses.
constexpr int abortedByNode = -4;
constexpr int overMemory = -10;
constexpr int overWallTime = -11;
constexpr int overProcessorTime = -12;
constexpr int deleted = 256 + 15;

constexpr auto listAccounting = R"sh(
home=${3:-${PBS_HOME:-/var/spool/torque}}
if ! { cd "$home/server_priv/accounting" 2>/dev/null && [ -r . ]; }; then
    [ -d "$home/server_priv" ] && { [ ! -x "$home/server_priv" ] || [ -d "$home/server_priv/accounting" ]; } && { echo "$home"; exit 77; }
    echo none; exit
fi
for file in [0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]; do
    [ ! -f "$file" ] || [ "$file" -lt "$1" ] || awk -F ';' -v since="$2" -v job="$4" '
        job != "" && ($2 == "E" || $2 == "D") && $3 + 0 == job + 0
        job == "" && $2 == "E" && match($0, / end=[0-9]+/) && substr($0, RSTART + 5, RLENGTH - 5) + 0 >= since + 0
    ' "$file" || exit
done)sh";

/// From "a/0+a/1" or "a/0-1+b/0,4-15".
std::pair<QStringList, int> hostsAndCores(const QString& execHost)
{
    QStringList hosts;
    int cores = 0;
    for (const QString& part : execHost.trimmed().split('+', Qt::SkipEmptyParts)) {
        hosts << part.section('/', 0, 0);
        for (const TaskRange& range : parseTaskRanges(part.section('/', 1)))
            cores += range.size();
    }
    hosts.removeDuplicates();
    return {hosts, cores};
}

QString nested(const Element& record, QStringView group, QStringView key)
{
    const QList<const Element*> found = record.find({group});
    return found.isEmpty() ? QString() : (*found.first())[key];
}

/// Torque adds 256 to the number of a signal, and has negative statuses of its own.
int exitStatusOf(const QString& text)
{
    const int status = text.toInt();
    return status > 256 ? status - 128 : std::abs(status);
}

QHash<QString, QString> valuesIn(const QString& line)
{
    QHash<QString, QString> values;
    for (const QString& pair : line.section(';', 3).split(' '))
        values[pair.section('=', 0, 0)] = pair.section('=', 1);
    return values;
}

FinishedJob finishedJobIn(const QString& line)
{
    const QHash<QString, QString> values = valuesIn(line);
    const auto [hosts, cores] = hostsAndCores(values["exec_host"]);
    const int status = exitStatusOf(values["Exit_status"]);
    const QDateTime submitted = epochTime(values["qtime"]);
    FinishedJob job{.id = {shortJobId(line.section(';', 2, 2))},
                    .name = values["jobname"],
                    .user = values["user"],
                    .account = values["account"],
                    .queue = values["queue"],
                    .state = status == 0 ? JobState::Completed : JobState::Failed,
                    .exitStatus = status,
                    .cores = cores,
                    .nodeCount = static_cast<int>(hosts.size()),
                    .nodes = foldHostList(hosts),
                    .submitted = submitted,
                    .eligible = std::max(submitted, epochTime(values["etime"])),
                    .started = epochTime(values["start"]),
                    .ended = epochTime(values["end"])};
    const int code = values["Exit_status"].toInt();
    if (code == deleted)
        job.state = JobState::Cancelled;
    job.brokeLimit = code == overMemory || code == overWallTime || code == overProcessorTime;
    if (job.brokeLimit)
        job.ending = code == overMemory ? "OUT_OF_MEMORY" : "TIMEOUT";
    else if (code < 0)
        job.ending = "Exit_status=" + values["Exit_status"];
    if (code < 0)
        job.exitStatus.reset();
    return job;
}

/// From "2048kb" or "4gb".
std::optional<Mebibytes> sizeIn(const QString& text)
{
    static const QRegularExpression form(R"(^(\d{1,12})([kmgt])b$)");
    const auto match = form.match(text.toLower());
    if (!match.hasMatch())
        return std::nullopt;
    const double power = static_cast<double>(QStringView(u"kmgt").indexOf(match.capturedView(2)) - 1);
    return Mebibytes{qRound64(match.capturedView(1).toDouble() * std::pow(1024.0, power))};
}

EndedRun runIn(const QString& line, const QString& deleter)
{
    const QHash<QString, QString> values = valuesIn(line);
    const int code = values["Exit_status"].toInt();
    EndedRun run = plainRunOf(finishedJobIn(line));
    run.verdict = "Exit_status=" + values["Exit_status"];
    run.endedBy = deleter;
    run.peakMemory = sizeIn(values["resources_used.mem"]);
    if (const std::optional<Seconds> time = timeSpan(values["Resource_List.walltime"]))
        run.time = {.amount = *time, .option = "-l walltime"};
    if (const std::optional<Mebibytes> memory = sizeIn(values["Resource_List.mem"]))
        run.memory = {.amount = *memory, .option = "-l mem"};
    // Moab enforces the time limit by deleting the job.
    if (run.ending == Ending::Cancelled && run.time && run.runTime() >= run.time->amount)
        run.ending = Ending::TimeLimit;
    else if (code == overProcessorTime)
        run.ending = Ending::OtherLimit;
    else if (code < 0 && !run.job.brokeLimit)
        run.ending = code == abortedByNode ? Ending::NodeFailure : Ending::LaunchFailed;
    return run;
}

} // namespace

Job torqueJobOf(const Element& record)
{
    static const QHash<QString, JobState> states{
        {"Q", JobState::Pending}, {"H", JobState::Pending},    {"W", JobState::Pending},   {"T", JobState::Pending},
        {"R", JobState::Running}, {"E", JobState::Completing}, {"C", JobState::Completed}, {"S", JobState::Suspended}};
    const auto [hosts, cores] = hostsAndCores(record[u"exec_host"]);
    return {.id = {shortJobId(record[u"Job_Id"])},
            .name = record[u"Job_Name"],
            .user = record[u"Job_Owner"].section('@', 0, 0),
            .queue = record[u"queue"],
            .state = states.value(record[u"job_state"], JobState::Other),
            .held = record[u"job_state"] == "H",
            .schedulerState = record[u"job_state"],
            .cores = cores,
            .nodeCount = static_cast<int>(hosts.size()),
            .nodes = foldHostList(hosts),
            .submitted = epochTime(record[u"qtime"]),
            .started = epochTime(record[u"start_time"]),
            .runTime = timeSpan(nested(record, u"resources_used", u"walltime")).value_or(0s),
            .timeLimit = timeSpan(nested(record, u"Resource_List", u"walltime"))};
}

Command submitCommand(const ProbeJob& job)
{
    const QString nodes = job.nodes.isEmpty() ? "1" : job.nodes.join('+');
    QStringList options{
        "qsub", "-N", job.name,  "-r",        "n",
        "-j",   "oe", "-o",      "/dev/null", "-m",
        "n",    "-S", "/bin/sh", "-l",        QString("nodes=%1,walltime=%2").arg(nodes).arg(job.timeLimit.count())};
    if (!job.queue.isEmpty())
        options << "-q" << job.queue;
    if (job.sweepTasks > 0)
        options << "-t"
                << "1-" + QString::number(job.sweepTasks);
    // pbsdsh exits with 0 whatever its tasks did, and even if it could not start one. So its successes are counted.
    const QString everywhere =
        QString(R"sh([ "$(pbsdsh -v -u /bin/sh -c %1 2>&1 | grep -c 'task [0-9]* exit status 0$')" -ge %2 ])sh")
            .arg(quoteForPosix(job.commandLine), QString::number(job.nodes.size()));
    return {QStringList{"sh", "-c", R"(printf '%s\n' "$0" | "$@")", job.onEveryNode ? everywhere : job.commandLine} +
            options};
}

Command cancelCommand(const QString& probeName)
{
    return {{"sh", "-c", deleteByName, probeName}};
}

Command ownJobsQuery()
{
    return {{"sh", "-c", listOwnJobs}};
}

QList<Element> recordsOfProbe(QList<Element> records, const QString& name)
{
    records.removeIf([&](const Element& record) {
        return record[u"Job_Id"].contains("[]") ||
               (record[u"Job_Name"] != name && !record[u"Job_Name"].startsWith(name + '-'));
    });
    return records;
}

std::optional<ProbeJobStatus> probeStatusOf(const QList<Element>& records)
{
    if (records.isEmpty())
        return std::nullopt;
    ProbeJobStatus status{.finished = true};
    for (const Element& record : records) {
        const Job job = torqueJobOf(record);
        status.schedulerState = job.schedulerState;
        status.finished &= job.state == JobState::Completed;
        status.heldBackByPolicy |= job.held;
        status.runningCores += job.state == JobState::Running ? job.cores : 0;
        status.runTime = std::max(status.runTime, job.runTime);
        // A job that was deleted, or ran out of time, cannot tell.
        if (const QString text = record[u"exit_status"];
            !text.isEmpty() && text.toInt() != deleted && text.toInt() != overWallTime)
            status.exitStatus = std::max(status.exitStatus.value_or(0), exitStatusOf(text));
    }
    return status;
}

Command accountingQuery(const QDateTime& since, const QString& home, const QString& number)
{
    // The files are named by the server's date, in a zone that is not known here.
    return {.words = {"sh", "-c", listAccounting, "sh", since.addDays(-1).toString("yyyyMMdd"),
                      QString::number(since.toSecsSinceEpoch()), home, number},
            .privileged = !home.isEmpty(),
            .timeout = 10min};
}

std::optional<QList<FinishedJob>> parseAccounting(const QString& text)
{
    if (text.trimmed() == "none")
        return std::nullopt;
    QList<FinishedJob> jobs;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts))
        jobs << finishedJobIn(line);
    return jobs;
}

QList<EndedRun> parseRuns(const QString& text)
{
    QHash<QString, QString> deleters;
    QList<EndedRun> runs;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        const QString id = shortJobId(line.section(';', 2, 2));
        if (line.section(';', 1, 1) == "D")
            deleters[id] = valuesIn(line)["requestor"].section('@', 0, 0);
        else if (line.section(';', 1, 1) == "E")
            runs << runIn(line, deleters.take(id));
    }
    return runs;
}

} // namespace deck::moab
