#include "backends/moab/MoabJobs.h"

#include "backends/moab/MoabXml.h"
#include "base/HostList.h"

#include <QRegularExpression>

namespace deck::moab {
namespace {

/// One job, as both commands tell of it.
struct JobViews {
    const Element* listed = nullptr;
    const Element* detailed = nullptr;

    QString operator[](const char* key) const
    {
        const QString value = listed ? listed->attribute(key) : QString();
        return value.isEmpty() && detailed ? detailed->attribute(key) : value;
    }

    QString requirement(const char* key) const
    {
        const QList<const Element*> found = detailed ? detailed->find({u"req"}) : QList<const Element*>();
        return found.isEmpty() ? QString() : found.first()->attribute(key);
    }

    /// Of "defer", "batch", "system" and "user". One command has them in the state, and the other apart from it.
    QStringList holds() const
    {
        const QString all = (*this)["State"] + ' ' + (*this)["EState"] + ' ' + (*this)["Hold"];
        QStringList found;
        for (const char* type : {"defer", "batch", "system", "user"}) {
            if (all.contains(type, Qt::CaseInsensitive))
                found << type;
        }
        return found;
    }

    /// The latest, by preference one about a hold.
    QString message() const
    {
        const QList<const Element*> all = detailed ? detailed->find({u"message"}) : QList<const Element*>();
        const auto rank = [](const Element* one) {
            return std::pair(one->attribute("TYPE") == "hold", one->attribute("CTIME").toLongLong());
        };
        return all.isEmpty() ? QString() : std::ranges::max(all, {}, rank)->attribute("DATA").simplified();
    }
};

QList<JobViews> viewsOf(const QList<Element>& listed, const QList<Element>& detailed)
{
    QList<JobViews> views;
    QHash<QString, qsizetype> positions;
    for (const Element& record : listed) {
        positions[record.attribute("JobID")] = views.size();
        views.append({&record, nullptr});
    }
    for (const Element& record : detailed) {
        if (const auto position = positions.constFind(record.attribute("JobID")); position != positions.cend())
            views[*position].detailed = &record;
        else if (listed.isEmpty())
            views.append({nullptr, &record});
    }
    return views;
}

JobState stateOfJob(const JobViews& views)
{
    static const QHash<QString, JobState> states{
        {"Starting", JobState::Running},    {"Running", JobState::Running},     {"Idle", JobState::Pending},
        {"Hold", JobState::Pending},        {"UserHold", JobState::Pending},    {"SystemHold", JobState::Pending},
        {"BatchHold", JobState::Pending},   {"Deferred", JobState::Pending},    {"NotQueued", JobState::Pending},
        {"Staging", JobState::Pending},     {"Suspended", JobState::Suspended}, {"Canceling", JobState::Completing},
        {"Completed", JobState::Completed}, {"Removed", JobState::Cancelled},   {"Vacated", JobState::Failed},
        {"Blocked", JobState::Pending},     {"Migrated", JobState::Pending},    {"Ending", JobState::Completing}};
    const JobState state = states.value(views["State"], JobState::Other);
    const QStringList holds = views.holds();
    return state == JobState::Pending && (holds.contains("defer") || holds.contains("batch")) ? JobState::Error : state;
}

/// From "host:tasks,host".
QStringList hostsIn(const QString& list)
{
    QStringList hosts;
    for (const QString& entry : list.split(',', Qt::SkipEmptyParts))
        hosts << entry.section(':', 0, 0);
    hosts.removeDuplicates();
    return hosts;
}

/// Moab counts it in MiB for each task.
std::optional<Mebibytes> memoryOf(const JobViews& views, int tasks)
{
    const qint64 each = (views["ReqMem"].isEmpty() ? views.requirement("ReqMem") : views["ReqMem"]).toLongLong();
    return each > 0 ? std::optional(Mebibytes{each * tasks}) : std::nullopt;
}

QString requestsOf(const JobViews& views)
{
    QStringList requests;
    for (const char* key : {"QOS", "ReqMem", "ReqNodeMem", "ReqNodeFeature", "GRes"}) {
        if (const QString value = views[key].isEmpty() ? views.requirement(key) : views[key]; !value.isEmpty())
            requests << key + ('=' + value);
    }
    return requests.join(',');
}

Job jobFrom(const JobViews& views)
{
    static const QRegularExpression task(R"(^(\d+)\[\d+\]$)");
    Job job{.id = {views["JobID"]},
            .name = views["JobName"],
            .user = views["User"],
            .account = views["Account"],
            .queue = views["Class"],
            .state = stateOfJob(views),
            .schedulerState = views["State"]};
    if (const auto match = task.match(job.id.text); match.hasMatch())
        job.array = JobId{match.captured(1) + "[]"};
    job.held = job.state == JobState::Pending && (!views.holds().isEmpty() || job.schedulerState == "Hold");
    job.awaitsDeletion = job.schedulerState == "Canceling";
    job.reason = job.state == JobState::Error ? views.message() : QString();
    if (job.reason.isEmpty())
        job.reason = (views["BlockReason"] + ' ' + views["Description"]).simplified();
    job.cores = views["ReqProcs"].isEmpty() ? views.requirement("TCReqMin").toInt() : views["ReqProcs"].toInt();
    const QString allocated = views.requirement("AllocNodeList");
    const QStringList hosts = hostsIn(allocated.isEmpty() ? views["MasterHost"] : allocated);
    job.started = epochTime(views["StartTime"]);
    job.nodes = job.started.isValid() ? foldHostList(hosts) : QString();
    const int tasksPerNode = views.requirement("TPN").toInt();
    job.nodeCount = std::max(
        {views["ReqNodes"].toInt(), static_cast<int>(hosts.size()), tasksPerNode > 0 ? job.cores / tasksPerNode : 1});
    job.priority = views["StartPriority"].toLongLong();
    job.submitted = epochTime(views["SubmissionTime"]);
    job.runTime = timeSpan(views["AWDuration"]).value_or(0s);
    job.timeLimit = timeSpan(views["ReqAWDuration"]);
    job.spec = JobSpec{views["IWD"],    foldHostList(hostsIn(views["HostList"])),
                       views["Depend"], requestsOf(views),
                       views["QOS"],    memoryOf(views, job.cores)};
    job.waitsForNodes = job.state == JobState::Pending && !job.held && job.reason.isEmpty();
    return job;
}

} // namespace

QList<Job> parseJobs(const QList<Element>& listed, const QList<Element>& detailed)
{
    QList<Job> jobs;
    for (const JobViews& views : viewsOf(listed, detailed))
        jobs << jobFrom(views);
    return jobs;
}

QList<Fault> parseFaults(const QList<Element>& listed, const QList<Element>& detailed)
{
    QList<Fault> faults;
    for (const JobViews& views : viewsOf(listed, detailed)) {
        const Job job = jobFrom(views);
        const QStringList holds = job.state == JobState::Error || job.held ? views.holds() : QStringList();
        for (const QString& hold : holds) {
            Fault fault{.message = job.reason, .jobName = job.name, .user = job.user};
            if (hold == "defer" || hold == "batch") {
                fault.clearing = {
                    {kinds::jobError, job.id.text, hold}, views["StartCount"] + ' ' + job.reason, std::nullopt};
                fault.cause = hold == "defer" ? Cause::Deferred : Cause::BatchHold;
            } else if (hold == "user") {
                fault.clearing = {{kinds::jobHeld, job.id.text, hold}, heldByUser, std::nullopt};
                fault.cause = Cause::UserHold;
            } else if (job.spec->dependency.isEmpty() && views.detailed) {
                // Torque keeps a job that waits for another under a system hold, which is no fault. Only the details
                // tell.
                fault.clearing = {{kinds::jobHeld, job.id.text, hold}, heldByAdministrator, std::nullopt};
                fault.cause = Cause::AdministratorHold;
            } else {
                continue;
            }
            faults << fault;
        }
    }
    return faults;
}

QList<Shortage> shortagesIn(const QString& reason)
{
    static const QRegularExpression policy(
        R"(violates (?:\w+ )*?(\w+) limit of (\d+) for (\w+ \S+).*\(R(?:eq)?: *(\d+),? +(?:InUse|U): *(\d+)\))");
    const auto match = policy.match(reason);
    if (!match.hasMatch())
        return {};
    static const QHash<QString, Shortage::Unit> units{
        {"PROC", Shortage::Unit::Cpus}, {"JOB", Shortage::Unit::Jobs}, {"NODE", Shortage::Unit::Nodes}};
    const QString name = match.captured(1);
    return {{.source = match.captured(3),
             .setting = Tr::tr("%1 of %2").arg(name + '=' + match.captured(2), match.captured(3)),
             .unit = units.value(name.mid(name.startsWith("MAXI") ? 4 : 3), Shortage::Unit::Other),
             .allowed = match.capturedView(2).toDouble(),
             .wanted = match.capturedView(4).toDouble(),
             .inUse = match.capturedView(5).toDouble()}};
}

void addFactors(QList<JobPriority>& jobs, const QString& table)
{
    static const QRegularExpression column(R"((-?[\w.]+)\([^)]*\))");
    QStringList names;
    QHash<QString, QMap<QString, double>> percentages;
    for (const QString& line : table.split('\n')) {
        const QString id = line.trimmed().section(' ', 0, 0);
        qsizetype index = 0;
        for (const auto& match : column.globalMatch(line)) {
            if (id == "Job")
                names << match.captured(1);
            else
                percentages[id][names.value(index++)] = match.capturedView(1).toDouble();
        }
    }
    for (JobPriority& job : jobs) {
        if (!percentages.contains(job.id.text))
            continue;
        job.points = percentages[job.id.text];
        for (double& points : job.points)
            points *= static_cast<double>(job.total) / 100;
    }
}

bool isPlainJobId(const QString& id)
{
    static const QRegularExpression plain(R"(\A([A-Za-z]+\.)?\d+\z)");
    return plain.match(id).hasMatch();
}

} // namespace deck::moab
