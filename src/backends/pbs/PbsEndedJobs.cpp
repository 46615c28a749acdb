#include "backends/pbs/PbsEndedJobs.h"

#include "backends/pbs/PbsFacts.h"
#include "backends/pbs/PbsQueries.h"
#include "facts/JobFacts.h"
#include "facts/UsageFacts.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

using pbsfamily::AccountingRecord;

/// The accounting's record of a job that is in the history.
AccountingRecord accountingRecordOf(const Record& record)
{
    static const QRegularExpression deleter(R"(and terminated by ([^@\s]+))");
    const auto epochOf = [&](const char* attribute) {
        const QDateTime time = record.time(attribute);
        return time.isValid() ? QString::number(time.toSecsSinceEpoch()) : QString();
    };
    Values values{{"user", record["Job_Owner"].section('@', 0, 0)},
                  {"jobname", record["Job_Name"]},
                  {"account", record["Account_Name"]},
                  {"qtime", epochOf("qtime")},
                  {"etime", epochOf("etime")},
                  {"start", epochOf("stime")},
                  {"end", epochOf(record["obittime"].isEmpty() ? "mtime" : "obittime")},
                  {"requestor", deleter.match(record["comment"]).captured(1)}};
    for (const char* attribute : {"queue", "exec_host", "Exit_status", "Resource_List.mem", "Resource_List.walltime",
                                  "Resource_List.ngpus", "resources_used.mem", "resources_used.cput"})
        values[attribute] = record[attribute];
    values.removeIf([](const auto& entry) { return entry.value().isEmpty() && entry.key() != "end"; });
    return {.id = {record.name()}, .values = values};
}

QList<AccountingRecord> endsInHistory(const QByteArray& text)
{
    QList<AccountingRecord> ends;
    for (const Record& record : parseJobRecords(text)) {
        const bool isArray = record.name().endsWith("[]");
        if (!isArray &&
            (isOver(jobOf(record).state) || (hasFailedToStart(record) && record.time("obittime").isValid())))
            ends << accountingRecordOf(record);
    }
    return ends;
}

struct Ends {
    QList<AccountingRecord> records;
    QString gap;
};

Result<std::optional<Ends>> readEndsSince(FactSet& facts, const QDateTime& since)
{
    const auto accounted = pbsfamily::readEnds(facts, pbsDialect(), since);
    if (accounted && *accounted)
        return Ends{**accounted};
    DECK_LET(server, facts.get(serverSettings));
    if (!keepsHistory(server) || (!accounted && !accounted.failedWith(ErrorKind::Failed))) {
        DECK_TRY(accounted);
        return std::nullopt;
    }
    DECK_LET(text, facts.bytes(queries::jobsEndedSince(since)));
    DECK_LET(blindSpot, facts.get(fact::blindSpot));
    Ends ends{endsInHistory(text), blindSpot};
    // The accounting has no end for a job that never ran.
    ends.records.removeIf([&](const AccountingRecord& end) {
        return !end.values.contains("start") || pbsfamily::epochTime(end.values["end"]) < since;
    });
    const Seconds kept = pbsfamily::timeSpan(server["job_history_duration"]).value_or(14 * 24h);
    if (Seconds(since.secsTo(facts.now())) > kept)
        ends.gap = Tr::tr("The accounting files cannot be read from here, and the server's job history covers only "
                          "the last %1.")
                       .arg(formatDuration(kept));
    return ends;
}

Result<std::optional<Accounting>> readFinishedJobs(FactSet& facts, const QDateTime& since)
{
    DECK_LET(ends, readEndsSince(facts, since));
    if (!ends)
        return std::nullopt;
    return Accounting{.jobs = countedJobsOf(ends->records, pbsDialect()), .gap = ends->gap};
}

Result<UsageList> readUsageOfEndedJobs(FactSet& facts, const Period& period)
{
    DECK_LET(ends, readEndsSince(facts, period.from));
    if (!ends)
        return fail(ErrorKind::Failed,
                    Tr::tr("The cluster keeps no accounting, so it has no record of what jobs used."));
    if (!ends->gap.isEmpty())
        facts.addGap(ends->gap);
    const pbsfamily::Dialect dialect = pbsDialect();
    UsageList list;
    for (const AccountingRecord& end : std::as_const(ends->records)) {
        const FinishedJob job = finishedJobOf(end, dialect);
        if (!job.started.isValid() || job.ended >= period.until)
            continue;
        Job listed = listedJobOf(job);
        listed.timeLimit = pbsfamily::timeSpan(end.values["Resource_List.walltime"]);
        list.jobs << usageOf(listed,
                             {{"cput", end.values["resources_used.cput"]}, {"mem", end.values["resources_used.mem"]}});
    }
    return list;
}

Result<QList<EndedRun>> readRunsOfJob(FactSet& facts, const JobId& id)
{
    static const QRegularExpression form(R"(\A\d{1,12}(?:\[\d*\])?\z)");
    if (!id.text.contains(form))
        return QList<EndedRun>();
    const Result<QList<AccountingRecord>> accounted = pbsfamily::readRecordsOfJob(facts, pbsDialect(), id);
    if (accounted && !accounted->isEmpty())
        return runsOf(*accounted, pbsDialect());
    DECK_LET(server, facts.get(serverSettings));
    DECK_LET(past, keepsHistory(server) ? facts.run(queries::pastJob(id.text)) : CommandOutput());
    const QList<AccountingRecord> ends = endsInHistory(past.out);
    if (ends.isEmpty())
        DECK_TRY(accounted);
    QList<EndedRun> runs = runsOf(ends, pbsDialect());
    for (qsizetype index = 0; index < runs.size(); ++index)
        runs[index].endedBy = ends[index].values["requestor"];
    return runs;
}

/// The accounting does not say where a job wrote its output.
Result<EndedRun> readDetailedRun(FactSet& facts, const EndedRun& run)
{
    if (!run.job.started.isValid())
        return run;
    EndedRun detailed = run;
    const QString id = run.job.id.text;
    const Command command{{"sh", "-c", R"(qstat -x -f -w "$0" | grep -E '^(Job Id:|    (Output|Error)_Path =) ')", id}};
    const Disclosure disclosure{.names = {"_Path = [^:\n]*:(?<path>.*)"}};
    const QByteArray text = facts.bytes({"pbs/output-paths/" + id, command, disclosure}).value_or(QByteArray());
    for (const Record& record : parseJobRecords(text))
        detailed.outputPaths = {record["Output_Path"].section(':', 1), record["Error_Path"].section(':', 1)};
    detailed.outputPaths.removeDuplicates();
    return detailed;
}

} // namespace

pbsfamily::Dialect pbsDialect()
{
    return {.key = "pbs",
            .home = configuredValue("PBS_HOME"),
            .endings = {{-4, Ending::NodeFailure},
                        {-11, Ending::Requeued},
                        {-12, Ending::Preempted},
                        {-14, Ending::NodeFailure},
                        {-18, Ending::Requeued},
                        {-20, Ending::NodeFailure},
                        {-24, Ending::OtherLimit},
                        {-25, Ending::OtherLimit},
                        {-26, Ending::MemoryLimit},
                        {-27, Ending::MemoryLimit},
                        {-28, Ending::OtherLimit},
                        {overWallTime, Ending::TimeLimit}}};
}

void addEndedJobReaders(Readers& readers)
{
    readers.add(fact::finishedJobs, readFinishedJobs);
    readers.add(fact::usageOfEndedJobs, readUsageOfEndedJobs);
    readers.add(fact::runsOfJob, readRunsOfJob);
    readers.add(fact::detailedRun, readDetailedRun);
}

JobUsage usageOf(const Job& job, const Values& used)
{
    return {
        .job = job, .cpuTime = pbsfamily::timeSpan(used["cput"]), .peakMemory = pbsfamily::peakMemoryIn(used["mem"])};
}

} // namespace deck::pbs
