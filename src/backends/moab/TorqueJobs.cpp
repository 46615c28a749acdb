#include "backends/moab/TorqueJobs.h"

#include "backends/moab/MoabXml.h"
#include "base/HostList.h"
#include "schedulers/pbsfamily/Jobs.h"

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

constexpr int overWallTime = -11;

QString nested(const Element& record, QStringView group, QStringView key)
{
    const QList<const Element*> found = record.find({group});
    return found.isEmpty() ? QString() : (*found.first())[key];
}

} // namespace

QString resourceOf(const Element& record, QStringView name)
{
    return nested(record, u"Resource_List", name);
}

QStringList idsMeantBy(const QString& id)
{
    // An id of Moab's own is like "Moab.12".
    if (id.isEmpty() || !id.front().isDigit())
        return {id};
    return {id, shortJobId(id), shortJobId(id) + "[]"};
}

Job torqueJobOf(const Element& record)
{
    static const QHash<QString, JobState> states{
        {"Q", JobState::Pending}, {"H", JobState::Pending},    {"W", JobState::Pending},   {"T", JobState::Pending},
        {"R", JobState::Running}, {"E", JobState::Completing}, {"C", JobState::Completed}, {"S", JobState::Suspended}};
    const auto [hosts, cores] = pbsfamily::allocationIn(record[u"exec_host"]);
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
            .timeLimit = timeSpan(resourceOf(record, u"walltime"))};
}

Command submitCommand(const ProbeJob& job)
{
    const QString nodes = job.nodes.isEmpty() ? "1" : job.nodes.join('+');
    QStringList options{"-r", "n", "-o", "/dev/null", "-l", "nodes=" + nodes};
    if (job.sweepTasks > 0)
        options += {"-t", "1-" + QString::number(job.sweepTasks)};
    return pbsfamily::submitCommand(job, options, "pbsdsh -v -u");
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
            !text.isEmpty() && text.toInt() != pbsfamily::deletedStatus && text.toInt() != overWallTime)
            status.exitStatus = std::max(status.exitStatus.value_or(0), pbsfamily::shellStatusOf(text.toInt()));
    }
    return status;
}

pbsfamily::Dialect torqueDialect()
{
    return {.key = "torque",
            .home = "${PBS_HOME:-/var/spool/torque}",
            .endings = {{-4, Ending::NodeFailure},
                        {-10, Ending::MemoryLimit},
                        {overWallTime, Ending::TimeLimit},
                        {-12, Ending::OtherLimit}}};
}

} // namespace deck::moab
