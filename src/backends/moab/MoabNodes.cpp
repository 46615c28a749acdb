#include "backends/moab/MoabNodes.h"

#include "backends/moab/MoabXml.h"
#include "base/HostList.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace deck::moab {
namespace {

/// The commas of a message, and those between cores, are no separators.
QString statusValue(const QString& status, const char* key)
{
    const QRegularExpression pair(QString(R"((?:^|,)\s*%1=(.*?)\s*(?:,\w+=|$))").arg(key),
                                  QRegularExpression::DotMatchesEverythingOption);
    return pair.match(status).captured(1).simplified();
}

/// From "0/7.head, 1/7.head" or "0-3,8/7.head,4/9.head".
int coresOfJobs(const QString& jobs)
{
    static const QRegularExpression range(R"((?:^|,)\s*(\d+)(?:-(\d+))?(?=[,/]))");
    int cores = 0;
    for (const auto& match : range.globalMatch(jobs))
        cores += match.hasCaptured(2) ? match.capturedView(2).toInt() - match.capturedView(1).toInt() + 1 : 1;
    return cores;
}

void addMoabView(Node& node, const Element& record)
{
    static const QRegularExpression bracket(R"([\[\]])");
    const QString state = record.attribute("NODESTATE");
    node.name = record.attribute("NODEID");
    node.schedulerState = state;
    node.offline = state == "Drained" || state == "Draining";
    node.down = state == "Down";
    node.cores = record.attribute("RCPROC").toInt();
    // What is available falls with the load too, so only a node with jobs has cores in use.
    if (!record.attribute("JOBLIST").isEmpty())
        node.coresInUse = std::max(node.cores - record.attribute("RAPROC").toInt(), 1);
    node.memory = {record.attribute("RCMEM").toLongLong()};
    node.memoryInUse = {node.memory.count - record.attribute("RAMEM").toLongLong()};
    node.load = record.attribute("LOAD").toDouble();
    node.features = record.attribute("FEATURES").split(',', Qt::SkipEmptyParts);
    node.queues = record.attribute("CFGCLASS").split(bracket, Qt::SkipEmptyParts);
    node.system = record.attribute("OS");
}

QDateTime lastReportOf(const Element& record)
{
    return epochTime(statusValue(record[u"status"], "rectime"));
}

/// `now` is the time of the latest report from any node.
void addTorqueView(Node& node, const Element& record, const QDateTime& now)
{
    const QStringList states = record[u"state"].trimmed().split(',');
    const QString status = record[u"status"];
    node.name = record[u"name"].trimmed();
    node.schedulerState += (node.schedulerState.isEmpty() ? "" : " / ") + states.join(',');
    // Moab's own drain is not Torque's to lift. It also lingers until Moab's next poll.
    if (node.offline && !states.contains("offline"))
        node.state = NodeState::Offline;
    node.offline = states.contains("offline");
    node.down |= states.contains("down") || states.contains("state-unknown");
    // A health check takes a node down with such a message, and its pbs_mom goes on answering.
    const bool isFailingCheck =
        statusValue(status, "message").startsWith("ERROR") && Seconds(lastReportOf(record).secsTo(now)) < 5min;
    node.responding = !states.contains("state-unknown") && (!states.contains("down") || isFailingCheck);
    node.cores = record[u"np"].toInt();
    // Moab knows of a job that it has just started before Torque does.
    if (const int cores = coresOfJobs(record[u"jobs"]); cores > 0)
        node.coresInUse = cores;
    node.gpus = record[u"gpus"].toInt();
    node.gpusInUse = static_cast<int>(record[u"gpu_status"].count("gpu_state=Exclusive") +
                                      record[u"gpu_status"].count("gpu_state=Shared"));
    node.note = record[u"note"];
    node.reason = node.offline || !node.note.isEmpty() ? node.note : statusValue(status, "message");
    if (node.state == NodeState::Offline && node.reason.isEmpty())
        node.reason = Tr::tr("Drained in Moab, but not in Torque");
    if (const QString load = statusValue(status, "loadave"); !load.isEmpty())
        node.load = load.toDouble();
    if (node.memory.count == 0)
        node.memory = {statusValue(status, "physmem").remove("kb").toLongLong() / 1024};
    if (node.features.isEmpty())
        node.features = record[u"properties"].split(',', Qt::SkipEmptyParts);
}

NodeState stateOfNode(const Node& node)
{
    static const QRegularExpression full(R"(\b(Busy|busy)\b)");
    static const QRegularExpression known(R"(^(Idle|Running|Busy|Drained|Draining|Reserved|free|job-|busy|reserve))");
    if (node.down)
        return NodeState::Down;
    if (node.offline || node.state == NodeState::Offline)
        return node.coresInUse > 0 ? NodeState::Draining : NodeState::Offline;
    if (!known.match(node.schedulerState).hasMatch())
        return NodeState::Other;
    // Full, but not of jobs: it is the load.
    if (full.match(node.schedulerState).hasMatch())
        return node.coresInUse == 0 ? NodeState::Alarm : NodeState::Busy;
    return stateByUse(node);
}

} // namespace

QList<Node> parseNodes(const QList<Element>& ofMoab, const QList<Element>& ofTorque)
{
    QList<Node> nodes;
    QHash<QString, qsizetype> positions;
    QMultiHash<QString, qsizetype> byShortName;
    for (const Element& record : ofMoab) {
        if (const QString name = record.attribute("NODEID"); name != "GLOBAL") {
            positions[name] = nodes.size();
            byShortName.insert(shortHostName(name), nodes.size());
            addMoabView(nodes.emplace_back(), record);
        }
    }
    QDateTime now;
    for (const Element& record : ofTorque)
        now = std::max(now, lastReportOf(record));
    for (const Element& record : ofTorque) {
        // One may give a node's full name, and the other its short one. But n1.east is not n1.west.
        const QString name = record[u"name"].trimmed();
        qsizetype position = positions.value(name, positions.value(shortHostName(name), -1));
        if (position < 0 && byShortName.count(name) == 1)
            position = byShortName.value(name);
        addTorqueView(position < 0 ? nodes.emplace_back() : nodes[position], record, now);
    }
    for (Node& node : nodes) {
        node.recoversByItself = true;
        // Some releases of Torque refuse a longer note, and take the node offline all the same.
        node.longestReason = 256;
        node.state = stateOfNode(node);
    }
    return nodes;
}

QList<Reservation> parseReservations(const QList<Element>& records)
{
    static const QRegularExpression jobId(R"(^\d+(\[\d*\])?$)");
    QList<Reservation> reservations;
    for (const Element& record : records) {
        if (record.attribute("Type") == "Job" || jobId.match(record.attribute("Name")).hasMatch())
            continue;
        Reservation reservation{record.attribute("Name"),
                                foldHostList(record.attribute("AllocNodeList").split(',', Qt::SkipEmptyParts)),
                                epochTime(record.attribute("starttime")), epochTime(record.attribute("endtime"))};
        for (const Element* entry : record.find({u"ACL"})) {
            if (entry->attribute("type") == "USER")
                reservation.users << entry->attribute("name");
        }
        reservation.flags =
            (record.attribute("SubType") + ',' + record.attribute("flags")).split(',', Qt::SkipEmptyParts);
        reservations << reservation;
    }
    return reservations;
}

QList<Reservation> parseJobReservations(const QList<Element>& nodes, const QList<Element>& jobs)
{
    QHash<QString, QStringList> nodesById;
    for (const Element& node : nodes) {
        for (const QString& id : node.attribute("RSVLIST").split(',', Qt::SkipEmptyParts))
            nodesById[id] << node.attribute("NODEID");
    }
    QList<Reservation> reservations;
    for (const Element& job : jobs) {
        const QString id = job.attribute("JobID");
        if (const QDateTime start = epochTime(job.attribute("RsvStartTime")); start.isValid())
            reservations.append({id, foldHostList(nodesById.value(id)), start,
                                 start.addSecs(timeSpan(job.attribute("ReqAWDuration")).value_or(0s).count())});
    }
    return reservations;
}

} // namespace deck::moab
