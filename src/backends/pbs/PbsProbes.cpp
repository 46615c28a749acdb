#include "backends/pbs/PbsProbes.h"

#include "backends/pbs/PbsEndedJobs.h"
#include "backends/pbs/PbsFacts.h"
#include "backends/pbs/PbsJobList.h"
#include "backends/pbs/PbsQueries.h"
#include "base/HostList.h"
#include "schedulers/UnixFacts.h"
#include "schedulers/pbsfamily/Jobs.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

/// Nothing for a job that was deleted or ran out of time, since that cannot tell.
std::optional<int> exitStatusIn(const QString& text)
{
    const int status = text.toInt();
    if (text.isEmpty() || status == pbsfamily::deletedStatus || status == overWallTime)
        return std::nullopt;
    return pbsfamily::shellStatusOf(status);
}

/// Without job history, the server forgets a job when it ends. Everybody may read its log.
Result<std::optional<ProbeJobStatus>> readStatusFromLog(FactSet& facts, const QString& name)
{
    static const QRegularExpression end(R"(;Exit_status=(-?\d+)(?:.* resources_used\.walltime=(\S+))?)");
    DECK_LET(lines, facts.text(queries::logOfProbeJob(name)));
    if (lines.isEmpty())
        return std::nullopt;
    const auto match = end.match(lines.trimmed().section('\n', -1));
    return ProbeJobStatus{.finished = true,
                          .runTime = pbsfamily::timeSpan(match.captured(2)).value_or(0s),
                          .exitStatus = exitStatusIn(match.captured(1)),
                          .schedulerState = Tr::tr("finished")};
}

bool hasUsedUpItsCores(const Values& queueOrServer)
{
    const QString most = queueOrServer["resources_available.ncpus"];
    return !most.isEmpty() && queueOrServer["resources_assigned.ncpus"].toInt() >= most.toInt();
}

/// Once an array has begun, PBS no longer says why its other subjobs wait.
Result<bool> isSweepAtALimit(FactSet& facts, const QList<Record>& records)
{
    const ListedJob waiting = jobsOf(records).value(0);
    if (waiting.job.schedulerState != "B")
        return false;
    DECK_LET(fields, facts.get(tunableFields));
    if (hasUsedUpItsCores(fields[waiting.job.queue]) || hasUsedUpItsCores(fields[serverTarget]))
        return true;
    if (boundsOn(waiting, fields).isEmpty())
        return false;
    DECK_LET(listed, findListedJob(facts, waiting.job.whole()));
    return listed && listed->job.isWaiting() && !listed->job.waitsForNodes;
}

Result<std::optional<ProbeJobStatus>> readProbeJob(FactSet& facts, const ProbeJob& job)
{
    DECK_LET(server, facts.get(serverSettings));
    DECK_LET(text, facts.bytes(queries::probeJob(job.name, keepsHistory(server))));
    const QList<Record> records = parseJobRecords(text);
    std::optional<ProbeJobStatus> status = probeStatusOf(records);
    if (!status)
        return keepsHistory(server) ? status : readStatusFromLog(facts, job.name);
    DECK_LET(isAtALimit, isSweepAtALimit(facts, records));
    if (isAtALimit) {
        status->heldBackByPolicy = true;
        status->schedulerState = Tr::tr("held back by a limit");
    }
    return status;
}

Result<QString> readObjection(FactSet& facts, const ProbeJob& job)
{
    DECK_LET(server, facts.get(serverSettings));
    DECK_LET(login, facts.get(unixLogin));
    if (login.user == "root" && !server["acl_roots"].contains("root"))
        return Tr::tr("PBS refuses root's jobs. Connect as an ordinary account that is a manager, or has sudo.");
    if (keepsHistory(server) || job.sweepTasks > 0)
        return QString();
    DECK_LET(search, facts.run(queries::logOfProbeJob(job.name)));
    DECK_LET(headNode, facts.get(fact::headNodeName));
    if (search.exitStatus == 0 && shortHostName(headNode) == shortHostName(server["server_host"]))
        return QString();
    return Tr::tr("The exit status of a probe job could not be read from here. Set job_history_enable=True, or connect "
                  "to the server's own host.");
}

} // namespace

Command submitCommand(const ProbeJob& job)
{
    QStringList chunks;
    for (const QString& node : job.nodes)
        chunks << "1:ncpus=1:host=" + shortHostName(node);
    QStringList options{"-l", "select=" + (chunks.isEmpty() ? "1:ncpus=1" : chunks.join('+'))};
    // Without the host, PBS would try for minutes to copy the output to /dev/null on the head node.
    options += {"-o", "localhost:/dev/null", "-e", "localhost:/dev/null"};
    // PBS refuses an array of one, and an array that may not be rerun.
    options += job.sweepTasks > 1 ? QStringList{"-J", "1-" + QString::number(job.sweepTasks)} : QStringList{"-r", "n"};
    return pbsfamily::submitCommand(job, options, "pbsdsh -v --");
}

Command cancelCommand(const QString& probeName)
{
    return {{"sh", "-c",
             R"sh(ids=$(qselect -u "$(id -un)" -N "$0") || exit; set -f; [ -z "$ids" ] || qdel $ids; true)sh",
             probeName}};
}

std::optional<ProbeJobStatus> probeStatusOf(const QList<Record>& records)
{
    if (records.isEmpty())
        return std::nullopt;
    ProbeJobStatus status{.finished = true};
    for (const Record& record : records) {
        const Job job = jobOf(record);
        const bool isArray = job.id == job.array;
        if (isArray || !job.array) {
            status.schedulerState =
                isOver(job.state) ? Tr::tr("finished") : (job.schedulerState + ' ' + job.reason).trimmed();
            status.heldBackByPolicy = job.isWaiting() && job.state != JobState::Error &&
                                      (!job.waitsForNodes || job.reason.contains("top job"));
        }
        if (isArray)
            continue;
        // A job that its nodes cannot start has shown a symptom.
        status.finished &= isOver(job.state) || job.state == JobState::Error;
        status.runningCores += job.state == JobState::Running ? job.cores : 0;
        status.runTime = std::max(status.runTime, job.runTime);
        if (const std::optional<int> own = exitStatusIn(record["Exit_status"]))
            status.exitStatus = std::max(status.exitStatus.value_or(0), *own);
    }
    return status;
}

Result<Observation> observeProbeJob(FactSet& facts, const QString& name)
{
    DECK_LET(text, facts.bytes(queries::probeJob(name, false)));
    Observation observation;
    for (const ListedJob& part : jobsOf(parseJobRecords(text)))
        observeProbeJobPart(observation, part.job.state);
    return observation;
}

void addProbeReaders(Readers& readers)
{
    readers.add(fact::probeJobStatus, readProbeJob);
    readers.add(fact::objection, readObjection);
}

} // namespace deck::pbs
