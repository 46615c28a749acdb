#include "backends/gridengine/GridEngineAccounting.h"

#include "backends/gridengine/GridEngineCommands.h"
#include "base/Utc.h"
#include "model/EndedRun.h"
#include "schedulers/thresholds/Resource.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringTokenizer>

namespace deck::gridengine {
namespace {

constexpr QStringView noAccounting = u"none";

// It prints the files that were written since $1, each after its name. A filter must follow.
constexpr auto printAccounting = R"sh(
since=$1 job=$2
cd "${SGE_ROOT:-/var/lib/gridengine}/${SGE_CELL:-default}/common" || exit
set --
for file in accounting accounting[._-]*; do [ ! -f "$file" ] && [ ! -L "$file" ] || set -- "$@" "$file"; done
[ $# -gt 0 ] || { echo none; exit; }
for file; do
    written=$(date -r "$file" +%s 2>/dev/null) && [ "$written" -lt "$since" ] && continue
    echo "file $PWD/$file"
    case $file in
    *.gz) gzip -dc "$file" ;; *.bz2) bzip2 -dc "$file" ;; *.xz) xz -dc "$file" ;; *.zst) zstd -dc "$file" ;;
    *) cat "$file" ;;
    esac || echo "
unreadable $PWD/$file"
    echo
done | )sh";

// Times are seconds, milliseconds or microseconds, as the version has it; their first ten digits are seconds.
// A damaged line is reported only if no record from before the period follows it.
constexpr auto keepEndedJobs = R"sh(awk -F : -v since="$since" '
    function report() { if (damaged) print "unreadable " file; damaged = 0 }
    /^file / { report(); file = substr($0, 6); next }
    /^unreadable / { print; next }
    /^#|^[ \t\r]*$/ { next }
    { end = NF >= 43 ? $11 : "" }
    /^[{]/ { end = $0; if (!/[}][ \r]*$/ || !sub(/.*"end_time": */, "", end)) end = "" }
    end !~ /^[0-9]/ { damaged = 1; next }
    end + 0 == 0 { next }
    substr(end, 1, 10) + 0 < since + 0 { damaged = 0; next }
    { report(); print }
    END { report() }')sh";

constexpr auto keepOneJob = R"sh(awk -F : -v job="$job" '
    /^unreadable / || (/^[{]/ ? $0 ~ "\"job_number\": *" job "[,} ]" : $6 == job)')sh";

constexpr QStringView unreadableFile = u"unreadable ";

QDateTime recordedTime(qint64 count)
{
    while (count > 100'000'000'000)
        count /= 1000;
    return timeOfEpoch(count);
}

const QList<std::pair<QString, int>> accountingColumns{
    {"qname", 0},        {"hostname", 1},        {"owner", 3},      {"job_name", 4},    {"job_number", 5},
    {"account", 6},      {"submission_time", 8}, {"start_time", 9}, {"end_time", 10},   {"failed", 11},
    {"exit_status", 12}, {"project", 31},        {"slots", 34},     {"task_number", 35}};

/// Gives a colon-separated line the names that a JSON line has.
QJsonObject recordOf(QStringView line)
{
    if (line.startsWith(u'{'))
        return QJsonDocument::fromJson(line.toUtf8()).object();
    const QList<QStringView> fields = line.split(u':');
    QJsonObject record;
    if (fields.size() < 43)
        return record;
    for (const auto& [name, column] : accountingColumns)
        record[name] = fields[column].toString();
    // The category before it may hold colons, so it is known by its form.
    static const QRegularExpression taskId(R"(^\d+\.[A-Za-z])");
    for (const QStringView field : fields.mid(41)) {
        if (field.contains(taskId))
            record["pe_taskid"] = field.toString();
    }
    return record;
}

FinishedJob jobOf(const QJsonObject& record)
{
    const auto number = [&](const char* key) { return record[QLatin1String(key)].toVariant().toLongLong(); };
    const auto text = [&](const char* key) { return record[QLatin1String(key)].toString(); };
    const QString task = number("task_number") > 0 ? '.' + QString::number(number("task_number")) : QString();
    const auto failed = static_cast<int>(number("failed"));
    const auto exitStatus = static_cast<int>(number("exit_status"));
    JobState state = failed == 0 && exitStatus == 0 ? JobState::Completed : JobState::Failed;
    // Only Open Cluster Scheduler says who ended a job: a user, or a daemon that enforced a limit.
    const QString deleter = text("deleted_by").section('@', 0, 0);
    const bool isByDaemon = deleter == "execd" || deleter == "qmaster";
    const bool brokeLimit = failed == failedForLimit || (isByDaemon && failed != failedForRescheduling);
    if (brokeLimit)
        state = JobState::Failed;
    else if (!deleter.isEmpty() || wasDeleted(failed, exitStatus) || failed == failedForRescheduling)
        state = JobState::Cancelled;
    return {.id = {QString::number(number("job_number")) + task},
            .name = text("job_name"),
            .user = text("owner"),
            // This is what a job gets that names none.
            .account = text("account") == "sge" ? QString() : text("account"),
            .queue = text("qname"),
            .state = state,
            .exitStatus = exitStatus,
            .cores = static_cast<int>(number("slots")),
            .nodeCount = 1,
            .nodes = text("hostname"),
            .submitted = recordedTime(number("submission_time")),
            .eligible = recordedTime(number("submission_time")),
            .started = recordedTime(number("start_time")),
            .ended = recordedTime(number("end_time")),
            .ending = failed == 0 || state == JobState::Cancelled ? QString() : "failed " + QString::number(failed),
            .project = text("project") == "NONE" ? QString() : text("project"),
            .brokeLimit = brokeLimit};
}

/// The tasks of a parallel job have records of their own, beside the job's.
bool isOfParallelTask(const QJsonObject& record)
{
    return record["pe_taskid"].toString("NONE") != "NONE";
}

/// In bytes. A colon-separated line has it after the category, the I/O time and the parallel task.
double peakMemoryIn(QStringView line)
{
    static const QRegularExpression ofJson(R"("maxvmem": *([\d.e+]+))");
    static const QRegularExpression ofColumns(R"(^(?:[^:]*:){39}.*?:[\d.]+:(?:NONE|\d+\.[A-Za-z][^:]*):([\d.]+))");
    const double bytes = (line.startsWith(u'{') ? ofJson : ofColumns).match(line.toString()).capturedView(1).toDouble();
    return bytes < 1e18 ? bytes : 0;
}

/// Any process that has run has used some memory.
bool hasUsage(QStringView line)
{
    static const QRegularExpression none(R"("ru_maxrss": *0(\.0*)?[,} ]|^(?!\{)(?:[^:]*:){16}0(\.0*)?:)");
    return !none.match(line.toString()).hasMatch();
}

/// From the category, which has a request such as "-l h_rt=100,h_vmem=50M".
QMap<QString, QString> limitsIn(QStringView line)
{
    static const QRegularExpression limit(R"((?:-l |,)([hs]_(?:rt|vmem))=([\d.]+[KMGTkmgt]?))");
    QMap<QString, QString> limits;
    for (const auto& match : limit.globalMatch(line.toString()))
        limits[match.captured(1)] = match.captured(2);
    return limits;
}

QString gapOf(QStringList unreadFiles)
{
    unreadFiles.removeDuplicates();
    if (unreadFiles.isEmpty())
        return {};
    return Tr::tr("Jobs may be missing, because these files are damaged, or this account cannot read them: %1.")
        .arg(unreadFiles.join(", "));
}

double cpuSecondsIn(QStringView line)
{
    static const QRegularExpression cpu(R"((?|"cpu": *([\d.e+]+)|^(?!\{)(?:[^:]*:){36}([\d.]+):))");
    return cpu.match(line.toString()).capturedView(1).toDouble();
}

} // namespace

bool wasDeleted(int failed, int exitStatus)
{
    constexpr int failedAfterStart = 100;
    constexpr int killed = 128 + 9;
    constexpr int terminated = 128 + 15;
    return failed == failedAfterStart && (exitStatus == killed || exitStatus == terminated);
}

Command accountingQuery(const QDateTime& since)
{
    Command command =
        query({"sh", "-c", QString(printAccounting) + keepEndedJobs, "sh", QString::number(since.toSecsSinceEpoch())});
    command.timeout = 10min;
    return command;
}

QList<JobUsage> parseUsage(QStringView text, const QDateTime& until)
{
    using thresholds::Resource;
    constexpr double mebibyte = 1 << 20;

    QList<JobUsage> usages;
    QHash<QString, std::pair<double, double>> ofTasks;
    for (const QStringView line : text.tokenize(u'\n')) {
        const QJsonObject record = recordOf(line);
        FinishedJob job = jobOf(record);
        if (!job.started.isValid() || job.ended >= until)
            continue;
        // The tasks of a parallel job come before the job, whose own record has only its script.
        auto& [seconds, bytes] = ofTasks[job.id.text];
        seconds += cpuSecondsIn(line);
        bytes += peakMemoryIn(line);
        if (isOfParallelTask(record))
            continue;

        const QMap<QString, QString> limits = limitsIn(line);
        if (const auto forEachSlot = Resource{.type = Resource::Type::Memory}.parse(limits["h_vmem"]))
            job.memory = Mebibytes{qRound64(*forEachSlot * job.cores / mebibyte)};
        JobUsage usage{listedJobOf(job)};
        if (limits.contains("h_rt"))
            usage.job.timeLimit = Seconds(qRound64(limits["h_rt"].toDouble()));
        if (hasUsage(line))
            usage.cpuTime = Milliseconds(qRound64(seconds * 1000));
        if (bytes > 0)
            usage.peakMemory = Mebibytes{qRound64(bytes / mebibyte)};
        usages << usage;
        ofTasks.remove(job.id.text);
    }
    return usages;
}

std::optional<Accounting> parseFinishedJobs(QStringView text)
{
    if (text.trimmed() == noAccounting)
        return std::nullopt;
    QList<FinishedJob> jobs;
    QStringList unread;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (line.startsWith(unreadableFile))
            unread << line.mid(unreadableFile.size()).toString();
        const QJsonObject record = recordOf(line);
        if (FinishedJob job = jobOf(record);
            !isOfParallelTask(record) && job.ended.isValid() && job.submitted.isValid())
            jobs << std::move(job);
    }
    return Accounting{jobs, gapOf(unread)};
}

Command jobAccountingQuery(const QString& number)
{
    Command command = query({"sh", "-c", QString(printAccounting) + keepOneJob, "sh", "0", number});
    command.timeout = 5min;
    return command;
}

std::pair<QList<AccountedRun>, QString> parseAccountedRuns(QStringView text)
{
    QList<AccountedRun> runs;
    QStringList unread;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (line.startsWith(unreadableFile))
            unread << line.mid(unreadableFile.size()).toString();
        const QJsonObject record = recordOf(line);
        if (record.isEmpty() || isOfParallelTask(record))
            continue;
        runs.append({.job = jobOf(record),
                     .failed = record["failed"].toVariant().toInt(),
                     .deleter = record["deleted_by"].toString().section('@', 0, 0),
                     .limits = limitsIn(line),
                     .peakBytes = peakMemoryIn(line),
                     .hasUsage = hasUsage(line)});
    }
    return {runs, gapOf(unread)};
}

QString onlyFieldsInUse(const QString& text)
{
    QStringList lines;
    for (const QStringView line : QStringView(text).tokenize(u'\n', Qt::SkipEmptyParts)) {
        if (line == noAccounting || line.startsWith(unreadableFile)) {
            lines << line.toString();
            continue;
        }
        const QJsonObject record = recordOf(line);
        QJsonObject kept{{"pe_taskid", record["pe_taskid"].toString("NONE")}, {"deleted_by", record["deleted_by"]}};
        for (const auto& [name, column] : accountingColumns)
            kept[name] = record[name];
        kept["cpu"] = cpuSecondsIn(line);
        kept["maxvmem"] = peakMemoryIn(line);
        if (!hasUsage(line))
            kept["ru_maxrss"] = 0;
        QStringList requests;
        const QMap<QString, QString> limits = limitsIn(line);
        for (const auto& [name, value] : limits.asKeyValueRange())
            requests << "-l " + name + '=' + value;
        kept["category"] = requests.join(' ');
        lines << QJsonDocument(kept).toJson(QJsonDocument::Compact);
    }
    return lines.join('\n');
}

} // namespace deck::gridengine
