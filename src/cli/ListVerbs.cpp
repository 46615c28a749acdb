#include "base/FilterIndex.h"
#include "base/HostList.h"
#include "base/Text.h"
#include "cli/Choice.h"
#include "cli/JobsJson.h"
#include "cli/Json.h"
#include "cli/ListFilter.h"
#include "cli/PeriodOptions.h"
#include "cli/Verbs.h"
#include "model/EndedRun.h"
#include "model/JobFields.h"
#include "model/NodeFields.h"
#include "procedures/JobHistory.h"

#include <future>

namespace deck::cli {
namespace {

struct ListOptions {
    QString cluster;
    bool expand = false;
    bool finished = false;
    PeriodOptions period;
    ListFilter filter;
};

QString limitText(const std::optional<Seconds>& limit)
{
    return limit ? formatDuration(*limit) : Tr::tr("none");
}

QString coresText(const Node& node)
{
    const QString use = QString("%1/%2").arg(node.coresInUse).arg(node.cores);
    return node.threadsPerCore > 1 ? Tr::tr("%1 threads of %2").arg(use, coreCount(node.physicalCores())) : use;
}

QList<QStringList> rowsOf(const QList<Node>& nodes)
{
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("STATE"), Tr::tr("CORES"), Tr::tr("LOAD"), Tr::tr("MEMORY"),
                             Tr::tr("GPUS"), Tr::tr("QUEUES"), Tr::tr("FEATURES"), Tr::tr("REASON")}};
    for (const Node& node : nodes) {
        rows.append({node.name, stateText(node), coresText(node),
                     node.load ? QLocale().toString(*node.load, 'f', 2) : "-", formatSize(node.memory),
                     node.gpus > 0 ? QString("%1/%2").arg(node.gpusInUse).arg(node.gpus) : "-", node.queues.join(','),
                     node.features.join(','), node.reason});
    }
    return rows;
}

void printJobs(const Console& console, const QList<Job>& jobs)
{
    const QStringList heading{
        Tr::tr("ID"),   Tr::tr("STATE"), Tr::tr("USER"), Tr::tr("QUEUE"), Tr::tr("CORES"),           Tr::tr("MEMORY"),
        Tr::tr("GPUS"), Tr::tr("QOS"),   Tr::tr("TIME"), Tr::tr("TASKS"), Tr::tr("NODES OR REASON"), Tr::tr("NAME")};
    const auto shownOf = [](const Job& job) {
        return std::tie(job.state, job.schedulerState, job.held, job.user, job.queue, job.cores, job.spec, job.runTime,
                        job.tasksByState, job.nodes, job.reason, job.name);
    };
    QStringList cells;
    console.table(jobs.size() + 1, [&](qsizetype row) -> const QStringList& {
        if (row == 0)
            return heading;
        // The tasks of an array often differ only in their ids.
        const Job& job = jobs[row - 1];
        if (row > 1 && shownOf(job) == shownOf(jobs[row - 2]))
            cells.first() = job.id.text;
        else
            cells = {job.id.text,
                     stateText(job),
                     job.user,
                     job.queue,
                     QString::number(job.cores),
                     job.spec->memory ? formatSize(*job.spec->memory) : QString(),
                     gpusText(job),
                     job.spec->qos,
                     formatDuration(job.runTime),
                     tasksText(job),
                     job.nodes.isEmpty() || job.state == JobState::Failed ? job.reason : job.nodes,
                     job.name};
        return cells;
    });
}

QList<QStringList> rowsOf(const QList<Queue>& queues)
{
    QList<QStringList> rows{
        {Tr::tr("NAME"), Tr::tr("STATE"), Tr::tr("DEFAULT"), Tr::tr("CORES"), Tr::tr("TIME LIMIT"), Tr::tr("NODES")}};
    for (const Queue& queue : queues) {
        rows.append({queue.name, stateText(queue), queue.isDefault ? Tr::tr("yes") : QString(),
                     QString::number(queue.cores), limitText(queue.timeLimit), queue.nodes});
        for (const QueueInstance& instance : queue.instances) {
            rows.append({"  " + instance.name(),
                         instance.letters.isEmpty() ? Tr::tr("Open") : instance.letters,
                         {},
                         QString("%1/%2").arg(instance.slotsInUse).arg(instance.slotCount),
                         {},
                         instance.conditions().join("; ")});
        }
    }
    return rows;
}

QList<QStringList> rowsOf(const QList<Reservation>& reservations)
{
    QList<QStringList> rows{{Tr::tr("NAME"), Tr::tr("START"), Tr::tr("END"), Tr::tr("NODES"), Tr::tr("USERS")}};
    for (const Reservation& item : reservations)
        rows.append({item.name, formatTime(item.start), formatTime(item.end), item.nodes, item.users.join(',')});
    return rows;
}

/// Turns all that was read into the items to print.
template <typename Item>
using Narrowing = std::function<Result<QList<Item>>(const Cluster&, const QList<Item>&)>;

Result<QList<Node>> nodesToShow(const Cluster& cluster, const QList<Node>& all, const QList<Term>& terms)
{
    if (terms.isEmpty())
        return all;
    const bool needsNotes = std::ranges::count(terms, "note", &Term::field) > 0;
    DECK_LET(annotations, needsNotes ? cluster.history->annotations.all(cluster.profile.id) : Annotations());
    return filtered(all, nodeFields(annotations.value(Annotation::NodeNote)), terms);
}

/// In the neutral words, which scripts use, and with the scheduler's own form of ids and priorities.
QList<Field<Job>> jobFieldsOn(const Cluster& cluster)
{
    const Vocabulary own = cluster.scheduler->traits().words;
    return jobFields({.writesTasksInBrackets = own.writesTasksInBrackets, .priorityUnit = own.priorityUnit});
}

/// Waiting tasks of an array are one item, of which a filter could not select a part.
QList<Job> withNamedTasksApart(const QList<Job>& jobs, const QList<Term>& terms)
{
    QSet<QString> named;
    for (const Term& term : terms) {
        if (term.field.isEmpty() || term.field == "job")
            named += term.namedJobIds();
    }
    if (named.isEmpty())
        return jobs;
    QList<Job> items;
    for (const Job& job : jobs)
        items += foldsAnyTask(job, named) ? expandArrays({job}) : QList{job};
    return items;
}

QList<Job> jobsToShow(const Cluster& cluster, const QList<Job>& read, const QList<Term>& terms,
                      const ListOptions& options)
{
    const QList<Job> all = options.expand ? expandArrays(read) : withNamedTasksApart(read, terms);
    if (terms.isEmpty())
        return options.expand ? all : foldArrays(all);
    const QList<Job> selected = filtered(all, jobFieldsOn(cluster), terms);
    return options.expand || options.filter.splitsArrays() ? selected : foldCompleteArrays(selected, all);
}

template <typename Item>
void printList(Context& context, const char* key, const QList<Item>& items)
{
    if constexpr (std::is_same_v<Item, Job>) {
        if (context.console.json)
            context.jobsJson = jobsAsJson(items);
        else
            printJobs(context.console, items);
    } else if (context.console.json) {
        context.reply[key] = toJson(items);
    } else {
        context.console.table(rowsOf(items));
    }
}

/// A misspelt name must not pass for an empty queue.
Result<> checkQueueOptions(const Cluster& cluster, const QStringList& names, const Stop& stop)
{
    DECK_LET(queues, names.isEmpty() ? QList<Queue>() : cluster.scheduler->read(fact::queues, stop));
    return checkQueuesExist(names, queues);
}

/// When the cluster cannot be read, this gives the error together with the last data seen, marked as stale.
template <typename Item>
Result<> list(Context& context, const ListOptions& options, const char* key, const Fact<QList<Item>>& listed,
              const Narrowing<Item>& narrow)
{
    DECK_LET(cluster, context.open(options.cluster));
    LastSeen& lastSeen = context.history->lastSeen;
    context.reply["simulated"] = cluster.profile.access == Access::Simulated;
    if (cluster.profile.access == Access::Simulated && !context.console.json)
        Console::warn(cluster.profile.title());

    const Result<QList<Item>> fresh = cluster.scheduler->read(listed, context.console.stop);
    if (fresh) {
        DECK_TRY(checkQueueOptions(cluster, options.filter.queues, context.console.stop));
        const auto keeping = std::async(std::launch::async, [&] {
            std::ignore = lastSeen.save(cluster.profile.id, *fresh);
            if constexpr (std::is_same_v<Item, Job>)
                std::ignore = context.history->jobs.addPoll(cluster.profile.id, *fresh, cluster.clock.now());
        });
        context.reply["stale"] = false;
        context.reply["seen"] = toJson(cluster.clock.now());
        Result<QList<Item>> all = fresh;
        if constexpr (std::is_same_v<Item, Job>) {
            if (options.expand)
                all = cluster.scheduler->read(fact::tasks, *fresh, context.console.stop);
        }
        DECK_TRY(all);
        DECK_LET(items, narrow(cluster, *all));
        printList(context, key, items);
        return {};
    }
    const Seen<Item> seen = lastSeen.load<Item>(cluster.profile.id).value_or(Seen<Item>());
    if (fresh.error().mayPass() && !seen.items.isEmpty()) {
        context.reply["stale"] = true;
        context.reply["seen"] = toJson(seen.time);
        Console::warn(Tr::tr("This is the last data seen, %1 old.")
                          .arg(formatDuration(Seconds(seen.time.secsTo(cluster.clock.now())))));
        DECK_LET(items, narrow(cluster, seen.items));
        printList(context, key, items);
    }
    return fail(fresh.error());
}

Result<> listNodes(Context& context, const ListOptions& options)
{
    DECK_LET(terms, options.filter.termsForNodes());
    return list<Node>(context, options, "nodes", fact::nodes,
                      [&](const Cluster& cluster, const QList<Node>& all) { return nodesToShow(cluster, all, terms); });
}

Result<> listFinishedJobs(Context& context, const ListOptions& options, const QList<Term>& terms)
{
    DECK_LET(period, options.period.period(*parseZone({})));
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(history, jobsEndedIn(cluster, period, context.console.stop));
    QList<Job> jobs;
    std::ranges::transform(history.jobs, std::back_inserter(jobs), listedJobOf);
    context.reply["simulated"] = cluster.profile.access == Access::Simulated;
    context.reply["source"] = jobSourceKeys[history.source];
    context.reply["notes"] = history.caveat.isEmpty() ? QJsonArray() : QJsonArray{history.caveat};
    if (!history.caveat.isEmpty())
        Console::warn(history.caveat);
    printList(context, "jobs", filtered(jobs, jobFieldsOn(cluster), terms));
    return {};
}

Result<> listJobs(Context& context, const ListOptions& options)
{
    DECK_LET(terms, options.filter.termsForJobs());
    if (options.finished || options.period.isGiven())
        return listFinishedJobs(context, options, terms);
    return list<Job>(context, options, "jobs", fact::jobs, [&](const Cluster& cluster, const QList<Job>& all) {
        return jobsToShow(cluster, all, terms, options);
    });
}

Result<> listQueues(Context& context, const ListOptions& options)
{
    return list<Queue>(context, options, "queues", fact::queues,
                       [](const Cluster&, const QList<Queue>& all) { return all; });
}

Result<> listReservations(Context& context, const ListOptions& options)
{
    DECK_LET(cluster, context.open(options.cluster));
    DECK_LET(reservations, cluster.scheduler->read(fact::reservations, context.console.stop));
    printList(context, "reservations", reservations);
    return {};
}

void addFilterOptions(Syntax& verb, ListFilter& filter)
{
    verb.option(
        "--filter", "TEXT", filter.text,
        Tr::tr("Only rows that match this search, written as in the console, such as: queue=gpu -state=down cores>4"));
    verb.filter("--state", "STATE", filter.states, Tr::tr("Only in these states"));
    verb.filter("--queue", "QUEUE", filter.queues, Tr::tr("Only in these queues"));
}

} // namespace

QList<QStringList> rowsOfNodes(const QList<Node>& nodes)
{
    return rowsOf(nodes);
}

void addListVerbs(Syntax& root)
{
    auto [nodes, nodeOptions] = root.clusterVerb("nodes", Tr::tr("List the nodes"), listNodes);
    addFilterOptions(nodes, nodeOptions.filter);
    auto [jobs, options] = root.clusterVerb("jobs", Tr::tr("List the waiting and running jobs"), listJobs);
    jobs.flag("--expand", options.expand, Tr::tr("List each task of an array"));
    jobs.flag("--finished", options.finished, Tr::tr("List the jobs that have ended instead"));
    options.period.addTo(jobs, "1d");
    addFilterOptions(jobs, options.filter);
    jobs.filter("-u,--user", "USER", options.filter.users, Tr::tr("Only of these users"));
    root.clusterVerb("queues", Tr::tr("List the queues, or partitions"), listQueues);
    root.clusterVerb("reservations", Tr::tr("List the reservations"), listReservations);
}

} // namespace deck::cli
