#include "backends/pbs/PbsJobs.h"

#include "base/HostList.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

bool isSubjob(const QString& id)
{
    return id.endsWith(']') && !id.endsWith("[]");
}

/// Nothing unless a person has put that hold on the job.
SettingValue holdOf(const Record& record, const QString& kind)
{
    return pbsfamily::holdAmong(record["Hold_Types"], kind,
                                pbsfamily::waitsForOtherJobs(record["depend"]) || hasFailedToStart(record));
}

JobState stateOfJob(const Record& record)
{
    static const QHash<QString, JobState> states{
        {"Q", JobState::Pending},    {"H", JobState::Pending},   {"W", JobState::Pending},   {"T", JobState::Pending},
        {"B", JobState::Pending},    {"R", JobState::Running},   {"S", JobState::Suspended}, {"U", JobState::Suspended},
        {"E", JobState::Completing}, {"F", JobState::Completed}, {"X", JobState::Completed}};
    const JobState state = states.value(record["job_state"], JobState::Other);
    return state == JobState::Pending && hasFailedToStart(record) ? JobState::Error : state;
}

/// What the scheduler said in its last cycle. Other comments only tell a job's past.
QString reasonOf(const Record& record)
{
    static const QRegularExpression reason("^(?:Not Running: |(?=Can Never Run: |job held|Job Array Held))(.*)");
    return reason.match(record["comment"]).captured(1).trimmed();
}

bool isAboutNodes(const QString& reason)
{
    static const QRegularExpression ofNodes("^Insufficient amount of resource|nodes? (?:are )?available|^No available "
                                            "resources|^Node |top job|sorted order");
    return reason.isEmpty() || reason.contains(ofNodes);
}

JobSpec specOf(const Record& record)
{
    QStringList named;
    for (const Chunk& chunk : parseSelect(selectOf(record))) {
        if (const QString host = chunk.resources.value("host"); !host.isEmpty())
            named << host;
    }
    named.removeDuplicates();
    return {.requestedNodes = foldHostList(named),
            .dependency = pbsfamily::waitsForOtherJobs(record["depend"]) ? record["depend"] : QString(),
            .memory = pbsfamily::sizeIn(record["Resource_List.mem"]),
            .gpus = record["Resource_List.ngpus"].toInt()};
}

} // namespace

QString selectOf(const Record& record)
{
    const QString complete = record["schedselect"];
    return complete.isEmpty() ? record["Resource_List.select"] : complete;
}

Job jobOf(const Record& record)
{
    Job job{.id = {record.name()},
            .name = record["Job_Name"],
            .user = record["Job_Owner"].section('@', 0, 0),
            .account = record["Account_Name"],
            .queue = record["queue"],
            .state = stateOfJob(record),
            .schedulerState = record["job_state"],
            .cores = record["Resource_List.ncpus"].toInt(),
            .priority = record["Priority"].toLongLong(),
            .submitted = record.time("qtime"),
            .timeLimit = pbsfamily::timeSpan(record["Resource_List.walltime"]),
            .spec = specOf(record)};
    if (const QString project = record["project"]; job.account.isEmpty() && !project.startsWith("_pbs_"))
        job.account = project;
    job.array = pbsfamily::arrayOf(job.id);
    if (job.isWaiting()) {
        job.held = job.state == JobState::Pending &&
                   std::ranges::any_of(pbsfamily::holdKinds,
                                       [&](const QString& kind) { return holdOf(record, kind).has_value(); });
        job.reason = reasonOf(record);
        job.waitsForNodes = (job.schedulerState == "Q" || job.schedulerState == "B") && isAboutNodes(job.reason);
        // Chunks may share a host, unless the job says otherwise.
        job.nodeCount = record["Resource_List.place"].contains("scatter") ? record["Resource_List.nodect"].toInt() : 1;
        return job;
    }
    const QStringList hosts = pbsfamily::allocationIn(record["exec_host"]).hosts;
    job.nodes = foldHostList(hosts);
    job.nodeCount = static_cast<int>(hosts.size());
    job.started = record.time("stime");
    job.runTime = pbsfamily::timeSpan(record["resources_used.walltime"]).value_or(0s);
    return job;
}

QList<ListedJob> jobsOf(const QList<Record>& records)
{
    QList<ListedJob> jobs;
    for (const Record& record : records) {
        Job job = jobOf(record);
        if (isOver(job.state) || (isSubjob(record.name()) && job.isWaiting()))
            continue;
        if (job.id == job.array) {
            const QString remaining = record["array_indices_remaining"];
            job.tasks = parseTaskRanges(remaining);
            // An array whose last subjob failed to start has none remaining, and is still there to be released.
            if (job.tasks.isEmpty() && job.state != JobState::Error)
                continue;
            if (!job.tasks.isEmpty())
                job.id = {stemOfArray(*job.array) + remaining + ']'};
        }
        jobs.append({job, record});
    }
    return jobs;
}

bool hasFailedToStart(const Record& record)
{
    static const QRegularExpression ofServer("^(?:job held\\b|Job Array Held)");
    constexpr int mostAttempts = 20;
    return record["Hold_Types"].contains('s') &&
           (record["run_count"].toInt() > mostAttempts || record["comment"].contains(ofServer));
}

QList<Fault> faultsOf(const QList<ListedJob>& jobs)
{
    QList<Fault> faults;
    for (const auto& [job, record] : jobs) {
        if (job.state != JobState::Error && !job.held)
            continue;
        const QString id = job.whole().text;
        Fault fault{.message = record["comment"], .jobName = job.name, .user = job.user};
        if (job.state == JobState::Error) {
            fault.clearing = {{kinds::jobError, id}, "run_count=" + record["run_count"], std::nullopt};
            fault.cause = Cause::LaunchFailed;
            faults << fault;
        }
        if (!fault.message.startsWith("Job held by"))
            fault.message = "Hold_Types = " + record["Hold_Types"];
        for (const QString& kind : pbsfamily::holdKinds) {
            fault.clearing = {{kinds::jobHeld, id, kind}, holdOf(record, kind), std::nullopt};
            fault.cause = kind == "user" ? Cause::UserHold : Cause::AdministratorHold;
            if (fault.clearing.before)
                faults << fault;
        }
    }
    return faults;
}

} // namespace deck::pbs
