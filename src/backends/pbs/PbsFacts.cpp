#include "backends/pbs/PbsFacts.h"

#include "backends/pbs/PbsEndedJobs.h"
#include "backends/pbs/PbsHosts.h"
#include "backends/pbs/PbsJobList.h"
#include "backends/pbs/PbsNeeds.h"
#include "backends/pbs/PbsOrder.h"
#include "backends/pbs/PbsProbes.h"
#include "backends/pbs/PbsQueries.h"
#include "backends/pbs/PbsTuning.h"
#include "base/HostList.h"
#include "diagnosis/Prospects.h"
#include "facts/JobFacts.h"
#include "schedulers/UnixFacts.h"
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
    DECK_LET(account, accountAmong(facts, pbsfamily::managersOf(server), "qmgr",
                                   Tr::tr("The account must be one of the server's managers or operators.")));
    account.seesAllJobs = blindSpot.isEmpty();
    return account;
}

Result<QList<Node>> readNodes(FactSet& facts)
{
    DECK_LET(hosts, facts.get(listedHosts));
    DECK_LET(queues, facts.get(queueSettings));
    ChunksByJob chunks;
    if (std::ranges::any_of(hosts, hasJobsBesideReservation)) {
        for (const auto& [job, record] : facts.get(listedJobs).value_or(QList<ListedJob>())) {
            if (!job.isWaiting())
                chunks[job.id.text] = parseExecVnode(record["exec_vnode"]);
        }
    }
    return nodesOf(hosts, queues, chunks);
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
    DECK_LET(order, readTurnOrder(facts));
    DECK_LET(prospects, readProspects(facts));
    return std::make_shared<const PbsTuning>(fields, jobs, order, prospects);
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

Result<QString> readNodeText(FactSet& facts, const Node& node)
{
    DECK_LET(hosts, facts.get(listedHosts));
    QStringList vnodes = hostsByVnode(hosts).keys(node.name);
    DECK_LET(text, facts.bytes({"pbs/node/" + node.name, {QStringList{"pbsnodes", "-v"} + sortedNaturally(vnodes)}}));
    return decodeValue(text);
}

} // namespace

constexpr Fact<Values> serverSettings{{"server-settings", Cost::Controller}, readServerSettings};
constexpr Fact<QMap<QString, Values>> queueSettings{{"queue-settings", Cost::Controller}, readQueueSettings};
constexpr Fact<Fields> tunableFields{{"limit-fields", Cost::Controller}, readTunableFields};
constexpr Fact<QList<Host>> listedHosts{{"vnodes", Cost::Controller}, readHosts};
constexpr Fact<QList<BookedReservation>> bookedReservations{{"booked-reservations", Cost::Controller},
                                                            readBookedReservations};

bool keepsHistory(const Values& server)
{
    return server["job_history_enable"] == "True";
}

Readers pbsReaders()
{
    Readers readers;
    readers.add(fact::info, readInfo);
    readers.add(fact::account, readAccount);
    readers.add(fact::nodes, readNodes);
    readers.add(fact::queues, readQueues);
    readers.add(fact::reservations, readReservations);
    readers.add(fact::tuning, readTuning);
    readers.add(fact::allSettings, readAllSettings);
    readers.add(fact::preemptingQueues, readPreemptingQueues);
    readers.add(fact::bootTimes, readUnixBootTimes);
    readers.add(fact::nodeText, readNodeText);
    addJobListReaders(readers);
    addNeedsReaders(readers);
    addOrderReaders(readers);
    addEndedJobReaders(readers);
    addProbeReaders(readers);
    addHostReaders(readers);
    return readers;
}

} // namespace deck::pbs
