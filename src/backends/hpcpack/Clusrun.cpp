#include "backends/hpcpack/Clusrun.h"

#include "base/HostList.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "facts/FactSet.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>

namespace deck::hpcpack {
namespace {

QString powerShellLine(const QString& script)
{
    const QByteArray utf16 = QStringEncoder(QStringConverter::Utf16LE)(script);
    return "powershell -NoProfile -NonInteractive -EncodedCommand " + QString::fromLatin1(utf16.toBase64());
}

QString healthCommandLine()
{
    return powerShellLine(scriptResource(":/health/Read-Node.ps1"));
}

} // namespace

Command clusrunCommand(const QStringList& nodes, const QString& line, Seconds timeout)
{
    // clusrun has to make a job, and to wait for the nodes to take it.
    constexpr Seconds startingTime = 1min;
    Command command =
        Command::powerShell("Invoke-Clusrun.ps1", {{"Nodes", QJsonArray::fromStringList(nodes)}, {"Line", line}});
    command.timeout = timeout + startingTime;
    return command;
}

Result<QList<fanout::Answer>> clusrunAnswers(const QStringList& nodes, const QByteArray& json)
{
    static const QRegularExpression heading(R"(^-{5,} *(?:(\S+) returns (-?\d+)|.*?) *-{5,}$)");
    QHash<QString, std::pair<int, QStringList>> byNode;
    QStringList outside;
    QString node;
    for (const QJsonValue value : QJsonDocument::fromJson(json)[0]["lines"].toArray()) {
        const QString line = value.toString();
        const auto match = heading.match(line.trimmed());
        if (match.hasMatch())
            node = shortHostName(match.captured(1));
        if (match.hasMatch() && !node.isEmpty())
            byNode[node].first = match.capturedView(2).toInt();
        else
            (node.isEmpty() ? outside : byNode[node].second) << line;
    }
    if (byNode.isEmpty())
        return fail(
            ErrorKind::Failed, Tr::tr("clusrun reached no node: %1").arg(outside.join(' ').simplified()),
            Tr::tr("clusrun needs a cluster administrator, whose run-as password is stored with “hpccred setcreds”."));
    QList<fanout::Answer> answers;
    for (const QString& name : nodes) {
        const auto found = byNode.constFind(shortHostName(name));
        answers << (found == byNode.cend() ? fanout::Answer{{name}}
                                           : fanout::Answer{{name}, found->first, found->second.join('\n').trimmed()});
    }
    return answers;
}

Result<health::Carrier> sampleWithClusrun(FactSet& facts, const health::Sampling& sampling)
{
    // Each batch shows its results before the next starts, and fits on a command line.
    constexpr qsizetype nodesAtOnce = 200;
    for (qsizetype first = 0; first < sampling.nodes.size(); first += nodesAtOnce) {
        // clusrun would wait for a node that HPC Pack cannot reach.
        QList<Node> nodes;
        for (const Node& node : sampling.nodes.mid(first, nodesAtOnce)) {
            if (node.reason != "Unreachable")
                nodes << node;
            else
                sampling.take(
                    {.node = node, .complaint = Tr::tr("HPC Pack lists the node as unreachable."), .isSilent = true});
        }
        if (nodes.isEmpty())
            continue;
        DECK_LET(json, facts.bytes({"hpcpack/health", clusrunCommand(namesOf(nodes), healthCommandLine(), 1min)}));
        DECK_LET(answers, clusrunAnswers(namesOf(nodes), json));
        const QJsonValue times = QJsonDocument::fromJson(json)[0];
        for (qsizetype index = 0; index < nodes.size(); ++index) {
            health::Sample sample{.node = nodes[index], .complaint = Tr::tr("clusrun got no answer from the node.")};
            for (const QString& line : answers[index].output.split('\n')) {
                if (const std::optional<qint64> time = sample.add(line))
                    sample.compareClock(*time, times["before"].toInteger(), times["after"].toInteger());
            }
            sampling.take(sample);
        }
    }
    return health::Carrier::Clusrun;
}

Result<QHash<QString, QDateTime>> readBootTimes(FactSet& facts, const QList<Node>& nodes)
{
    constexpr auto script =
        "'btime ' + ([DateTimeOffset](Get-CimInstance Win32_OperatingSystem).LastBootUpTime).ToUnixTimeSeconds()";
    DECK_LET(json, facts.bytes({"hpcpack/boot-times", clusrunCommand(namesOf(nodes), powerShellLine(script), 30s)}));
    return fanout::bootTimesIn(clusrunAnswers(namesOf(nodes), json).value_or(QList<fanout::Answer>()));
}

} // namespace deck::hpcpack
