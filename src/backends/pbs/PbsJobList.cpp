#include "backends/pbs/PbsJobList.h"

#include "backends/pbs/PbsEndedJobs.h"
#include "backends/pbs/PbsFacts.h"
#include "backends/pbs/PbsQueries.h"
#include "base/HostList.h"
#include "facts/JobFacts.h"
#include "facts/UsageFacts.h"
#include "schedulers/UnixFacts.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

Result<bool> hidesOtherJobs(FactSet& facts)
{
    DECK_LET(server, facts.get(serverSettings));
    return pbsfamily::hidesOtherJobs(facts, server);
}

/// Nothing if sudo is not needed, or does not help.
Result<std::optional<QByteArray>> readJobsThroughSudo(FactSet& facts)
{
    DECK_LET(hides, hidesOtherJobs(facts));
    if (!hides || !facts.usesSudo())
        return std::nullopt;
    const Result<QByteArray> text = facts.bytes(queries::jobs(true));
    if (text.failedWith(ErrorKind::Failed))
        return std::nullopt;
    DECK_TRY(text);
    return *text;
}

constexpr Fact<std::optional<QByteArray>> jobsThroughSudo{{"jobs-through-sudo", Cost::Controller}, readJobsThroughSudo};

Result<QList<ListedJob>> readListedJobs(FactSet& facts)
{
    DECK_LET(throughSudo, facts.get(jobsThroughSudo));
    DECK_LET(text, throughSudo ? *throughSudo : facts.bytes(queries::jobs(false)));
    DECK_LET(fields, facts.get(tunableFields));
    QList<ListedJob> jobs = jobsOf(parseJobRecords(text));
    // The comment of an array that has begun no longer says why its other subjobs wait.
    Tally tally(jobs);
    for (ListedJob& listed : jobs) {
        if (listed.job.schedulerState == "B")
            listed.job.waitsForNodes = shortagesOf(listed, fields, tally).isEmpty();
    }
    return jobs;
}

/// An array's id leads to its first item, which is that of its waiting subjobs if it has any.
Result<QHash<QString, qsizetype>> readPositions(FactSet& facts)
{
    DECK_LET(listed, facts.get(listedJobs));
    QHash<QString, qsizetype> positions;
    for (qsizetype index = 0; index < listed.size(); ++index) {
        const Job& job = listed.at(index).job;
        positions[job.id.text] = index;
        if (job.array && !positions.contains(job.array->text))
            positions[job.array->text] = index;
    }
    return positions;
}

constexpr Fact<QHash<QString, qsizetype>> positionsOfJobs{{"job-positions", Cost::Controller}, readPositions};

Result<QString> readBlindSpot(FactSet& facts)
{
    DECK_LET(hides, hidesOtherJobs(facts));
    DECK_LET(throughSudo, facts.get(jobsThroughSudo));
    if (!hides || throughSudo)
        return QString();
    return Tr::tr("With query_other_jobs=False, PBS hides other users' jobs from this account. To see all, connect as "
                  "an operator of PBS, or set the cluster up with sudo, and a sudo rule for qstat.");
}

Result<QList<Job>> readJobs(FactSet& facts)
{
    DECK_LET(listed, facts.get(listedJobs));
    QList<Job> jobs;
    jobs.reserve(listed.size());
    for (const ListedJob& item : listed)
        jobs << item.job;
    return jobs;
}

/// A job that is back in the queue no longer names its nodes, but the server's log does.
Result<> addHostsOfFailures(QList<Fault>& faults, FactSet& facts)
{
    constexpr qsizetype mostJobs = 2000;
    QStringList ids;
    for (const Fault& fault : std::as_const(faults)) {
        if (fault.cause == Cause::LaunchFailed && ids.size() < mostJobs)
            ids << fault.subject();
    }
    if (ids.isEmpty())
        return {};
    DECK_LET(hosts, facts.get(listedHosts));
    const QHash<QString, QString> names = hostsByVnode(hosts);
    QHash<QString, QStringList> nodesById;
    for (const QString& line : facts.text(queries::lastStarts(ids)).value_or(QString()).split('\n')) {
        for (const Chunk& chunk : parseExecVnode(line.section(' ', 1)))
            nodesById[line.section(' ', 0, 0)] << names.value(chunk.vnode, chunk.vnode);
    }
    for (Fault& fault : faults) {
        if (fault.cause == Cause::LaunchFailed)
            fault.host = foldHostList(nodesById.value(fault.subject()));
    }
    return {};
}

Result<QList<Fault>> readFaults(FactSet& facts)
{
    DECK_LET(jobs, facts.get(listedJobs));
    QList<Fault> faults = faultsOf(jobs);
    DECK_TRY(addHostsOfFailures(faults, facts));
    return faults;
}

Result<JobId> readListedId(FactSet& facts, const JobId& id)
{
    const JobId own{pbsfamily::shortJobId(id.text)};
    const JobId array{own.text + "[]"};
    // A job that has ended is looked up elsewhere, so a list that cannot be read is no error here.
    return findListedJob(facts, array).value_or(std::nullopt) && !own.text.contains('[') ? array : own;
}

Result<QStringList> readNotRerunnable(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(listed, facts.get(listedJobs));
    QStringList ids;
    for (const auto& [job, record] : listed) {
        if (!job.isWaiting() && record["Rerunable"] == "False")
            ids << job.id.text;
    }
    return intersection(idsOfJobs(jobs), ids);
}

Result<QString> readJobText(FactSet& facts, const Job& job)
{
    // The arguments repeat what was given with -v.
    static const QRegularExpression secrets(R"(\n    (?:Variable_List|Submit_arguments|argument_list) = .*)");
    const QString id = job.isWaiting() ? job.whole().text : job.id.text;
    DECK_LET(hides, hidesOtherJobs(facts));
    DECK_LET(text, facts.bytes({"pbs/job/" + id, {.words = {"qstat", "-f", "-w", id}, .privileged = hides}}));
    return decodeValue(text).remove(secrets);
}

Result<JobOutput> readJobOutput(FactSet& facts, const Job& job)
{
    DECK_LET(text, facts.get(fact::jobText, job));
    const Record record = parseJobRecords(text.toUtf8()).value(0);
    // Unless the job asked otherwise, its output reaches its path only when it ends.
    if (const QString host = record["exec_host"].section('/', 0, 0);
        job.state == JobState::Running && !host.isEmpty()) {
        const QString name = text.section('\n', 0, 0).section(' ', -1) + ".OU";
        if (const Result<JobOutput> spooled = pbsfamily::spooledOutput(facts, host, configuredValue("PBS_HOME"), name))
            return spooled;
    }
    return withErrors(tailOf(facts, record["Output_Path"].section(':', 1)),
                      tailOf(facts, record["Error_Path"].section(':', 1)));
}

Result<UsageList> readUsageOfRunningJobs(FactSet& facts, const QList<Job>& jobs)
{
    UsageList list;
    for (const Job& job : jobs) {
        DECK_LET(listed, findListedJob(facts, job.id));
        list.jobs << usageOf(job, listed.value_or(ListedJob()).record.resources("resources_used"));
    }
    return list;
}

Result<QList<HeldGpu>> readHeldGpus(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(hosts, facts.get(listedHosts));
    const QHash<QString, QString> names = hostsByVnode(hosts);
    QList<HeldGpu> held;
    for (const Job& job : jobs) {
        DECK_LET(listed, findListedJob(facts, job.id));
        for (const Chunk& chunk : parseExecVnode(listed.value_or(ListedJob()).record["exec_vnode"]))
            held += QList<HeldGpu>(chunk.resources["ngpus"].toUShort(), {.node = names[chunk.vnode], .job = job.id});
    }
    return held;
}

Result<QList<Transition>> readTransitions(FactSet& facts)
{
    DECK_LET(listed, facts.get(listedJobs));
    QList<Transition> transitions;
    for (const auto& [job, record] : listed) {
        if (job.state == JobState::Completing)
            transitions.append({job, record.time("mtime")});
    }
    return transitions;
}

Result<QString> readSuspension(FactSet& facts, const Job& job)
{
    constexpr int suspendedByScheduler = 45;
    if (job.schedulerState == "U")
        return Tr::tr("PBS suspended it, because somebody is working at that host.");
    DECK_LET(listed, findListedJob(facts, job.id));
    if (listed.value_or(ListedJob()).record["substate"].toInt() == suspendedByScheduler)
        return Tr::tr("The scheduler preempted it, so that a job of higher priority can use its nodes.");
    DECK_LET(hosts, facts.get(listedHosts));
    const QStringList own = hostsNamedBy(job.nodes);
    const auto command = [&](const char* signal) { return Command{{"qsig", "-s", signal, job.id.text}}.text(); };
    QString resume = command("resume");
    for (const Host& host : hosts) {
        for (const Record& vnode : host) {
            if (jobIdsIn(vnode["maintenance_jobs"]).contains(job.id.text))
                resume = command("admin-resume");
            // Only managers and operators see which jobs have put a vnode into maintenance.
            if (own.contains(host.first().name()) && vnode["state"].contains("maintenance") &&
                vnode["maintenance_jobs"].isEmpty())
                return Tr::tr("An administrator suspended it, and its node is in maintenance. “%1” lets it continue, "
                              "or else “%2”.")
                    .arg(command("admin-resume"), command("resume"));
        }
    }
    return Tr::tr("An administrator suspended it. “%1” lets it continue.").arg(resume);
}

} // namespace

constexpr Fact<QList<ListedJob>> listedJobs{{"job-records", Cost::Controller}, readListedJobs};

Result<std::optional<ListedJob>> findListedJob(FactSet& facts, const JobId& id)
{
    DECK_LET(listed, facts.get(listedJobs));
    DECK_LET(positions, facts.get(positionsOfJobs));
    for (const JobId& wanted : {id, pbsfamily::arrayOf(id).value_or(id)}) {
        if (positions.contains(wanted.text))
            return listed.at(positions.value(wanted.text));
    }
    return std::nullopt;
}

void addJobListReaders(Readers& readers)
{
    readers.add(fact::blindSpot, readBlindSpot);
    readers.add(fact::jobs, readJobs);
    readers.add(fact::faults, readFaults);
    readers.add(fact::listedId, readListedId);
    readers.add(fact::notRerunnable, readNotRerunnable);
    readers.add(fact::jobText, readJobText);
    readers.add(fact::jobOutput, readJobOutput);
    readers.add(fact::usageOfRunningJobs, readUsageOfRunningJobs);
    readers.add(fact::heldGpus, readHeldGpus);
    readers.add(fact::suspension, readSuspension);
    readers.add(fact::transitions, readTransitions);
}

} // namespace deck::pbs
