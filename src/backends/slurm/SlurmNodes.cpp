#include "backends/slurm/SlurmNodes.h"

#include "backends/slurm/SlurmDevices.h"
#include "backends/slurm/SlurmText.h"

#include <QRegularExpression>
#include <QStringTokenizer>
#include <future>

namespace deck::slurm {
namespace {

// What scontrol puts before the second and later lines of a reason.
constexpr QStringView reasonIndent = u"          ";

/// The base state, then the flags. Suffixes of versions up to 20.11 become the flags that replaced them.
QList<QStringView> stateWords(QStringView state)
{
    static const QMap<QChar, QStringView> suffixes{
        {u'*', u"NOT_RESPONDING"}, {u'~', u"POWERED_DOWN"}, {u'#', u"POWERING_UP"},
        {u'%', u"POWERING_DOWN"},  {u'$', u"MAINTENANCE"},  {u'@', u"REBOOT_REQUESTED"},
    };
    QList<QStringView> words = state.split(u'+');
    while (!words[0].isEmpty() && suffixes.contains(words[0].last())) {
        words << suffixes.value(words[0].last());
        words[0].chop(1);
    }
    return words;
}

void readState(Node& node)
{
    const QList<QStringView> words = stateWords(node.schedulerState);
    const auto has = [&](auto... wanted) { return (words.contains(QStringView(wanted)) || ...); };
    node.offline = has(u"DRAIN", u"DRAINED", u"DRAINING");
    node.failing = has(u"FAIL", u"FAILING");
    node.down = node.failing || has(u"DOWN");
    node.reserved = has(u"RESERVED");
    node.responding = !has(u"NOT_RESPONDING");
    node.starting = has(u"POWERING_UP", u"REBOOT_ISSUED");
    node.completing = has(u"COMPLETING");
    node.isInvalid = has(u"INVALID_REG", u"INVAL");
    node.isPoweredDown = has(u"POWERED_DOWN", u"POWERING_DOWN", u"POWER");

    const bool occupied = node.coresInUse > 0 || has(u"ALLOCATED", u"MIXED", u"COMPLETING", u"DRAINING");
    if (node.down)
        node.state = NodeState::Down;
    else if (node.offline)
        node.state = occupied ? NodeState::Draining : NodeState::Offline;
    else if (node.isPoweredDown)
        node.state = NodeState::PoweredDown;
    else if (has(u"MAINTENANCE", u"MAINT", u"REBOOT", u"REBOOT_REQUESTED", u"REBOOT_ISSUED"))
        node.state = NodeState::Maintenance;
    else if (has(u"ALLOCATED"))
        node.state = node.coresInUse > 0 && node.coresInUse < node.cores ? NodeState::Mixed : NodeState::Busy;
    else if (has(u"MIXED", u"COMPLETING"))
        node.state = NodeState::Mixed;
    else if (has(u"IDLE", u"RESERVED"))
        node.state = NodeState::Idle;
}

void readReason(Node& node, const QStringList& lines)
{
    static const QRegularExpression signature(R"(^(.*) \[([^ ]*)@([^ @]*)\]$)");
    if (lines.isEmpty())
        return;
    const auto match = signature.match(lines.first());
    node.reason = (QStringList{match.hasMatch() ? match.captured(1) : lines.first()} + lines.mid(1)).join('\n');
    node.reasonAuthor = match.captured(2);
    node.reasonTime = parseTime(match.capturedView(3));
}

Node makeNode(const Record& record, const QStringList& reasonLines)
{
    Node node{.name = record.text(u"NodeName"), .schedulerState = record.text(u"State")};
    node.cores = (record[u"CPUEfctv"].isEmpty() ? record[u"CPUTot"] : record[u"CPUEfctv"]).toInt();
    node.coresInUse = record[u"CPUAlloc"].toInt();
    node.memory = {record[u"RealMemory"].toLongLong()};
    node.memoryInUse = {record[u"AllocMem"].toLongLong()};
    if (const QStringView load = record[u"CPULoad"]; !load.isEmpty())
        node.load = load.toDouble();
    node.systemMemory = {record[u"MemSpecLimit"].toLongLong()};
    node.devices = parseDevices(record.text(u"Gres"));
    node.devicesInUse = parseDevices(record.text(u"GresUsed"));
    static const Device gpu{.name = "gpu"};
    node.gpus = static_cast<int>(gpu.countIn(node.devices));
    node.gpusInUse = static_cast<int>(gpu.countIn(node.devicesInUse));
    if (const QStringView owner = record[u"Owner"]; !owner.isEmpty())
        node.exclusiveUser = owner.left(owner.indexOf(u'(')).toString();
    node.features = record.list(u"AvailableFeatures");
    node.queues = record.list(u"Partitions");
    node.version = record.text(u"Version");
    node.system = record[u"OS"].trimmed().toString();
    node.bootTime = parseTime(record[u"BootTime"]);
    node.address = record.text(u"NodeAddr");
    node.daemonPort = record[u"Port"].toInt();
    node.lastBusy = parseTime(record[u"LastBusyTime"]);
    node.resumeTime = parseTime(record[u"ResumeAfterTime"]);
    node.idleTime = parseSuspendTime(record.text(u"SuspendTime"));
    node.sockets = record[u"Sockets"].toInt();
    // A site may hand out whole cores although they have threads.
    const int physicalCores = node.sockets * record[u"CoresPerSocket"].toInt();
    if (physicalCores > 0 && record[u"CPUTot"].toInt() > physicalCores)
        node.threadsPerCore = std::max(record[u"ThreadsPerCore"].toInt(), 1);
    readState(node);
    readReason(node, reasonLines);
    return node;
}

QList<Node> nodesIn(QStringView text)
{
    QList<Node> nodes;
    Record record;
    QStringList reasonLines;
    bool inReason = false;
    const auto finishNode = [&] {
        // Without a state, the "NodeName=" was a line of somebody's comment.
        if (!record[u"NodeName"].isEmpty() && !record[u"State"].isEmpty())
            nodes << makeNode(record, reasonLines);
        record = {};
        reasonLines.clear();
    };

    for (const QStringView rawLine : text.tokenize(u'\n')) {
        if (inReason && rawLine.startsWith(reasonIndent)) {
            reasonLines << rawLine.sliced(reasonIndent.size()).toString();
            continue;
        }
        const QStringView line = rawLine.trimmed();
        inReason = line.startsWith(u"Reason=");
        if (line.startsWith(u"NodeName="))
            finishNode();
        if (inReason)
            reasonLines = {rawLine.sliced(rawLine.indexOf(u'=') + 1).toString()};
        else if (line.startsWith(u"OS="))
            record.add(u"OS", line.sliced(3));
        else if (!line.startsWith(u"Comment=") && !line.startsWith(u"Extra="))
            record.addPairs(line);
    }
    finishNode();
    return nodes;
}

} // namespace

Result<QList<Node>> parseNodes(QStringView text)
{
    // A long listing is read on two threads.
    constexpr qsizetype longListing = 1'000'000;
    const qsizetype middle =
        std::max<qsizetype>(text.size() > longListing ? text.indexOf(u"\n\nNodeName=", text.size() / 2) : 0, 0);
    auto firstHalf = std::async(middle > 0 ? std::launch::async : std::launch::deferred, nodesIn, text.first(middle));
    QList<Node> secondHalf = nodesIn(text.sliced(middle));
    QList<Node> nodes = firstHalf.get();
    nodes += std::move(secondHalf);
    if (nodes.isEmpty() && !text.contains(u"No nodes in the system"))
        return unreadable("scontrol", text);
    return nodes;
}

} // namespace deck::slurm
