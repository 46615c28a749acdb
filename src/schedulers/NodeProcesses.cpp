#include "schedulers/NodeProcesses.h"

#include <QRegularExpression>

namespace deck::processes {
namespace {

// Each is one line without "!", which is as much as tcsh lets through in quotes.
constexpr auto sampleScript =
    R"(for round in 1 2; do echo "#"; cat /proc/uptime /proc/[0-9]*/stat 2>/dev/null; [ $round = 2 ] || sleep 1; done; )"
    R"(echo "#"; getconf CLK_TCK; ps -ww -eo pid=,user:40=,rss=,args= | cut -c 1-300)";
constexpr auto signalScript = R"sh([ "$(sed "s/.*) //" /proc/%1/stat | cut -d " " -f 20)" = %2 ] && kill -%3 %1)sh";

Command onNode(const Node& node, const QString& script)
{
    const QString host = node.address.isEmpty() ? node.name : node.address;
    return {.words = {"ssh", "-n", "-o", "BatchMode=yes", "-o", "ConnectTimeout=10", "--", host,
                      Command{{"sh", "-c", script}}.text()},
            .privileged = true,
            .timeout = 45s};
}

struct Sample {
    double uptime = 0;
    QMap<int, std::pair<Process, qint64>> processes; ///< With the ticks that each has used.
};

Sample readSample(const QString& text)
{
    constexpr quint64 kernelThread = 0x200000;
    // The name may hold spaces and brackets.
    static const QRegularExpression line(R"(^(\d+) \((.*)\) (\S(?: -?\d+){20,})$)",
                                         QRegularExpression::MultilineOption);
    Sample sample{text.section(' ', 0, 0).toDouble()};
    for (const auto& match : line.globalMatch(text)) {
        const QStringList fields = match.captured(3).split(' ');
        const int pid = match.capturedView(1).toInt();
        if (fields[0] != "Z" && (fields[6].toULongLong() & kernelThread) == 0)
            sample.processes[pid] = {{.pid = pid,
                                      .startTicks = fields[19].toLongLong(),
                                      .name = match.captured(2),
                                      .isBlocked = fields[0] == "D"},
                                     fields[11].toLongLong() + fields[12].toLongLong()};
    }
    return sample;
}

} // namespace

Command listCommand(const Node& node)
{
    return onNode(node, sampleScript);
}

Result<QList<Process>> parse(const QString& text)
{
    static const QRegularExpression row(R"(^ *(\d+) +(\S+) +(\d+) +(.*)$)", QRegularExpression::MultilineOption);
    // A login's own chatter may come first.
    const QStringList parts = ('\n' + text).split("\n#\n");
    const Sample before = readSample(parts.value(parts.size() - 3));
    const Sample after = readSample(parts.value(parts.size() - 2));
    const double ticksPerSecond = parts.last().section('\n', 0, 0).toDouble();
    if (after.processes.isEmpty() || ticksPerSecond <= 0 || after.uptime <= before.uptime)
        return fail(ErrorKind::Failed, Tr::tr("The node's list of processes cannot be read."),
                    Tr::tr("The node must run Linux."));

    QList<Process> found;
    for (const auto& match : row.globalMatch(parts.last())) {
        const auto sampled = after.processes.constFind(match.capturedView(1).toInt());
        if (sampled == after.processes.cend())
            continue;
        auto [process, ticks] = *sampled;
        const auto [earlier, earlierTicks] = before.processes.value(process.pid);
        const qint64 used = ticks - (earlier.startTicks == process.startTicks ? earlierTicks : 0);
        process.user = match.captured(2);
        process.memory = {match.capturedView(3).toLongLong() / 1024};
        process.commandLine = match.captured(4);
        process.cpuPercent = 100 * static_cast<double>(used) / ticksPerSecond / (after.uptime - before.uptime);
        process.isBlocked &= earlier.isBlocked;
        process.age = Seconds(
            std::max<qint64>(qRound64(after.uptime - static_cast<double>(process.startTicks) / ticksPerSecond), 0));
        found << process;
    }
    return found;
}

Command endCommand(const Node& node, const Process& process, bool force)
{
    return onNode(node, QString(signalScript).arg(process.pid).arg(process.startTicks).arg(force ? "KILL" : "TERM"));
}

} // namespace deck::processes
