#include "backends/pbs/PbsFacts.h"

#include "backends/pbs/PbsEndedJobs.h"
#include "backends/pbs/PbsHosts.h"
#include "backends/pbs/PbsNeeds.h"
#include "backends/pbs/PbsProbes.h"
#include "backends/pbs/PbsQueries.h"
#include "backends/pbs/PbsTuning.h"
#include "base/HostList.h"
#include "facts/JobFacts.h"
#include "facts/UsageFacts.h"
#include "schedulers/UnixFacts.h"
#include "schedulers/pbsfamily/Jobs.h"
#include "schedulers/pbsfamily/Queues.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

Result<Values> readServerSettings(FactSet& facts)
{
    DECK_LET(text, facts.text(queries::server()));
    const QMap<QString, Values> servers = pbsfamily::parseSettings(text, u"Server: ");
    if (servers.isEmpty() || !servers.first().contains("pbs_version"))
        return fail(ErrorKind::Failed, Tr::tr("The qstat on the head node is not that of PBS."),
                    Tr::tr("Give the cluster a set-up line that puts the folder of PBS's commands first in PATH."),
                    text.left(200));
    return servers.first();
}

Result<QMap<QString, Values>> readQueueSettings(FactSet& facts)
{
    DECK_LET(text, facts.text(queries::queues()));
    return pbsfamily::parseSettings(text, u"Queue: ");
}

Result<Fields> readTunableFields(FactSet& facts)
{
    DECK_LET(server, facts.get(serverSettings));
    DECK_LET(queues, facts.get(queueSettings));
    return fieldsOf(server, queues);
}

Result<QList<Host>> readHosts(FactSet& facts)
{
    const Result<QByteArray> text = facts.bytes(queries::vnodes());
    if (!text && text.error().message.contains("no node list"))
        return QList<Host>();
    DECK_TRY(text);
    return hostsOf(parseVnodeRecords(*text));
}

Result<QList<BookedReservation>> readBookedReservations(FactSet& facts)
{
    DECK_LET(text, facts.text(queries::reservations()));
    DECK_LET(hosts, facts.get(listedHosts));
    return parseReservations(text, hostsByVnode(hosts));
}

/// From a list like "ann@*,bob@head".
QStringList usersIn(const QString& list)
{
    static const QRegularExpression host("@.*");
    return list.split(',', Qt::SkipEmptyParts).replaceInStrings(host, {});
}

Result<bool> hidesOtherJobs(FactSet& facts)
{
    DECK_LET(server, facts.get(serverSettings));
    if (server["query_other_jobs"] == "True")
        return false;
    DECK_LET(login, facts.get(unixLogin));
    return login.user != "root" && !usersIn(server["managers"] + ',' + server["operators"]).contains(login.user);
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

Result<QString> readBlindSpot(FactSet& facts)
{
    DECK_LET(hides, hidesOtherJobs(facts));
    DECK_LET(throughSudo, facts.get(jobsThroughSudo));
    if (!hides || throughSudo)
        return QString();
    return Tr::tr("With query_other_jobs=False, PBS hides other users' jobs from this account. To see all, connect as "
                  "an operator of PBS, or set the cluster up with sudo, and a sudo rule for qstat.");
}

Result<SchedulerInfo> readInfo(FactSet& facts)
{
    static const QRegularExpression shown("^(backfill_depth|default_queue|job_history_.*|job_sort_formula|max_.*|"
                                          "node_fail_requeue|query_other_jobs|scheduler_iteration|scheduling)$");
    DECK_LET(server, facts.get(serverSettings));
    Values settings = server;
    settings.removeIf([](const auto& entry) { return !entry.key().contains(shown); });
    return SchedulerInfo{"PBS", server["pbs_version"], settings};
}

Result<Account> readAccount(FactSet& facts)
{
    DECK_LET(server, facts.get(serverSettings));
    DECK_LET(blindSpot, facts.get(fact::blindSpot));
    DECK_LET(account, accountAmong(facts, usersIn(server["managers"] + ',' + server["operators"]), "qmgr",
                                   Tr::tr("The account must be one of the server's managers or operators.")));
    account.seesAllJobs = blindSpot.isEmpty();
    return account;
}

Result<QList<Node>> readNodes(FactSet& facts)
{
    DECK_LET(hosts, facts.get(listedHosts));
    DECK_LET(queues, facts.get(queueSettings));
    return nodesOf(hosts, queues);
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

Result<QList<Queue>> readQueues(FactSet& facts)
{
    DECK_LET(server, facts.get(serverSettings));
    DECK_LET(settings, facts.get(queueSettings));
    DECK_LET(nodes, facts.get(fact::nodes));
    QList<Queue> queues = pbsfamily::queuesOf(settings, server["default_queue"], nodes);
    queues.removeIf([](const Queue& queue) { return isQueueOfReservation(queue.name); });
    return queues;
}

Result<QList<Reservation>> readReservations(FactSet& facts)
{
    DECK_LET(booked, facts.get(bookedReservations));
    QList<Reservation> reservations;
    for (const BookedReservation& item : booked)
        reservations << item.reservation;
    return reservations;
}

Result<std::shared_ptr<const Tuning>> readTuning(FactSet& facts)
{
    DECK_LET(fields, facts.get(tunableFields));
    DECK_LET(jobs, facts.get(listedJobs));
    return std::make_shared<const PbsTuning>(fields, jobs);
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

constexpr Fact<QString> schedulerText{{"scheduler-settings", Cost::Controller}, readAnswerTo<queries::schedulers>};

Result<Values> readAllSettings(FactSet& facts)
{
    DECK_LET(server, facts.get(serverSettings));
    DECK_LET(text, facts.get(schedulerText));
    Values all = server;
    for (const auto& [name, values] : pbsfamily::parseSettings(text, u"Sched ").asKeyValueRange()) {
        for (const auto& [key, value] : values.asKeyValueRange())
            all["sched " + name + ' ' + key] = value;
    }
    return all;
}

/// The jobs of a queue with at least preempt_queue_prio may preempt all others.
Result<QStringList> readPreemptingQueues(FactSet& facts)
{
    static const QRegularExpression threshold(R"(preempt_queue_prio = (\d+))");
    constexpr int usualThreshold = 150;
    DECK_LET(queues, facts.get(queueSettings));
    const auto match = threshold.match(facts.get(schedulerText).value_or(QString()));
    QStringList names;
    for (const auto& [name, values] : queues.asKeyValueRange()) {
        if (values["Priority"].toInt() >= (match.hasMatch() ? match.captured(1).toInt() : usualThreshold))
            names << name;
    }
    return names;
}

Result<JobId> readListedId(FactSet& facts, const JobId& id)
{
    const JobId own{pbsfamily::shortJobId(id.text)};
    const JobId array{own.text + "[]"};
    return !own.text.contains('[') && findListedJob(facts, array) ? array : own;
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

Result<QString> readNodeText(FactSet& facts, const Node& node)
{
    DECK_LET(hosts, facts.get(listedHosts));
    QStringList vnodes = hostsByVnode(hosts).keys(node.name);
    DECK_LET(text, facts.bytes({"pbs/node/" + node.name, {QStringList{"pbsnodes", "-v"} + sortedNaturally(vnodes)}}));
    return decodeValue(text);
}

Result<QHash<QString, Record>> readRecordsById(FactSet& facts)
{
    DECK_LET(listed, facts.get(listedJobs));
    QHash<QString, Record> records;
    for (const auto& [job, record] : listed)
        records[job.id.text] = record;
    return records;
}

Result<UsageList> readUsageOfRunningJobs(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(records, readRecordsById(facts));
    UsageList list;
    for (const Job& job : jobs)
        list.jobs << usageOf(job, records.value(job.id.text).resources("resources_used"));
    return list;
}

Result<QList<HeldGpu>> readHeldGpus(FactSet& facts, const QList<Job>& jobs)
{
    DECK_LET(records, readRecordsById(facts));
    DECK_LET(hosts, facts.get(listedHosts));
    const QHash<QString, QString> names = hostsByVnode(hosts);
    QList<HeldGpu> held;
    for (const Job& job : jobs) {
        for (const Chunk& chunk : parseExecVnode(records.value(job.id.text)["exec_vnode"]))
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

} // namespace

constexpr Fact<Values> serverSettings{{"server-settings", Cost::Controller}, readServerSettings};
constexpr Fact<QMap<QString, Values>> queueSettings{{"queue-settings", Cost::Controller}, readQueueSettings};
constexpr Fact<Fields> tunableFields{{"limit-fields", Cost::Controller}, readTunableFields};
constexpr Fact<QList<Host>> listedHosts{{"vnodes", Cost::Controller}, readHosts};
constexpr Fact<QList<BookedReservation>> bookedReservations{{"booked-reservations", Cost::Controller},
                                                            readBookedReservations};
constexpr Fact<QList<ListedJob>> listedJobs{{"job-records", Cost::Controller}, readListedJobs};

Result<ListedJob> findListedJob(FactSet& facts, const JobId& id)
{
    DECK_LET(listed, facts.get(listedJobs));
    const JobId array{id.text.section('[', 0, 0) + "[]"};
    auto found = std::ranges::find_if(listed, [&](const ListedJob& item) { return item.job.id == id; });
    if (found == listed.end() && id.text.endsWith(']'))
        found = std::ranges::find_if(listed, [&](const ListedJob& item) { return item.job.array == array; });
    if (found == listed.end())
        return fail(ErrorKind::BadInput, Tr::tr("Job %1 is not in the queue.").arg(id.text));
    return *found;
}

bool keepsHistory(const Values& server)
{
    return server["job_history_enable"] == "True";
}

Readers pbsReaders()
{
    Readers readers;
    readers.add(fact::info, readInfo);
    readers.add(fact::account, readAccount);
    readers.add(fact::blindSpot, readBlindSpot);
    readers.add(fact::nodes, readNodes);
    readers.add(fact::jobs, readJobs);
    readers.add(fact::queues, readQueues);
    readers.add(fact::reservations, readReservations);
    readers.add(fact::tuning, readTuning);
    readers.add(fact::faults, readFaults);
    readers.add(fact::allSettings, readAllSettings);
    readers.add(fact::preemptingQueues, readPreemptingQueues);
    readers.add(fact::bootTimes, readUnixBootTimes);
    readers.add(fact::listedId, readListedId);
    readers.add(fact::notRerunnable, readNotRerunnable);
    readers.add(fact::jobText, readJobText);
    readers.add(fact::jobOutput, readJobOutput);
    readers.add(fact::nodeText, readNodeText);
    readers.add(fact::usageOfRunningJobs, readUsageOfRunningJobs);
    readers.add(fact::heldGpus, readHeldGpus);
    readers.add(fact::transitions, readTransitions);
    addNeedsReaders(readers);
    addEndedJobReaders(readers);
    addProbeReaders(readers);
    addHostReaders(readers);
    return readers;
}

} // namespace deck::pbs
