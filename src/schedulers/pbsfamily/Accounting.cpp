#include "schedulers/pbsfamily/Accounting.h"

#include "base/HostList.h"
#include "facts/Facts.h"
#include "schedulers/pbsfamily/ServerHome.h"

#include <QRegularExpression>

namespace deck::pbsfamily {
namespace {

using Type = AccountingRecord::Type;

// An empty record of a rerun follows that of its start, which may be in an older file.
constexpr auto listAccounting = R"sh(
if ! { cd "$home/server_priv/accounting" 2>/dev/null && [ -r . ]; }; then
    [ -d "$home/server_priv" ] && { [ ! -x "$home/server_priv" ] || [ -d "$home/server_priv/accounting" ]; } && denied
    echo none; exit
fi
since=$2 job=$3 first=$1 older=
set --
for file in [0-9][0-9][0-9][0-9][0-9][0-9][0-9][0-9]; do
    [ -f "$file" ] || continue
    if [ "$file" -lt "$first" ]; then older="$file $older"; else set -- "$@" "$file"; fi
done
awk -F ';' -v since="$since" -v job="$job" -v older="$older" '
    job != "" { if ($2 ~ /^[QSDARE]$/ && $3 + 0 == job + 0) print; next }
    $2 == "S" { starts[$3] = $0 }
    $2 ~ /^[RE]$/ {
        if (match($0, / end=[0-9]+/)) { if (substr($0, RSTART + 5, RLENGTH - 5) + 0 >= since + 0) print }
        else if ($3 in starts) print starts[$3] "\n" $0
        else if ($4 == "" && !($3 in reruns)) { reruns[$3] = $0; missing++ }
        delete starts[$3]
    }
    END {
        days = split(older, files, " ")
        for (day = 1; missing > 0 && day <= days && day <= 90; day++) {
            split("", starts)
            while ((getline < files[day]) > 0) if ($2 == "S" && $3 in reruns) starts[$3] = $0
            close(files[day])
            for (id in starts) { print starts[id] "\n" reruns[id]; delete reruns[id]; missing-- }
        }
    }' "$@" </dev/null)sh";

/// A quoted value, such as an account, may hold spaces and further equals signs.
Values valuesIn(const QString& text)
{
    static const QRegularExpression pair(R"re(([^\s=]+)=(?|"([^"]*)"|'([^']*)'|(\S*)))re");
    Values values;
    for (const auto& match : pair.globalMatch(text))
        values[match.captured(1)] = match.captured(2);
    return values;
}

QString onlyValuesInUse(const QString& records)
{
    static const QRegularExpression other(
        R"re( (?!(?:user|account|jobname|queue|qtime|etime|start|end|exec_host|Exit_status|\w+\.(?:mem|walltime|cput|ngpus))=))re"
        R"re([\w.]+=(?:"[^"\n]*"|'[^'\n]*'|\S*))re");
    return QString(records).remove(other);
}

Disclosure accountingDisclosure()
{
    return {onlyValuesInUse,
            {R"(\buser=(?<user>\S+))", R"(\brequestor=(?<user>[^\s@]+))",
             R"re(\baccount=["']?(?<account>(?<=")[^"\n]*|(?<=')[^'\n]*|\S+))re", R"(\bjobname=(?<job>\S+))",
             ";A;[^;]*;(?<prose>.+)", "^(?<path>/.*)"}};
}

/// With a job's `number`, it gives that job's records in place of all ends.
Result<QString> readAccountingText(FactSet& facts, const Dialect& dialect, const QString& key, const QDateTime& since,
                                   const QString& number)
{
    // The files are named by the server's date, in a zone that is not known here.
    const Command command{.words = {"sh", "-c", listAccounting, "sh", since.addDays(-1).toString("yyyyMMdd"),
                                    QString::number(since.toSecsSinceEpoch()), number},
                          .timeout = 10min};
    DECK_LET(output, runInHome(facts, dialect.home, {dialect.key + '/' + key, command, accountingDisclosure()}));
    const QString text = QString::fromUtf8(output.out);
    if (output.exitStatus == 0)
        return text;
    if (output.exitStatus != accessIsDenied)
        return fail(plainFailure(command, output));
    return fail(ErrorKind::Failed, Tr::tr("This account may not read %1/server_priv/accounting.").arg(text.trimmed()),
                Tr::tr("Give this account permission to read that folder, or set the cluster up to use sudo."));
}

/// As if the server's zone were UTC.
QDateTime loggedAt(const AccountingRecord& record)
{
    return QDateTime::fromString(record.values["logged"] + 'Z', "MM/dd/yyyy HH:mm:sst");
}

/// When the `later` record was written, given that the `earlier` was written at the time of its value `name`.
QString epochOf(const AccountingRecord& later, const AccountingRecord& earlier, const char* name)
{
    return QString::number(earlier.values[name].toUInt() + loggedAt(earlier).secsTo(loggedAt(later)));
}

EndedRun runOf(const AccountingRecord& record, const Dialect& dialect)
{
    const Values& values = record.values;
    const int status = values["Exit_status"].toInt();
    EndedRun run = plainRunOf(finishedJobOf(record, dialect));
    if (values.contains("Exit_status"))
        run.verdict = "Exit_status=" + values["Exit_status"];
    run.peakMemory = peakMemoryIn(values["resources_used.mem"]);
    if (const std::optional<Seconds> time = timeSpan(values["Resource_List.walltime"]))
        run.time = {.amount = *time, .option = "-l walltime"};
    if (const std::optional<Mebibytes> memory = sizeIn(values["Resource_List.mem"]))
        run.memory = {.amount = *memory, .option = "-l mem"};
    // Moab enforces the time limit by deleting the job.
    if (run.ending == Ending::Cancelled && run.time && run.runTime() >= run.time->amount)
        run.ending = Ending::TimeLimit;
    else if (status < 0)
        run.ending = dialect.endings.value(status, Ending::LaunchFailed);
    else if (record.type == Type::Rerun)
        run.ending = Ending::Requeued;
    return run;
}

} // namespace

int shellStatusOf(int status)
{
    return status > 256 ? status - 128 : std::abs(std::max(status, -255));
}

std::optional<Mebibytes> peakMemoryIn(const QString& text)
{
    return mebibytesIn(text) > 0 ? sizeIn(text) : std::nullopt;
}

QList<AccountingRecord> parseAccounting(const QString& text)
{
    static const QRegularExpression form(
        R"(^(\d\d/\d\d/\d{4} [\d:.]+);([QSDARE]);(\d+(?:\[\d+\])?)(?:\.[^;\n]*)?;(.*))",
        QRegularExpression::MultilineOption);
    static const QHash<QString, Type> types{{"Q", Type::Queued},  {"S", Type::Started}, {"D", Type::Deleted},
                                            {"A", Type::Aborted}, {"R", Type::Rerun},   {"E", Type::Ended}};
    QList<AccountingRecord> records;
    QHash<QString, AccountingRecord> starts;
    for (const auto& match : form.globalMatch(text)) {
        const Type type = types[match.captured(2)];
        Values values = type == Type::Aborted ? Values{{"comment", match.captured(4)}} : valuesIn(match.captured(4));
        // By the server's clock, in its own zone.
        values["logged"] = match.captured(1).section('.', 0, 0);
        AccountingRecord record{type, {match.captured(3)}, values};
        if (type == Type::Started) {
            starts[record.id.text] = record;
            continue;
        }
        // Torque's record of a rerun is empty, so the run is known only from the record of its start.
        if (type == Type::Rerun && !values.contains("end") && starts.contains(record.id.text)) {
            const AccountingRecord start = starts.take(record.id.text);
            record.values["end"] = epochOf(record, start, "start");
            record.values.insert(start.values);
        }
        records << record;
    }
    return records;
}

FinishedJob finishedJobOf(const AccountingRecord& record, const Dialect& dialect)
{
    const Values& values = record.values;
    const auto [hosts, cores] = allocationIn(values["exec_host"]);
    const int status = values["Exit_status"].toInt();
    const QDateTime submitted = epochTime(values["qtime"]);
    FinishedJob job{.id = record.id,
                    .name = values["jobname"],
                    .user = values["user"],
                    .account = values["account"],
                    .queue = values["queue"],
                    .state = status == 0 ? JobState::Completed : JobState::Failed,
                    .exitStatus = shellStatusOf(status),
                    .cores = cores,
                    .nodeCount = static_cast<int>(hosts.size()),
                    .nodes = foldHostList(hosts),
                    .submitted = submitted,
                    .eligible = std::max(submitted, epochTime(values["etime"])),
                    .started = epochTime(values["start"]),
                    .ended = epochTime(values["end"]),
                    .memory = sizeIn(values["Resource_List.mem"]),
                    .gpus = values["Resource_List.ngpus"].toInt()};
    const bool neverRan = !values.contains("Exit_status");
    if (status == deletedStatus || neverRan)
        job.state = JobState::Cancelled;
    if (status < 0 || neverRan)
        job.exitStatus.reset();
    if (status >= 0)
        return job;
    const Ending ending = dialect.endings.value(status, Ending::LaunchFailed);
    job.brokeLimit = ending == Ending::TimeLimit || ending == Ending::MemoryLimit || ending == Ending::OtherLimit;
    if (ending == Ending::TimeLimit)
        job.ending = "TIMEOUT";
    else if (ending == Ending::MemoryLimit)
        job.ending = "OUT_OF_MEMORY";
    else
        job.ending = "Exit_status=" + values["Exit_status"];
    return job;
}

QList<EndedRun> runsOf(const QList<AccountingRecord>& records, const Dialect& dialect)
{
    QHash<QString, AccountingRecord> waiting;
    QHash<QString, AccountingRecord> removals;
    QList<EndedRun> runs;
    const auto add = [&](const AccountingRecord& record) {
        const Values removal = removals.take(record.id.text).values;
        runs << runOf(record, dialect);
        runs.last().endedBy = removal["requestor"].section('@', 0, 0);
        runs.last().cause = removal["comment"];
    };
    for (const AccountingRecord& record : records) {
        if (record.type == Type::Queued) {
            waiting[record.id.text] = record;
        } else if (record.type == Type::Deleted || record.type == Type::Aborted) {
            removals[record.id.text] = record;
        } else if (record.values.contains("end")) {
            add(record);
            if (record.type == Type::Ended)
                waiting.remove(record.id.text);
            // Torque's record of a submission does not say whose job it is.
            else if (waiting.contains(record.id.text))
                waiting[record.id.text].values.insert(
                    {{"user", record.values["user"]}, {"jobname", record.values["jobname"]}});
        }
    }
    // A job that is deleted while it waits has no record of its end. The record of its submission tells the server's
    // zone.
    for (AccountingRecord record : std::as_const(waiting)) {
        if (!removals.contains(record.id.text) || !record.values.contains("qtime"))
            continue;
        record.values["end"] = epochOf(removals[record.id.text], record, "qtime");
        add(record);
    }
    return runs;
}

Result<std::optional<QList<AccountingRecord>>> readEnds(FactSet& facts, const Dialect& dialect, const QDateTime& since)
{
    DECK_LET(text, readAccountingText(facts, dialect, "finished-jobs", since, {}));
    if (text.trimmed() == "none")
        return std::nullopt;
    QList<AccountingRecord> ends = parseAccounting(text);
    // A failed attempt to start is a rerun too, but no run.
    ends.removeIf([&](const AccountingRecord& end) {
        const QDateTime ended = epochTime(end.values["end"]);
        const QDateTime started = epochTime(end.values["start"]);
        return end.type == Type::Rerun && (!started.isValid() || ended <= started || ended < since);
    });
    return ends;
}

QList<FinishedJob> countedJobsOf(const QList<AccountingRecord>& ends, const Dialect& dialect)
{
    QList<FinishedJob> jobs;
    for (const AccountingRecord& end : ends) {
        FinishedJob& job = jobs.emplace_back(finishedJobOf(end, dialect));
        if (end.type == Type::Rerun) {
            job.state = JobState::Cancelled;
            job.ending = "REQUEUED";
        }
    }
    return jobs;
}

Result<QList<AccountingRecord>> readRecordsOfJob(FactSet& facts, const Dialect& dialect, const JobId& id)
{
    static const QRegularExpression form(R"(\A(\d{1,12})(\[\d+\])?)");
    const auto match = form.match(id.text);
    if (!match.hasMatch())
        return QList<AccountingRecord>();
    const QString number = match.captured(1);
    DECK_LET(text, readAccountingText(facts, dialect, "runs/" + number, facts.now().addDays(-90), number));
    QList<AccountingRecord> records = parseAccounting(text);
    records.removeIf([&](const AccountingRecord& record) { return !isPartOf(record.id, {match.captured()}); });
    // Torque's record of a submission has only the time of its line.
    for (AccountingRecord& record : records) {
        if (record.type != Type::Queued || record.values.contains("qtime"))
            continue;
        if (const Result<HeadNodeClock>& clock = facts.get(fact::clock))
            record.values["qtime"] = QString::number(loggedAt(record).toSecsSinceEpoch() - clock->time.offsetFromUtc());
    }
    return records;
}

} // namespace deck::pbsfamily
