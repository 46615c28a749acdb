#include "backends/pbs/PbsNodes.h"

#include "base/HostList.h"

#include <QRegularExpression>

namespace deck::pbs {
namespace {

QStringList statesOf(const Record& vnode)
{
    return vnode["state"].split(',');
}

bool isLost(const Record& vnode)
{
    return !intersection(statesOf(vnode), {"down", "state-unknown", "unresolvable", "Stale"}).isEmpty();
}

bool hasCores(const Record& vnode)
{
    return vnode["resources_available.ncpus"].toInt() > 0;
}

/// The queue that each vnode is tied to. It is empty for one that serves all queues with no nodes of their own.
QStringList tiesOf(const Host& host)
{
    QStringList ties;
    for (const Record& vnode : host) {
        if (hasCores(vnode) || host.size() == 1)
            ties << vnode["queue"];
    }
    return ties;
}

void addDevice(QList<Device>& devices, const QString& resource, qint64 count)
{
    const QString name = deviceNameOf(resource);
    const auto known = std::ranges::find(devices, name, &Device::name);
    if (known != devices.end())
        known->count += count;
    else if (count > 0)
        devices.append({.name = name, .count = count});
}

/// Nothing if one of the vnode's jobs is hidden from this account.
std::optional<Values> sumOfChunksOn(const Record& vnode, const ChunksByJob& chunks)
{
    QMap<QString, qint64> sums;
    for (const QString& id : jobIdsIn(vnode["jobs"])) {
        if (!chunks.contains(id))
            return std::nullopt;
        for (const Chunk& chunk : chunks[id]) {
            if (chunk.vnode != vnode.name())
                continue;
            for (const auto& [name, value] : chunk.resources.asKeyValueRange())
                sums[name] += name == "mem" ? pbsfamily::sizeIn(value).value_or(Mebibytes()).count : value.toInt();
        }
    }
    Values values;
    for (const auto& [name, sum] : sums.asKeyValueRange())
        values[name] = QString::number(sum) + (name == "mem" ? "mb" : "");
    return values;
}

/// PBS counts all of a running reservation as assigned, whether or not a job uses it.
Values resourcesOfJobs(const Record& vnode, const ChunksByJob& chunks)
{
    Values assigned = vnode.resources("resources_assigned");
    if (vnode["resv"].isEmpty())
        return assigned;
    if (const std::optional<Values> sum = sumOfChunksOn(vnode, chunks))
        return *sum;
    const qsizetype cores = vnode["jobs"].split(',').size();
    assigned["ncpus"] = QString::number(std::min<qsizetype>(cores, assigned["ncpus"].toInt()));
    return assigned;
}

/// A site's own resources become devices if they are counted, and otherwise features such as "color=red".
void addResources(Node& node, const Record& vnode, const Values& assigned)
{
    const Values available = vnode.resources("resources_available");
    node.cores += available["ncpus"].toUShort();
    node.coresInUse += assigned["ncpus"].toUShort();
    node.memory.count += pbsfamily::sizeIn(available["mem"]).value_or(Mebibytes()).count;
    node.memoryInUse.count += pbsfamily::sizeIn(assigned["mem"]).value_or(Mebibytes()).count;
    node.gpus += available["ngpus"].toUShort();
    node.gpusInUse += assigned["ngpus"].toUShort();
    for (const auto& [name, value] : available.asKeyValueRange()) {
        // "@" names another vnode, which shares its resource.
        if (basicResources.contains(name) || value.startsWith('@'))
            continue;
        bool isCount = false;
        if (const int count = value.toInt(&isCount); isCount) {
            addDevice(node.devices, name, count);
            addDevice(node.devicesInUse, name, assigned[name].toInt());
        } else if (!pbsfamily::sizeIn(value)) {
            for (const QString& choice : value.split(','))
                node.features << name + '=' + choice;
        }
    }
    node.features.removeDuplicates();
}

NodeState stateOfHost(const Node& node, const QStringList& states)
{
    static const QStringList inService{"free", "job-busy", "job-exclusive", "job-sharing", "resv-exclusive", "busy"};
    if (node.isPoweredDown)
        return NodeState::PoweredDown;
    if (node.down)
        return NodeState::Down;
    if (node.offline)
        return node.coresInUse > 0 ? NodeState::Draining : NodeState::Offline;
    if (states.contains("maintenance"))
        return NodeState::Maintenance;
    if (intersection(states, inService).isEmpty())
        return NodeState::Other;
    // It is "busy" while its load is above $max_load.
    if (states.contains("busy"))
        return node.coresInUse == 0 ? NodeState::Alarm : NodeState::Busy;
    return stateByUse(node);
}

Node nodeOf(const Host& host, const ChunksByJob& chunks)
{
    const Record& natural = host.first();
    Node node{.name = natural.name(),
              .version = natural["pbs_version"],
              .system = natural["resources_available.arch"],
              .lastBusy = natural.time("last_used_time"),
              .recoversByItself = true,
              .daemonPort = natural["Port"].toInt()};
    if (const QString mom = natural["Mom"].section(',', 0, 0); shortHostName(mom) != shortHostName(node.name))
        node.address = mom;
    node.offline = std::ranges::all_of(host, isOffline);
    const QStringList absent = absentVnodesOf(host);
    const bool hasLostAll = !absent.isEmpty() && absent.size() == std::ranges::count_if(host, hasCores);
    QStringList states;
    for (const Record& vnode : host) {
        states += statesOf(vnode);
        const int freeBefore = node.cores - node.coresInUse;
        const Values inUse = resourcesOfJobs(vnode, chunks);
        if (hasLostAll || !absent.contains(vnode.name()) || !vnode["jobs"].isEmpty())
            addResources(node, vnode, inUse);
        node.reserved |= inUse["ncpus"].toInt() < vnode["resources_assigned.ncpus"].toInt();
        if (statesOf(vnode).contains("job-exclusive"))
            node.coresInUse = node.cores - freeBefore;
    }
    states.removeDuplicates();
    node.schedulerState = states.join(',');
    node.isPoweredDown = states.contains("sleep");
    node.starting = states.contains("provisioning") || states.contains("wait-provisioning");
    node.down = !node.isPoweredDown && !node.starting && isLost(natural);
    node.responding = !node.down;
    node.reserved |= states.contains("resv-exclusive");
    node.down |= hasLostAll;
    node.state = stateOfHost(node, states);

    // The server's comment comes and goes, and so is no part of what makes a node offline.
    node.note = personsCommentOn(natural);
    node.reason = node.note;
    if (!node.offline && !node.responding)
        node.reason = natural["comment"].startsWith(lostComment) ? natural["comment"]
                                                                 : (lostComment + (' ' + node.note)).trimmed();
    else if (!node.offline && !absent.isEmpty())
        node.reason =
            (Tr::tr("These vnodes are out of service: %1.").arg(absent.join(", ")) + ' ' + node.note).trimmed();
    // qmgr can set a longer comment, but only on one vnode.
    if (node.note.isEmpty() || host.size() > 1)
        node.longestReason = longestComment;
    if (node.down || node.offline)
        node.reasonTime = natural.time("last_state_change_time");
    return node;
}

/// Sites tie a queue to nodes by a default for its chunks, such as Qlist, which those nodes have as a resource.
QStringList featuresWantedBy(const Values& queue, const QSet<QString>& resourcesOfNodes)
{
    static const QString prefix = "default_chunk.";
    QStringList features;
    for (const auto& [attribute, value] : queue.asKeyValueRange()) {
        const QString resource = attribute.mid(prefix.size());
        if (attribute.startsWith(prefix) && resourcesOfNodes.contains(resource) && value != "False")
            features << resource + '=' + value;
    }
    return features;
}

void addQueues(QList<Node>& nodes, const QList<Host>& hosts, const QMap<QString, Values>& queues)
{
    QSet<QString> resources;
    QSet<QString> withOwnNodes;
    QList<QStringList> ties;
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        for (const QString& feature : std::as_const(nodes[index].features))
            resources << feature.section('=', 0, 0);
        ties << tiesOf(hosts[index]);
        withOwnNodes.unite({ties.last().begin(), ties.last().end()});
    }
    for (const auto& [name, values] : queues.asKeyValueRange()) {
        if (isQueueOfReservation(name))
            continue;
        const QStringList features = featuresWantedBy(values, resources);
        const QString tie = withOwnNodes.contains(name) ? name : QString();
        for (qsizetype index = 0; index < nodes.size(); ++index) {
            const bool serves = ties[index].contains(tie) && without(features, nodes[index].features).isEmpty();
            if (serves || values["queue_type"] == "Route")
                nodes[index].queues << name;
        }
    }
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        for (const Record& vnode : hosts[index]) {
            for (const QString& reservation : vnode["resv"].split(',', Qt::SkipEmptyParts))
                nodes[index].queues << pbsfamily::shortJobId(reservation);
        }
        nodes[index].queues.removeDuplicates();
    }
}

} // namespace

QString deviceNameOf(const QString& resource)
{
    return resource == "ngpus" ? "gpu" : resource;
}

QList<Host> hostsOf(const QList<Record>& vnodes)
{
    QList<Host> hosts;
    QHash<QString, qsizetype> positions;
    for (const Record& vnode : vnodes) {
        const QString mom = vnode["Mom"].section(',', 0, 0) + ':' + vnode["Port"];
        if (!positions.contains(mom)) {
            positions[mom] = hosts.size();
            hosts.emplace_back();
        }
        hosts[positions[mom]] << vnode;
    }
    return hosts;
}

QHash<QString, QString> hostsByVnode(const QList<Host>& hosts)
{
    QHash<QString, QString> names;
    for (const Host& host : hosts) {
        for (const Record& vnode : host)
            names[vnode.name()] = host.first().name();
    }
    return names;
}

bool isOffline(const Record& vnode)
{
    return statesOf(vnode).contains("offline");
}

QStringList absentVnodesOf(const Host& host)
{
    QStringList names;
    if (isLost(host.first()) || std::ranges::all_of(host, isOffline))
        return names;
    for (const Record& vnode : host) {
        if (hasCores(vnode) && (isOffline(vnode) || isLost(vnode)))
            names << vnode.name();
    }
    return names;
}

QString personsCommentOn(const Record& vnode)
{
    static const QRegularExpression ofServer(
        R"(\Anode down(?:(?: for provisioning)?: (?:communication closed|by mom|write_err|mcast failed!|)"
        R"(could not send job to mom|cannot open TCP stream: .*|Discard running job, .*))?\z)");
    return vnode["comment"].remove(ofServer);
}

QStringList jobIdsIn(const QString& list)
{
    QStringList ids;
    for (const QString& entry : list.split(',', Qt::SkipEmptyParts))
        ids << pbsfamily::shortJobId(entry.section('/', 0, 0));
    ids.removeDuplicates();
    return ids;
}

bool hasJobsBesideReservation(const Host& host)
{
    return std::ranges::any_of(
        host, [](const Record& vnode) { return !vnode["resv"].isEmpty() && !vnode["jobs"].isEmpty(); });
}

QList<Node> nodesOf(const QList<Host>& hosts, const QMap<QString, Values>& queues, const ChunksByJob& chunks)
{
    QList<Node> nodes;
    for (const Host& host : hosts)
        nodes << nodeOf(host, chunks);
    addQueues(nodes, hosts, queues);
    return nodes;
}

bool isQueueOfReservation(const QString& name)
{
    static const QRegularExpression form(R"(\A[RSM]\d+\z)");
    return name.contains(form);
}

} // namespace deck::pbs
