#include "schedulers/NodeCommands.h"
#include "base/Utc.h"

#include <QRegularExpression>
#include <map>

namespace deck::fanout {
namespace {

constexpr int nodesAtOnce = 32;
// ssh may take this long over a node that is dead.
constexpr Seconds connectingTime = 15s;

constexpr auto fanOutScript = R"sh(export line="$1" limit="$2" filter="$3"; each=$4; shift 4
printf '%s\0' "$@" | xargs -0 -n 2 -P "$0" sh -c "$each")sh";

// The line goes through standard input, past the node's login shell, which may quote in another way.
constexpr auto oneNodeScript = R"sh({ printf '%s\n' "$line" |
    timeout "$limit" ssh -o BatchMode=yes -o ConnectTimeout=10 -- "$1" sh -s 2>&1; printf '\n%s\n' $?; } |
    awk -v node="$0" "$filter")sh";

// Each line of output is written at once, after its node's number, so that those of different nodes do not mix. The
// last one is the exit status. The checksum keeps nodes apart that differ only in what is cut.
constexpr auto outputFilter = R"awk(BEGIN { sum = "cksum | sed \"s/^/" node " ... cut, with checksum /\"" }
NR > 1 && NR <= 501 { print node, substr(last, 1, 1000); fflush() }
NR > 501 || length(last) > 1000 { print last | sum }
{ last = $0 }
END { close(sum); print node, last })awk";

} // namespace

Command commandFor(const QList<Node>& nodes, const QString& line, Seconds timeout)
{
    const Seconds each = timeout + connectingTime;
    const Command onNode{{"timeout", "-k", "5", QString::number(timeout.count()), "sh", "-c", line}};
    Command command{.words = {"sh", "-c", fanOutScript, QString::number(nodesAtOnce), onNode.text() + " </dev/null",
                              QString::number(each.count()), outputFilter, oneNodeScript},
                    .timeout = each * (nodes.size() / nodesAtOnce + 2)};
    for (qsizetype number = 0; number < nodes.size(); ++number)
        command.words << QString::number(number)
                      << (nodes[number].address.isEmpty() ? nodes[number].name : nodes[number].address);
    return command;
}

QList<Answer> parse(const QStringList& nodes, const QByteArray& output)
{
    QHash<int, QStringList> lines;
    for (const QString& line : QString::fromUtf8(output).split('\n', Qt::SkipEmptyParts))
        lines[line.section(' ', 0, 0).toInt()] << line.section(' ', 1);
    QList<Answer> answers;
    for (int number = 0; number < nodes.size(); ++number) {
        QStringList own = lines.value(number);
        const std::optional<int> status = own.isEmpty() ? std::nullopt : std::optional(own.takeLast().toInt());
        while (!own.isEmpty() && own.last().isEmpty())
            own.removeLast();
        answers.append({{nodes[number]}, status, own.join('\n')});
    }
    return answers;
}

QList<Answer> merged(const QList<Answer>& answers)
{
    QList<Answer> distinct;
    std::map<std::pair<std::optional<int>, QString>, qsizetype> positions;
    for (const Answer& answer : answers) {
        const auto [position, isNew] = positions.try_emplace({answer.exitStatus, answer.output}, distinct.size());
        if (isNew)
            distinct << answer;
        else
            distinct[position->second].nodes += answer.nodes;
    }
    std::ranges::stable_sort(distinct, std::greater(), [](const Answer& answer) { return answer.nodes.size(); });
    return distinct;
}

QHash<QString, QDateTime> bootTimesIn(const QList<Answer>& answers)
{
    static const QRegularExpression line(R"(^btime (\d+))", QRegularExpression::MultilineOption);
    QHash<QString, QDateTime> times;
    for (const Answer& answer : answers) {
        if (const auto match = line.match(answer.output); match.hasMatch())
            times.insert(answer.nodes.first(),
                         QDateTime::fromSecsSinceEpoch(match.capturedView(1).toLongLong(), utcZone));
    }
    return times;
}

} // namespace deck::fanout
